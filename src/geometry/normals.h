#pragma once

#include <cstdint>

#include "geometry/mesh.h"

namespace sp {

// The order is that of the `normals` parameter's options.
enum class Normals : uint8_t { Source, Face, Average, Area, Angle };

// For each vertex, the first vertex with the same position.
std::vector<uint32_t> weld(const std::vector<glm::vec3>& positions);

// The same triangles, in order, with normals made from the faces that meet at each position (seams included).
// Faces whose normals differ by more than `creaseDegrees` do not smooth each other. `kind` is not `Source`.
// Where faces of more than 64 directions meet, the closest directions count as one, which keeps the time linear.
// A degenerate triangle takes its neighbours' normal, or +z if it has none. Unused vertices are dropped.
Mesh withNormals(const Mesh& mesh, Normals kind, float creaseDegrees);

}  // namespace sp
