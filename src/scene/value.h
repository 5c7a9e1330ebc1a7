#pragma once

#include <span>
#include <string>
#include <string_view>

#include "scene/parameter.h"

// A parameter's value as text: the one form in which links, scripts and panels hand values over.
namespace sp {

constexpr size_t maxCodeBytes = 50000;

// Returns nothing, or a message that names the key and the cause; the scene is then unchanged.
[[nodiscard]] std::string assign(Scene& scene, const Parameter& parameter, std::string_view text);
[[nodiscard]] std::string assign(Scene& scene, std::string_view key, std::string_view text);

// Text that `assign` turns into exactly the same value.
std::string textOf(const Scene& scene, const Parameter& parameter);
std::string textOf(std::span<const double> numbers);
// "1, 0.5, 0", for people to read.
std::string spacedTextOf(std::span<const double> numbers);

// Reads numbers as people type them: "1,2,3", "(1, 2, 3)", "1 2 3", "0.5f", "148/255". Returns how many there
// are, even beyond the room in `numbers`, or 0 if one of them is no finite number.
size_t readNumbers(std::string_view text, std::span<double> numbers);

// For values that a hand or a formula made, so that links stay short.
double roundToDigits(double number, int significantDigits);

// To as many decimals as show four digits of `size`.
glm::dvec3 roundForSize(glm::dvec3 vector, double size);

// Sets a value that a drag or a formula made. One beyond the parameter's limits leaves the scene as it is.
void assignIfAllowed(Scene& scene, std::string_view key, std::span<const double> numbers);
void assignIfAllowed(Scene& scene, std::string_view key, const glm::dvec3& vector);

}  // namespace sp
