#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "geometry/image.h"
#include "import/context.h"

namespace sp {

// In the order of an OpenGL cube map.
enum CubeFace : uint8_t { PositiveX, NegativeX, PositiveY, NegativeY, PositiveZ, NegativeZ };
using CubeFaces = std::array<Image, 6>;

struct NamedFaces {
    std::array<std::string, 6> paths;  // Empty for a face that no name stands for.
    bool namesAreAxes = false;         // "posx" means one thing; "right" and "rt" differ from program to program.

    size_t count() const;
};

// Which file is which face, by the set of usual names that fits the most files.
NamedFaces nameFaces(std::span<const std::string> paths);

// Reorders the four sides and turns the top and the bottom, if that makes edges meet which did not. The faces
// are square and of one size. Says whether anything moved.
bool matchEdges(CubeFaces& faces);

// The faces of a cross or a strip, or nothing if the image has neither shape.
std::optional<CubeFaces> cutIntoFaces(const Image& image);

// Whether it has a cross's shape but no blank corners, as most photographs do.
bool isFilledCross(const Image& image);

}  // namespace sp
