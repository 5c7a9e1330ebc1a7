#include "import/obj_welder.h"

#include <algorithm>
#include <string>
#include <utility>

#include "import/color.h"

namespace sp {
namespace {

// fast_obj's arrays start with a spare element, for index 0.
template <typename Vector>
void appendVectors(std::vector<Vector>& vectors, const double* numbers, size_t count) {
    for (size_t i = 1; i < count; ++i) {
        Vector& vector = vectors.emplace_back();
        for (int axis = 0; axis < Vector::length(); ++axis) vector[axis] = numbers[i * Vector::length() + axis];
    }
}

// An attribute that only some vertices have is filled in for the others.
template <typename T>
void setLast(std::vector<T>& values, size_t index, T value, T missing) {
    if (values.size() < index) values.resize(index, missing);
    values.push_back(value);
}

template <typename T>
void fillUp(std::vector<T>& values, size_t count, T missing) {
    if (!values.empty()) values.resize(count, missing);
}

}  // namespace

// Memory that is reserved and never used costs nothing, while an array that grows is written twice.
ObjWelder::ObjWelder(size_t fileSize) : expectedVertices_(std::min<size_t>(fileSize / 64, 3'000'000)) {
    positions_.reserve(expectedVertices_);
    latest_.reserve(expectedVertices_);
    known_.reserve(expectedVertices_);
}

void ObjWelder::addVertexData(const fastObjMesh& piece) {
    if (piece.color_count > 0) colors_.resize(positions_.size(), glm::vec3(1));
    if (piece.texcoord_count > 1) uvs_.reserve(expectedVertices_);
    if (piece.normal_count > 1) normals_.reserve(expectedVertices_);
    appendVectors(colors_, piece.colors, piece.color_count);
    appendVectors(positions_, piece.positions, piece.position_count);
    appendVectors(uvs_, piece.texcoords, piece.texcoord_count);
    appendVectors(normals_, piece.normals, piece.normal_count);
    latest_.resize(positions_.size(), none);
}

void ObjWelder::addFaces(const fastObjMesh& piece, uint32_t surface) {
    if (surface == surfaces_.size()) surfaces_.emplace_back();
    if (surface == 0) {
        Surface& first = surfaces_[0];
        first.points.reserve(expectedVertices_);
        first.mesh.indices.reserve(6 * expectedVertices_);
        if (!uvs_.empty()) first.mesh.uvs.reserve(expectedVertices_);
        if (!normals_.empty()) first.mesh.normals.reserve(expectedVertices_);
    }
    const fastObjIndex* next = piece.indices;
    for (const uint32_t count : std::span(piece.face_vertices, piece.face_count)) {
        const std::span corners(std::exchange(next, next + count), count);
        if (std::ranges::all_of(corners, [&](fastObjIndex corner) { return isInRange(corner); })) {
            addFace(surface, corners);
        } else {
            earlyFaces_.push_back({surface, count});
            earlyCorners_.insert(earlyCorners_.end(), corners.begin(), corners.end());
        }
    }
}

Result<std::vector<Surface>> ObjWelder::finish() {
    for (fastObjIndex& corner : earlyCorners_) {
        // Some exporters write indices for attributes that they leave out altogether.
        if (uvs_.empty()) corner.t = 0;
        if (normals_.empty()) corner.n = 0;
        if (!isInRange(corner)) return outOfRange(corner);
    }
    const fastObjIndex* next = earlyCorners_.data();
    for (const EarlyFace& face : earlyFaces_) {
        addFace(face.surface, {next, face.corners});
        next += face.corners;
    }

    const bool colorsAreBytes =
        std::ranges::any_of(colors_, [](glm::vec3 c) { return std::max({c.r, c.g, c.b}) >= 2; });
    for (Surface& surface : surfaces_) {
        Mesh& mesh = surface.mesh;
        fillUp(mesh.uvs, surface.points.size(), glm::vec2(0));
        fillUp(mesh.normals, surface.points.size(), glm::vec3(0));
        for (glm::vec3& color : mesh.colors) color = decodeStoredColor(color, colorsAreBytes ? 255 : 1);
        fillUp(mesh.colors, surface.points.size(), glm::vec3(1));
    }
    return std::move(surfaces_);
}

bool ObjWelder::isInRange(fastObjIndex corner) const {
    return corner.p <= positions_.size() && corner.t <= uvs_.size() && corner.n <= normals_.size();
}

Error ObjWelder::outOfRange(fastObjIndex corner) const {
    const auto message = [](const std::string& what, size_t count) {
        return Error{"a face's index is out of range: it names " + what + ", and the file has " +
                     std::to_string(count)};
    };
    if (corner.p > positions_.size()) return message("vertex " + std::to_string(corner.p), positions_.size());
    if (corner.t > uvs_.size()) return message("texture coordinate " + std::to_string(corner.t), uvs_.size());
    return message("normal " + std::to_string(corner.n), normals_.size());
}

void ObjWelder::addFace(uint32_t surface, std::span<const fastObjIndex> corners) {
    polygon_.clear();
    for (const fastObjIndex corner : corners) polygon_.push_back(vertexFor(surface, corner));
    addPolygon(surfaces_[surface], polygon_);
}

uint32_t ObjWelder::vertexFor(uint32_t surface, fastObjIndex corner) {
    constexpr int longestSearch = 16;  // The hub of a huge fan must not take quadratic time.
    uint32_t& latest = latest_[corner.p - 1];
    uint32_t entry = latest;
    for (int step = 0; entry != none && step < longestSearch; ++step, entry = known_[entry].earlier) {
        const Known& known = known_[entry];
        if (known.uv == corner.t && known.normal == corner.n && known.surface == surface) return known.vertex;
    }
    const auto vertex = static_cast<uint32_t>(surfaces_[surface].points.size());
    known_.push_back({corner.t, corner.n, surface, vertex, latest});
    latest = static_cast<uint32_t>(known_.size() - 1);
    addVertex(surfaces_[surface], corner);
    return vertex;
}

void ObjWelder::addVertex(Surface& surface, fastObjIndex corner) const {
    const size_t vertex = surface.points.size();
    surface.points.push_back(positions_[corner.p - 1]);
    if (corner.t > 0) setLast(surface.mesh.uvs, vertex, uvs_[corner.t - 1], glm::vec2(0));
    if (corner.n > 0) setLast(surface.mesh.normals, vertex, normals_[corner.n - 1], glm::vec3(0));
    if (corner.p <= colors_.size()) setLast(surface.mesh.colors, vertex, colors_[corner.p - 1], glm::vec3(1));
}

}  // namespace sp
