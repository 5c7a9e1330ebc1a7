#pragma once

#include <string>
#include <string_view>

#include "scene/parameter.h"

// What the overlay and the HTML controls share: how a parameter is shown to a person, and what their edit does.
namespace sp {

struct Control {
    std::string label;  // In the words of the scene's convention.
    std::string value;  // As text, in the convention's units; a preset's value where one is in charge.
    const char* symbol = "";
    Range slider;
    bool applies = true;
    const char* note = "";  // Why it does not apply or has no effect, or a caveat.
    bool hasEffect = true;
};

Control controlFor(const Scene& scene, const Parameter& parameter);

// Unlike `assign`, which changes one key, this also changes whatever else the person would expect: a new falloff
// keeps the brightness, a convention brings its defaults, and a slider takes over from a preset or a file's material.
// Takes values as `controlFor` gives them, and colours as hex or bytes too. Returns nothing, or the problem.
[[nodiscard]] std::string edit(Scene& scene, const Parameter& parameter, std::string_view text);

// Edits the parameter back to the value that it has in `original`.
void restore(Scene& scene, const Parameter& parameter, const Scene& original);

// A slider's position from 0 to 1, and back to a value with few digits.
double sliderPosition(const Row& row, Range range, double value);
double sliderValue(const Row& row, Range range, double position);

// The picture in a sentence, for those who cannot see it.
std::string describe(const Scene& scene);

}  // namespace sp
