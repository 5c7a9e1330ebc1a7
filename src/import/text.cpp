#include "import/text.h"

#include <algorithm>
#include <memory>

#include <fast_float/fast_float.h>

namespace sp {

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string_view takeWord(std::string_view& text) {
    const auto end = text.end();
    const auto first = std::find_if_not(text.begin(), end, [](char c) { return isBlank(c); });
    const auto last = std::find_if(first, end, [](char c) { return isBlank(c); });
    text = {last, end};
    return {first, last};
}

std::string_view takeLine(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::string_view takeStatement(std::string_view& text, std::string& storage) {
    const std::string_view line = trimmed(withoutByteOrderMark(takeLine(text)));
    if (!line.ends_with('\\') || line.starts_with('#')) return line;
    for (storage = line; storage.ends_with('\\'); storage += trimmed(takeLine(text))) storage.back() = ' ';
    return storage;
}

std::optional<double> parseNumber(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    const char* start = std::to_address(word.begin());
    const char* end = start + word.size();
    for (const char point : {'.', ','}) {
        double value = 0;
        const fast_float::parse_options options(fast_float::chars_format::general, point);
        const auto result = fast_float::from_chars_advanced(start, end, value, options);
        if (result.ec != std::errc::invalid_argument && result.ptr == end) return value;
    }
    return std::nullopt;
}

std::string inQuotes(std::string_view text) {
    std::string shown(startOf(text, 120));
    std::ranges::replace_if(shown, isBlank, ' ');
    return '"' + shown + (text.size() > shown.size() ? "...\"" : "\"");
}

size_t countLineEnds(std::string_view text) {
    return std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
}

Error errorAtLine(std::string_view text, std::string_view place, const std::string& cause) {
    return {"line " + std::to_string(countLineEnds(text.substr(0, place.data() - text.data())) + 1) + ": " + cause};
}

Error errorInFile(std::string_view path, const std::string& cause) {
    return {std::string(fileNameOf(path)) + ": " + cause};
}

std::string_view folderOf(std::string_view path) {
    const size_t slash = path.find_last_of("/\\");
    return path.substr(0, slash == std::string_view::npos ? 0 : slash + 1);
}

std::string_view fileNameOf(std::string_view path) {
    return path.substr(folderOf(path).size());
}

std::string extensionOf(std::string_view path) {
    const std::string_view name = fileNameOf(path);
    const size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? "" : lowerCase(name.substr(dot + 1));
}

}  // namespace sp
