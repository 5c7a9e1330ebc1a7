#include "render/mesh_parts.h"

#include "base/deferred.h"
#include "base/host.h"
#include "render/asset_bytes.h"
#include "render/texturing.h"
#include "scene/files.h"
#include "scene/placement.h"
#include "scene/presets.h"

namespace sp {
namespace {

struct LoadedModel : gl::Cached {
    explicit LoadedModel(Model unpacked) : model(std::move(unpacked)) {
        for (ModelPart& part : model.parts) {
            geometries.push_back(std::make_unique<Geometry>(std::move(part.mesh)));
            bytes += geometries.back()->bytes;
        }
        for (const Image& image : model.images) bytes += image.bytes.size();
    }

    Model model;  // Its meshes have moved to `geometries`.
    std::vector<std::unique_ptr<Geometry>> geometries;
};

const LoadedModel* loadedModel(gl::Gpu& gpu, const Scene& scene) {
    const std::string asset = assetNameOf("mesh", scene.mesh.file);
    const int version = host::assetVersion(asset);
    if (version == 0) return nullptr;
    const gl::Key key("model", version);
    const auto* found = gpu.cache.find<LoadedModel>(key);
    return found ? found : &gpu.cache.emplace<LoadedModel>(key, unpackModel(AssetBytes(asset)));
}

glm::dmat4 fileMatrix(const MeshSettings& mesh, const Model& model) {
    const glm::dmat3 upright = mesh.up == UpAxis::Z ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1);
    return mesh.fit ? glm::dmat4(upright) : affine(upright * model.unit, upright * model.origin);
}

// With the scene's material.
Part plainPart(gl::Gpu& gpu, const Scene& scene, const Geometry& source, const glm::dmat4& transform) {
    Part part{changesGeometry(scene) ? &derivedGeometry(gpu, source, scene) : &source, transform,
              chosenMaterial(scene)};
    part.features.model = scene.model;
    part.features.mirrorsSky = part.material.reflectivity > 0 && scene.sky.image != Sky::None;
    part.features.vertexColors = scene.mesh.colors && !source.mesh.colors.empty();
    if (part.features.vertexColors) part.material.ambient = part.material.diffuse = Color(1);
    return part;
}

void takeNumbers(Material& material, const FileMaterial& file) {
    material.ambient = file.ambient;
    material.diffuse = file.diffuse;
    material.specular = file.specular;
    material.emission = file.emission;
    material.shininess = file.shininess;
    material.metallic = file.metallic;
    material.roughness = file.roughness;
    material.opacity *= file.opacity;
}

DEFERRED std::vector<Part> fileParts(gl::Gpu& gpu, const Scene& scene) {
    const LoadedModel* loaded = loadedModel(gpu, scene);
    if (!loaded) return {};
    const Model& model = loaded->model;
    const glm::dmat4 transform = meshMatrix(scene.mesh) * fileMatrix(scene.mesh, model);
    std::vector<Part> parts;
    for (size_t index = 0; index < model.parts.size(); ++index) {
        Part part = plainPart(gpu, scene, *loaded->geometries[index], transform);
        const int32_t material = scene.mesh.materials == FileMaterials::Sliders ? -1 : model.parts[index].material;
        if (material >= 0 && scene.mesh.materials == FileMaterials::File) {
            takeNumbers(part.material, model.materials[material]);
        }
        part.isOneSided = material >= 0 && model.materials[material].isOneSided != 0 &&
                          scene.explain.backFaces == BackFaces::Lit && scene.mesh.unfold == 0;
        if (scene.texture.image != TextureImage::None) {
            addSceneTexture(gpu, scene, part);
        } else if (material >= 0) {
            addFileMaps(gpu, scene, part, {model, loaded->serial, model.materials[material]});
        }
        part.isClosed = model.parts[index].isSolid != 0 && scene.mesh.unfold == 0 && !part.features.alphaCuts;
        parts.push_back(part);
    }
    return parts;
}

}  // namespace

std::vector<Part> meshParts(gl::Gpu& gpu, const Scene& scene) {
    const Shape shape = scene.mesh.shape;
    if (shape == Shape::File) return fileParts(gpu, scene);
    const Geometry& geometry = shapeGeometry(gpu, shape, static_cast<int>(scene.mesh.detail));
    Part part = plainPart(gpu, scene, geometry, meshMatrix(scene.mesh));
    // The teapot has gaps round its lid and spout.
    part.isClosed =
        scene.mesh.unfold == 0 && shape != Shape::Plane && shape != Shape::Triangle && shape != Shape::Teapot;
    if (scene.texture.image != TextureImage::None) addSceneTexture(gpu, scene, part);
    part.maps.shapeRadius = geometry.radius;
    return {part};
}

}  // namespace sp
