#pragma once

#include <string>
#include <string_view>

#include "scene/scene.h"

// The text after # in a link: "v=1&shading=gouraud&light1.position=2,3,4".
namespace sp {

// Holds only what differs from the defaults, which are those of the scene's convention.
std::string writeLink(const Scene& scene);

// Applies a link's good entries on top of `scene`, and returns a line for each of the others.
std::string applyLink(Scene& scene, std::string_view link);

}  // namespace sp
