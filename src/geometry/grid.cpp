#include "geometry/grid.h"

#include <glm/geometric.hpp>

namespace sp {
namespace {

void addTriangle(Mesh& mesh, uint32_t a, uint32_t b, uint32_t c) {
    const std::vector<glm::vec3>& at = mesh.positions;
    if (at[a] == at[b] || at[b] == at[c] || at[c] == at[a]) return;
    for (const uint32_t vertex : {a, b, c}) mesh.indices.push_back(vertex);
}

}  // namespace

void addGrid(Mesh& mesh, SurfaceFunction surface, int piece, int columns, int rows) {
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const SurfacePoint point = surface(piece, static_cast<float>(column) / static_cast<float>(columns),
                                               static_cast<float>(row) / static_cast<float>(rows));
            const glm::vec3 normal = glm::normalize(point.normal);
            const auto here = static_cast<uint32_t>(mesh.positions.size());
            mesh.positions.push_back(point.position);
            mesh.normals.push_back(normal);
            mesh.uvs.push_back(point.uv);
            if (row == 0 || column == 0) continue;

            const uint32_t below = here - columns - 1;
            addTriangle(mesh, below - 1, below, here);
            addTriangle(mesh, below - 1, here, here - 1);
        }
    }
}

}  // namespace sp
