#include "import/solid.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "geometry/shapes.h"

namespace sp {
namespace {

// Half the size, so that it may be moved within the unit ball.
Mesh placed(Shape shape, int detail, glm::vec3 centre = {}, glm::vec3 scale = glm::vec3(0.4F)) {
    Mesh mesh = makeShape(shape, detail);
    for (glm::vec3& position : mesh.positions) position = centre + scale * position;
    return mesh;
}

Mesh joined(Mesh mesh, const Mesh& other) {
    for (const uint32_t index : other.indices) mesh.indices.push_back(index + mesh.positions.size());
    mesh.positions.insert(mesh.positions.end(), other.positions.begin(), other.positions.end());
    return mesh;
}

TEST(Solid, ClosedShapesAreWhateverTheirSeams) {
    for (const Shape shape : {Shape::Sphere, Shape::Cube, Shape::Cylinder, Shape::Torus, Shape::Knot}) {
        EXPECT_TRUE(isSolid(placed(shape, 48))) << static_cast<int>(shape);
        EXPECT_TRUE(isSolid(unshareVertices(placed(shape, 48)))) << static_cast<int>(shape);
    }
    EXPECT_TRUE(isSolid(joined(placed(Shape::Sphere, 32, {0.5, 0, 0}), placed(Shape::Torus, 32, {-0.5, 0, 0}))));
}

TEST(Solid, OneMissingOrReversedTriangleIsFound) {
    const Mesh whole = placed(Shape::Torus, 400);
    for (const size_t triangle : {size_t{0}, size_t{54'321}, whole.triangleCount() - 1}) {
        Mesh mesh = whole;
        std::swap(mesh.indices[3 * triangle], mesh.indices[3 * triangle + 1]);
        EXPECT_FALSE(isSolid(mesh));
        mesh.indices[3 * triangle] = mesh.indices[3 * triangle + 1];
        EXPECT_FALSE(isSolid(mesh));
    }
}

TEST(Solid, APipeIsOpenAlthoughItsEndsCancel) {
    for (int turns = 0; turns < 3; ++turns) {
        Mesh pipe = placed(Shape::Cylinder, 64);
        for (size_t corner = 0; corner < pipe.indices.size(); corner += 3) {
            const bool isOnCap = std::abs(pipe.normals[pipe.indices[corner]].y) > 0.9F;
            if (isOnCap) std::fill_n(&pipe.indices[corner], 3, pipe.indices[corner]);
        }
        for (glm::vec3& p : pipe.positions) p = {p[turns], p[(turns + 1) % 3], p[(turns + 2) % 3]};
        EXPECT_FALSE(isSolid(pipe));
    }
}

TEST(Solid, OnePieceThatIsInsideOutOrOpenSpoilsIt) {
    const Mesh large = placed(Shape::Sphere, 64, {0.5, 0, 0});
    EXPECT_FALSE(isSolid(joined(large, placed(Shape::Sphere, 16, {-0.5, 0, 0}, {-0.01, 0.01, 0.01}))));
    EXPECT_FALSE(isSolid(joined(large, placed(Shape::Plane, 4, {-0.5, 0, 0}, glm::vec3(1e-4F)))));
    EXPECT_FALSE(isSolid(placed(Shape::Teapot, 32)));
}

}  // namespace
}  // namespace sp
