#pragma once

#include "geometry/mesh.h"

namespace sp {

// Whether every piece of the mesh is closed and wound outwards, so that its back faces cannot be seen from outside.
// The positions must lie within about 1 of the origin.
bool isSolid(const Mesh& mesh);

}  // namespace sp
