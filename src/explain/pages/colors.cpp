// The pages on the texels that a pixel reads, and on its colour.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <glm/common.hpp>

#include "base/host.h"
#include "base/text.h"
#include "explain/color_spaces.h"
#include "explain/pages/drafting.h"
#include "scene/color.h"

namespace sp {
namespace {

std::string listOf(glm::dvec3 numbers, double decimals) {
    const double scale = std::pow(10.0, decimals);
    const glm::dvec3 rounded = glm::round(numbers * scale) / scale + 0.0;
    std::string text = concat(
        {host::formatNumber(rounded.x), ", ", host::formatNumber(rounded.y), ", ", host::formatNumber(rounded.z)});
    replaceAll(text, "-", "−");
    return text;
}

std::string weightOf(const TexelRead& read) {
    return brief(std::round(1000 * read.weight) / 1000);
}

// One level's texels, as they lie in the image, with the place that is looked up.
void drawTexels(Draft& draft, std::span<const TexelRead> reads, double middle) {
    constexpr double side = 66, top = 22;
    Sketch& figure = draft.page.figure;
    const double cell = reads.size() == 1 ? 2 * side : side;
    glm::dvec2 place(0);
    double share = 0;
    for (size_t index = 0; index < reads.size(); ++index) {
        const TexelRead& read = reads[index];
        const glm::dvec2 corner = glm::dvec2(middle - side, top) + cell * glm::dvec2(index & 1, index >> 1);
        figure.rectangle("texel", corner, glm::dvec2(cell), hexOf(read.color, draft.probe.scene.display));
        const bool isUpper = index < 2;
        figure.text("corner", corner + glm::dvec2(cell / 2, isUpper ? 12 : cell - 12), weightOf(read));
        place += read.weight * (corner + cell / 2);
        share += read.weight;
    }
    if (reads.size() > 1) figure.dot("here", place / share);
    figure.text("tick", {middle, 9}, concat({"level ", host::formatNumber(reads[0].level)}));
}

std::string pairOf(glm::ivec2 pair) {
    return concat({host::formatNumber(pair.x), ", ", host::formatNumber(pair.y)});
}

// Three bars under a swatch.
void drawChannels(Draft& draft, Color color, double middle, double top, const char* name) {
    constexpr std::array fills{"#ff6b6b", "#5fd77f", "#6ba6ff"};
    constexpr double width = 28, base = 118, tallest = 62;
    Sketch& figure = draft.page.figure;
    figure.rectangle("texel", {middle - 1.5 * width, 18}, {3 * width, 20}, hexOf(color, draft.probe.scene.display));
    figure.text("tick", {middle, 7}, name);
    for (int channel = 0; channel < 3; ++channel) {
        const double left = middle + (channel - 1.5) * width;
        const double height = std::max(tallest * color[channel] / top, 1.0);
        figure.rectangle("bar", {left + 3, base - height}, {width - 6, height}, fills[channel]);
        figure.text("tick", {left + width / 2, base - height - 8}, brief(std::round(100 * color[channel]) / 100));
    }
}

}  // namespace

void drawMappingRay(Draft& draft) {
    const std::optional<TextureReading>& texture = draft.probe.texture;
    if (!texture || !texture->onShape) return;
    draft.picture.arrow("mapping", draft.probe.position, *texture->onShape);
    draft.picture.dot("sample", *texture->onShape, hexOf(texture->color, draft.probe.scene.display));
}

void draftTexels(Draft& draft) {
    if (!draft.probe.texture || draft.probe.texture->texels.empty()) {
        draft.page.caption = "This surface has no texture.";
        return;
    }
    drawMappingRay(draft);
    const TextureReading& texture = *draft.probe.texture;
    const std::span<const TexelRead> reads = texture.texels;
    const bool hasTwoLevels = reads.front().level != reads.back().level;
    const double width = draft.figure(160).size.x;
    drawTexels(draft, reads.first(reads.size() / (hasTwoLevels ? 2 : 1)), width * (hasTwoLevels ? 0.26 : 0.5));
    if (hasTwoLevels) drawTexels(draft, reads.last(reads.size() / 2), width * 0.74);

    const Display display = draft.probe.scene.display;
    std::vector<Fact>& facts = draft.page.facts;
    facts = {{"u, v", concat({brief(texture.uv.x), ", ", brief(texture.uv.y)})},
             {"Mip level", brief(texture.level), "log₂ texels a pixel"}};
    for (const TexelRead& read : reads) {
        const std::string name = concat({"Texel ", pairOf(read.texel)});
        const std::string level = hasTwoLevels ? concat({"level ", host::formatNumber(read.level)}) : "";
        facts.push_back({name, concat({"× ", weightOf(read)}), level, hexOf(read.color, display)});
    }
    facts.push_back({"The GPU's result", brief(texture.color), "", hexOf(texture.color, display)});
    std::string& caption = draft.page.caption;
    caption = "Texels count from the image's top left, and the nearer ones weigh more.";
    if (texture.onShape) caption += " The ray finds u and v on the intermediate shape.";
    if (texture.isAnisotropic) caption += " With anisotropy the GPU takes several such look-ups, from finer levels.";
    if (texture.isReadAtVertices)
        caption += " This map feeds the lighting, which here reads it at the vertices instead.";
}

void draftColors(Draft& draft) {
    const Probe& probe = draft.probe;
    draft.page.facts = colorFacts(probe.color, probe.displayed);
    draft.page.caption =
        "Light adds and multiplies as linear numbers. Bytes, hex, HSV and Y′UV are made of encoded ones.";
    if (!probe.arrival()) return;

    const Light& light = probe.scene.lights[probe.arrival()->index];
    const Color material = probe.sample().material.diffuse;
    const Color product = light.diffuse * material;
    const Color most = glm::max(glm::max(light.diffuse, material), product);
    const double top = std::max({most.r, most.g, most.b, 1.0});
    Sketch& figure = draft.figure(124);
    drawChannels(draft, light.diffuse, 48, top, "light");
    figure.text("sign", {106, 90}, "×");
    drawChannels(draft, material, 165, top, "material");
    figure.text("sign", {224, 90}, "=");
    drawChannels(draft, product, 282, top, "reflected");
}

std::vector<Fact> colorFacts(Color linear, glm::dvec3 displayed) {
    const glm::dvec3 bytes = glm::round(255.0 * displayed);
    const glm::dvec3 hsv = hsvOf(displayed);
    const std::string hex = hexOf(displayed, Display::Raw);
    return {{"Floats", listOf(linear, 4), "linear"},
            {"Floats", listOf(displayed, 3), "encoded"},
            {"Bytes", listOf(bytes, 0), "encoded"},
            {"Hex", hex, "encoded", hex},
            {"HSV", listOf({hsv.x, 100 * hsv.y, 100 * hsv.z}, 0), "encoded; in °, % and %"},
            {"Y′UV", listOf(yuvOf(displayed), 3), "encoded; BT.601"},
            {"CIELAB", listOf(labOf(decodeColor(displayed, Display::Srgb)), 1), "perceptual, from linear; D65"}};
}

}  // namespace sp
