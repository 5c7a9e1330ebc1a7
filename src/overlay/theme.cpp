#include "overlay/theme.h"

#include <imgui_internal.h>

#include <cstdint>
#include <map>
#include <vector>

#include "base/host.h"

namespace sp::overlay {
namespace {

constexpr const char* fontAsset = "inter.ttf";

// From ascender to descender, which is 1.21 em in Inter.
constexpr float fontHeights[] = {15.7F, 14, 12};

// Latin-1, Greek, punctuation, arrows and mathematics. tools/bake/font.ts decides which of them the file has.
constexpr ImWchar characterRanges[] = {0x20, 0x17f, 0x391, 0x3c9, 0x2010, 0x22ff, 0x25a1, 0x25a1, 0x2713, 0x2713, 0};
constexpr ImWchar missingCharacter = 0x25a1;  // A box.

// Whatever tools/bake/glyphs.ts has cut from Noto Sans, which is 1.448 em from ascender to descender.
constexpr ImWchar wideRanges[] = {0x100, 0xffff, 0};
constexpr float wideScale = 1.448F / 1.21F;

void addFont(ImFontConfig config, std::vector<uint8_t>& file) {
    config.FontData = file.data();
    config.FontDataSize = static_cast<int>(file.size());
    config.FontDataOwnedByAtlas = false;
    config.RasterizerMultiply = 1.15F;  // Light text on a dark ground looks thin when it is blended in sRGB.
    fontAtlas().AddFont(&config)->FallbackChar = missingCharacter;
}

}  // namespace

ImFontAtlas& atlasWith(const std::string& glyphsAsset) {
    static std::map<std::string, ImFontAtlas> atlases;
    return atlases[glyphsAsset];
}

ImFontAtlas& fontAtlas() {
    return *ImGui::GetIO().Fonts;
}

ImFont& fontOf(Font font) {
    return *fontAtlas().Fonts[static_cast<int>(font)];
}

float fontPixelRatio() {
    return fontAtlas().ConfigData.empty() ? 0 : fontAtlas().ConfigData[0].RasterizerDensity;
}

bool prepareFonts(float pixelRatio, const std::string& glyphsAsset) {
    if (fontPixelRatio() == pixelRatio) return true;
    if (host::assetVersion(fontAsset) == 0) return false;
    if (!glyphsAsset.empty() && host::assetVersion(glyphsAsset) == 0) return false;

    std::vector<uint8_t> file = host::readAsset(fontAsset);
    ImFontConfig config;
    config.GlyphRanges = characterRanges;
    config.RasterizerDensity = pixelRatio;
    config.OversampleH = pixelRatio < 2 ? 3 : 2;

    std::vector<uint8_t> wideFile = glyphsAsset.empty() ? std::vector<uint8_t>() : host::readAsset(glyphsAsset);
    ImFontConfig wide = config;
    wide.MergeMode = true;
    wide.GlyphRanges = wideRanges;
    wide.OversampleH = pixelRatio < 2 ? 2 : 1;

    ImFontAtlas& atlas = fontAtlas();
    atlas.Clear();
    atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoPowerOfTwoHeight;
    for (const float height : fontHeights) {
        config.SizePixels = height;
        wide.SizePixels = height * wideScale;
        addFont(config, file);
        const bool isSubscript = atlas.Fonts.Size > static_cast<int>(Font::Subscript);
        if (!wideFile.empty() && !isSubscript) addFont(wide, wideFile);
    }
    // ImFontAtlas::Build would link Dear ImGui's own font as a fallback.
    return ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(&atlas);
}

void applyTheme(ImGuiStyle& style) {
    style.WindowPadding = style.ItemSpacing = style.DisplaySafeAreaPadding = {0, 0};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.PopupBorderSize = 0;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 32;
    style.CircleTessellationMaxError = 0.08F;
    style.Colors[ImGuiCol_ScrollbarBg] = {};
    style.Colors[ImGuiCol_ScrollbarGrab] = ImColor(ink::track);
    style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] = ImColor(ink::muted);
}

}  // namespace sp::overlay
