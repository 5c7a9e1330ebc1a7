#include "render/redraw.h"

#include <algorithm>
#include <cmath>

#include "base/host.h"
#include "render/raster.h"

namespace sp {
namespace {

struct Drawn {
    Scene scene{};
    gl::Key pass{""};
    int objectsMade = -1;
};

// A translucent mesh casts other shadows, and the explaining views may draw anywhere.
bool keepsToItsOutline(const Scene& scene) {
    return scene.material.opacity == 1 && scene.material.transmission == 0 && !needsFullModule(scene);
}

bool differInMaterialAlone(const Scene& before, const Scene& after) {
    return keepsToItsOutline(before) && keepsToItsOutline(after) &&
           std::ranges::all_of(parameters(), [&](const Parameter& parameter) {
               return parameter.key.starts_with("material.") || !parameter.differs(before, after);
           });
}

// Where one edge of a sphere is seen, from -1 to 1 across the picture's height. `side` is -1 or 1.
double edgeOf(const Lens& lens, double offset, double depth, double radius, double side) {
    if (!lens.isPerspective) return (offset + side * radius) / lens.spread;
    // The tangent of the centre's angle plus or minus the sphere's angular radius.
    const double tangent = std::sqrt(offset * offset + depth * depth - radius * radius);
    return (offset * tangent + side * radius * depth) / (depth * tangent - side * radius * offset) / lens.spread;
}

}  // namespace

Progress redrawPicture(gl::Gpu& gpu, const Scene& scene, Pass pass) {
    static Drawn last;
    const gl::Key key("", pass.target->serial, pass.pixelRatio, pass.showsHandles, pass.isPlayground);
    // A sky, a file or a shader that has arrived since the last picture shows as a new object in the cache.
    const auto isNothingNew = [&] { return gl::Cached::made() == last.objectsMade; };
    // A plain scene has nothing round its mesh that is worth keeping.
    pass.onlyMeshChanged =
        usesDeferredCode(scene, pass) && key == last.pass && isNothingNew() && differInMaterialAlone(last.scene, scene);
    *pass.redrawn = pass.rect;
    Progress progress = drawPicture(gpu, scene, pass);
    if (pass.onlyMeshChanged && !isNothingNew()) {
        pass.onlyMeshChanged = false;
        *pass.redrawn = pass.rect;
        progress = drawPicture(gpu, scene, pass);
    }
    last = {scene, key, host::isWaitingForAssets() ? -1 : gl::Cached::made()};
    return progress;
}

gl::Rect rectRoundMesh(const Frame& frame) {
    const gl::Rect& whole = frame.pass.rect;
    Sphere mesh;
    for (const Part& part : frame.parts) {
        // The parts of a file share one centre.
        if (part.role == PartRole::Mesh && part.bounds().radius > mesh.radius) mesh = part.bounds();
    }
    const glm::dvec3 inEye = (mesh.centre - frame.lens.eye) * frame.lens.axes;
    if (-inEye.z <= mesh.radius) return whole;

    const auto pixel = [&](int axis, double side) {
        const double size = axis == 0 ? whole.width : whole.height;
        const double edge = edgeOf(frame.lens, inEye[axis], -inEye.z, mesh.radius, side);
        return static_cast<int>(std::clamp((size + edge * whole.height) / 2 + 2 * side, 0.0, size));
    };
    return {whole.x + pixel(0, -1), whole.y + pixel(1, -1), pixel(0, 1) - pixel(0, -1), pixel(1, 1) - pixel(1, -1)};
}

}  // namespace sp
