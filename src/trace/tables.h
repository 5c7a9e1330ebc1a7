#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "gl/gpu.h"

// Textures that hold data. shaders/trace/tables.glsl reads the lists.
namespace sp::trace {

// The longest list that this GPU can hold.
size_t maxTableEntries();

// `format` is GL_RGBA32UI, GL_RGBA32F or GL_RG32F.
gl::Texture makeTable(GLenum format, const void* entries, size_t count);

struct Lottery : gl::Cached {
    explicit Lottery(std::span<const float> weights);

    gl::Texture table;
    int tickets = 0;  // None if nothing has any weight.
};

// Four floats a texel, to draw into and to read.
struct FloatImage {
    explicit FloatImage(glm::ivec2 size, GLenum format = GL_RGBA32F);

    void drawInto() const { gl::drawInto(framebuffer.id(), {0, 0, size.x, size.y}); }

    // Waits for the GPU. Bottom row first.
    std::vector<glm::vec4> read() const;

    glm::ivec2 size;
    gl::Texture texture;
    gl::Framebuffer framebuffer;
};

}  // namespace sp::trace
