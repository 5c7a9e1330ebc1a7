#pragma once

#include <vector>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "render/geometry.h"
#include "render/images.h"
#include "shading/recipes.h"

namespace sp {

struct Map {
    const ImageTexture* image = nullptr;
    gl::Sampling sampling;
};

// `Part::features` says which of them are there.
struct Maps {
    Map main;
    Map relief;
    Map emission;
    Map metalRough;
    glm::dmat3 transform{1};
    double reliefStrength = 1;
    double alphaCutoff = 0;
    double shapeRadius = 1;  // Of the intermediate shape, in object space.
    bool isMainSrgb = false;
};

struct Sphere {
    glm::dvec3 centre{0};
    double radius = 0;
};

enum class PartRole : uint8_t {
    Mesh,
    Prop,    // Of the stage, and like the mesh but for its wireframe and normals.
    Wall,    // Seen from its front alone, so that the camera looks into a room from outside.
    Ground,  // Seen from its front alone. It casts a shadow only from behind, so shadow maps need not cover it.
};

// One thing to draw: an indexed mesh, a transform and a material.
struct Part {
    const Geometry* geometry = nullptr;
    glm::dmat4 transform{1};
    Material material{};
    SurfaceFeatures features;
    Maps maps;
    PartRole role = PartRole::Mesh;
    bool isClosed = false;    // From outside, none of its back faces can be seen.
    bool isOneSided = false;  // Its file leaves its back faces out.

    Sphere bounds() const;
    bool isTranslucent() const { return material.opacity < 1 || material.transmission > 0 || features.alphaBlends; }
    bool isMirrored() const;

    // The inverse transpose, times some positive number.
    glm::dmat3 normalMatrix() const;
};

// Round every part but the ground.
Sphere boundsOf(const std::vector<Part>& parts);

}  // namespace sp
