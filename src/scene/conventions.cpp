#include "scene/conventions.h"

#include <algorithm>
#include <numbers>
#include <tuple>

#include "base/text.h"
#include "scene/link.h"
#include "scene/value.h"

namespace sp {
namespace {

// Each holds link entries, in which # stands for every light. All start from the first.
constexpr Option options[] = {
    {"none", "Textbook", 0,
     "model=blinn&display=srgb&shading.sample=centroid&shading.clamp=false&shading.viewer=local&"
     "material.preset=none&material.ambient=.2&material.diffuse=.6&material.specular=.35&material.shininess=32&"
     "ambient=.2&exposure=1&skybox.lighting=true&light#.falloff=none&light#.intensity=1"},
    {"opengl", "OpenGL fixed function", 0,
     "shading=gouraud&display=raw&shading.sample=last-vertex&shading.clamp=true&shading.viewer=infinite&"
     "material.diffuse=.8&material.specular=0&material.shininess=0&material.emission=0&skybox.lighting=false&"
     "background=0&light#.falloff=polynomial&light#.attenuation=1,0,0&light#.softness=0&light#.shadow=none"},
    // The framework leaves its lights and eye in view space, and most solutions add Ia = 10 once for each light.
    {"games101", "GAMES101", 0,
     "shading=phong&model=blinn-ungated&display=raw&shading.viewer=point&shading.viewpoint=0,0,20&ambient=20&"
     "material.ambient=.005&material.diffuse=148/255,121/255,92/255&material.specular=.7937&material.shininess=150&"
     "material.emission=0&skybox=none&stage=none&background=0&mesh.fit=false&mesh.scale=2.5&mesh.position=0,0,0&"
     "mesh.rotation=0,140,0&texture.use=diffuse&camera.projection=perspective&camera.position=0,0,10&"
     "camera.target=0,0,0&camera.up=0,1,0&camera.fov=45&light#.type=off&light#.falloff=inverse-square&"
     "light#.intensity=500&light#.diffuse=1&light#.specular=1&light#.ambient=0&light#.shadow=none&light#.space=world&"
     "light1.type=point&light1.position=20,20,30&light2.type=point&light2.position=-20,20,10"},
    {"unity", "Unity", 0,
     "shading=phong&model=metallic&material.ambient=1&material.diffuse=1&material.metallic=0&material.roughness=.5&"
     "material.specular=.0331&ambient=.04&texture.use=diffuse&light#.falloff=unity&light#.range=10&light#.cutoff=15"},
    {"gltf", "glTF", 0,
     "shading=phong&model=metallic&display=neutral&material.diffuse=1&material.metallic=1&material.roughness=1&"
     "ambient=0&texture.use=diffuse&light#.falloff=gltf&light#.range=1000&light#.cutoff=45&light#.softness=1&"
     "light#.intensity=16"},
};

// Lines of "key=label", in the order of the conventions.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): each convention's lines are one string.
constexpr std::string_view labels[] = {
    "",
    "ambient=GL_LIGHT_MODEL_AMBIENT\nmaterial.ambient=GL_AMBIENT\nmaterial.diffuse=GL_DIFFUSE\n"
    "material.specular=GL_SPECULAR\nmaterial.emission=GL_EMISSION\nmaterial.shininess=GL_SHININESS\n"
    "light#.ambient=GL_AMBIENT\nlight#.diffuse=GL_DIFFUSE\nlight#.specular=GL_SPECULAR\n"
    "light#.position=GL_POSITION\nlight#.cutoff=GL_SPOT_CUTOFF\nlight#.exponent=GL_SPOT_EXPONENT\n"
    "light#.attenuation=GL_*_ATTENUATION\nshading.viewer=GL_LIGHT_MODEL_LOCAL_VIEWER",
    "ambient=Ia, summed over lights\nmaterial.shininess=Exponent p\ncamera.position=eye_pos\ncamera.fov=eye_fov",
    "material.diffuse=Albedo\nmaterial.roughness=Smoothness\nlight#.cutoff=Spot Angle\nambient=Ambient Color",
    "material.diffuse=baseColorFactor\nmaterial.metallic=metallicFactor\nmaterial.roughness=roughnessFactor\n"
    "material.emission=emissiveFactor\nlight#.cutoff=outerConeAngle, in degrees\n"
    "light#.intensity=intensity, in candela or lux",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

void applyToEveryLight(Scene& scene, std::string_view entries) {
    for (int index = 0; index < lightCount; ++index) {
        std::string link(entries);
        std::ranges::replace(link, '#', static_cast<char>('1' + index));
        applyLink(scene, link);
    }
}

void applyDefaults(Scene& scene, Convention convention) {
    scene.convention = convention;
    applyToEveryLight(scene, options[0].values);
    applyToEveryLight(scene, options[static_cast<size_t>(convention)].values);
}

}  // namespace

std::span<const Option> conventions() {
    return options;
}

void adoptConvention(Scene& scene, Convention before) {
    const Convention chosen = scene.convention;
    const Scene& left = defaultsOf(before);
    for (const Parameter& parameter : parameters()) {
        if (parameter.differs(left, defaultScene()) && !parameter.differs(scene, left)) {
            std::ignore = assign(scene, parameter, textOf(defaultScene(), parameter));
        }
    }
    applyDefaults(scene, chosen);
}

void switchConvention(Scene& scene, std::string_view text) {
    const Convention before = scene.convention;
    if (assign(scene, "convention", text).empty() && scene.convention != before) adoptConvention(scene, before);
}

const Scene& defaultsOf(Convention convention) {
    static Scene last = defaultScene();
    if (last.convention != convention) {
        last = defaultScene();
        if (convention != Convention::None) applyDefaults(last, convention);
    }
    return last;
}

Wording wordingOf(Convention convention, const Row& row) {
    const std::string_view key = row.key;
    Wording wording{.label = row.label, .symbol = row.symbol};
    for (std::string_view lines = labels[static_cast<size_t>(convention)]; !lines.empty();) {
        std::string_view line = takeUntil(lines, '\n');
        if (takeUntil(line, '=') != key) continue;
        wording.label = line;
        if (convention == Convention::Games101) wording.symbol = "";
    }
    if (convention == Convention::Unity && key == "material.roughness") return {wording.label, -1, 1};
    if (convention == Convention::Unity && key == "light#.cutoff") return {wording.label, 2};
    // glTF's BRDF has no factor of pi, so its lights must be that much stronger for the same picture.
    if (convention == Convention::Gltf && key == "light#.intensity") return {wording.label, std::numbers::pi};
    return wording;
}

const char* caveatOf(Convention convention) {
    switch (convention) {
        case Convention::Unity:
            return "An approximation of Unity's built-in pipeline in Linear colour space: its BRDF has Disney's "
                   "diffuse term and a simpler V, its spot cone is a texture, and its z axis points the other way.";
        case Convention::Gltf: return "Direct light follows appendix B. Sky light adds multiple scattering to it.";
        default: return "";
    }
}

}  // namespace sp
