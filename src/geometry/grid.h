#pragma once

#include "geometry/mesh.h"

namespace sp {

struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal;  // Any length.
    glm::vec2 uv;
};

// One piece of a shape, over the unit square. Seen from outside, u runs to the right and v upwards.
// Points that meet at a seam or a pole must be exactly equal.
using SurfaceFunction = SurfacePoint (*)(int piece, float u, float v);

// Adds the piece as two triangles for each cell, less those that collapse at a pole.
void addGrid(Mesh& mesh, SurfaceFunction surface, int piece, int columns, int rows);

}  // namespace sp
