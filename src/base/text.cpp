#include "base/text.h"

namespace sp {

std::string concat(std::initializer_list<std::string_view> pieces) {
    std::string text;
    for (const std::string_view piece : pieces) text += piece;
    return text;
}

std::string_view takeUntil(std::string_view& text, char separator) {
    const size_t end = text.find(separator);
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    return taken;
}

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char character) { return static_cast<unsigned char>(character) <= ' '; };
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
    }
    return lower;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    std::string replaced;
    std::string_view rest = text;
    for (size_t at = rest.find(from); at != std::string_view::npos; at = rest.find(from)) {
        replaced += rest.substr(0, at);
        replaced += to;
        rest.remove_prefix(at + from.size());
    }
    replaced += rest;
    text = std::move(replaced);
}

std::string_view startOf(std::string_view text, size_t mostBytes) {
    if (text.size() <= mostBytes) return text;
    while (mostBytes > 0 && (text[mostBytes] & 0xC0) == 0x80) --mostBytes;
    return text.substr(0, mostBytes);
}

std::string quote(std::string_view text) {
    const std::string_view shown = startOf(text, 40);
    return concat({"“", shown, shown.size() < text.size() ? "…”" : "”"});
}

int hexDigit(char character) {
    if (character >= '0' && character <= '9') return character - '0';
    const int lower = character | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

void appendHexByte(std::string& text, unsigned byte) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    text += digits[byte / 16];
    text += digits[byte % 16];
}

}  // namespace sp
