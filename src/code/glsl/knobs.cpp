#include "code/glsl/knobs.h"

#include <optional>

#include "base/text.h"
#include "code/glsl/tokens.h"
#include "scene/value.h"

namespace sp::glsl {
namespace {

bool isDigitAt(std::string_view text, size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

// The e of 1e3 or 1e-3, and not that of a word.
bool startsExponent(std::string_view text, size_t at) {
    if (at == 0 || at + 1 >= text.size() || (text[at] != 'e' && text[at] != 'E')) return false;
    const bool isSigned = text[at + 1] == '-' || text[at + 1] == '+';
    return text[at - 1] != ' ' && isDigitAt(text, at + (isSigned ? 2 : 1));
}

// Removes and returns the numbers at the front, which leaves any words about them.
std::string_view takeNumbers(std::string_view& text) {
    constexpr std::string_view ofNumbers = "0123456789+-.,/() ";
    size_t end = text.find_first_not_of(ofNumbers);
    while (end < text.size() && startsExponent(text, end)) end = text.find_first_not_of(ofNumbers, end + 1);
    std::string_view numbers = text.substr(0, end);
    text.remove_prefix(numbers.size());
    while (!numbers.empty() && std::string_view(" ,.(-").find(numbers.back()) != std::string_view::npos) {
        numbers.remove_suffix(1);
    }
    return trimmed(numbers);
}

bool readRange(std::string_view text, Knob& knob) {
    if (!text.starts_with("in ")) return false;
    text.remove_prefix(3);
    const std::string_view range = takeNumbers(text);
    const size_t dots = range.find("..");
    return dots != std::string_view::npos && readNumbers(range.substr(0, dots), {&knob.min, 1}) == 1 &&
           readNumbers(range.substr(dots + 2), {&knob.max, 1}) == 1 && knob.min < knob.max;
}

std::optional<Knob> readKnob(std::string_view line, std::string_view text) {
    const size_t slashes = line.find("//");
    Tokens words;
    if (slashes == std::string_view::npos || tokenize(line.substr(0, slashes), words)) return {};
    if (words.size() < 4 || words.size() > 5 || words[0] != "uniform" || words.back() != ";") return {};
    const Token& type = words[words.size() - 3];
    const bool isColor = type == "vec3";
    if (!isColor && type != "float" && type != "int") return {};

    std::string_view comment = trimmed(line.substr(slashes + 2));
    if (isColor) {
        const std::string_view word = takeUntil(comment, ' ');
        if (word != "color" && word != "colour") return {};
    }
    const std::string_view value = takeNumbers(comment);
    Knob knob{
        .name = words[words.size() - 2].text, .value = std::vector<double>(isColor ? 3 : 1), .isWhole = type == "int"};
    if (readNumbers(value, knob.value) != knob.value.size() || (!isColor && !readRange(comment, knob))) return {};
    knob.start = value.data() - text.data();
    knob.length = value.size();
    return knob;
}

}  // namespace

std::vector<Knob> knobsIn(std::string_view text) {
    constexpr size_t maxKnobs = 64;
    std::vector<Knob> knobs;
    for (std::string_view rest = text; !rest.empty() && knobs.size() < maxKnobs;) {
        if (auto knob = readKnob(takeUntil(rest, '\n'), text)) knobs.push_back(std::move(*knob));
    }
    return knobs;
}

std::string withValue(std::string text, const Knob& knob, std::span<const double> value) {
    return text.replace(knob.start, knob.length, spacedTextOf(value));
}

}  // namespace sp::glsl
