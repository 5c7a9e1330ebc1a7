#pragma once

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/vec3.hpp>

namespace sp {

// A Blinn-Phong lobe and a microfacet lobe are equally wide when s = 2 / alpha^2 - 2 (Walter et al. 2007),
// with alpha = roughness^2.
inline float roughnessFromShininess(float shininess) {
    return std::pow(2 / (shininess + 2), 0.25f);
}

inline float shininessFromRoughness(float roughness) {
    return std::clamp(2 / std::pow(std::max(roughness, 0.01f), 4.0f) - 2, 1.0f, 2000.0f);
}

// A number from a file, kept in its range. NaN gives the lowest value.
inline float within(float value, float lowest, float highest) {
    return value > lowest ? std::min(value, highest) : lowest;
}

inline glm::vec3 soundColor(glm::vec3 color) {
    constexpr float brightest = 1e6f;
    return {within(color.r, 0, brightest), within(color.g, 0, brightest), within(color.b, 0, brightest)};
}

// Vertex colours in OBJ and PLY come from photographs and paint programs, so they are sRGB.
inline glm::vec3 decodeStoredColor(glm::vec3 stored, float white) {
    return glm::convertSRGBToLinear(glm::min(soundColor(stored / white), 1.0f));
}

}  // namespace sp
