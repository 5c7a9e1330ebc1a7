// The host of native tests: the standard library's numbers, and assets from the build folder.

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/host.h"
#include "base/text.h"

namespace sp::host {
namespace {

std::filesystem::path pathOf(const std::string& name) {
    return std::filesystem::path(ASSET_FOLDER) / name;
}

}  // namespace

std::string formatNumber(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

double parseNumber(std::string_view text) {
    const std::string terminated(text);
    char* end = nullptr;
    const double number = std::strtod(terminated.c_str(), &end);
    return *end == '\0' ? number : NAN;
}

// Hexadecimal stands in for the browser's deflate, which the browser tests cover.
std::string compress(std::string_view text) {
    std::string packed;
    for (const char character : text) appendHexByte(packed, static_cast<unsigned char>(character));
    return packed;
}

std::optional<std::string> expand(std::string_view packed, size_t limit) {
    std::string text;
    for (; !packed.empty() && text.size() < limit; packed.remove_prefix(2)) {
        if (packed.size() < 2 || hexDigit(packed[0]) < 0 || hexDigit(packed[1]) < 0) return {};
        text += static_cast<char>(hexDigit(packed[0]) * 16 + hexDigit(packed[1]));
    }
    return text;
}

int assetVersion(const std::string& name) {
    return std::filesystem::exists(pathOf(name)) ? 1 : 0;
}

bool hasDeferredCode() {
    return true;
}

size_t assetSize(const std::string& name) {
    return std::filesystem::file_size(pathOf(name));
}

void readAsset(const std::string& name, size_t offset, std::span<uint8_t> into) {
    std::ifstream file(pathOf(name), std::ios::binary);
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(reinterpret_cast<char*>(into.data()), std::ssize(into));
}

void reportError(const std::string& message) {
    std::cerr << message << '\n';
}

}  // namespace sp::host
