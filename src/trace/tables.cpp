#include "trace/tables.h"

#include <algorithm>

#include "trace/core/lottery.h"

namespace sp::trace {
namespace {

constexpr int rowLength = 2048;

}  // namespace

size_t maxTableEntries() {
    GLint rows = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &rows);
    return size_t{rowLength} * rows;
}

gl::Texture makeTable(GLenum format, const void* entries, size_t count) {
    const int fullRows = static_cast<int>(count / rowLength);
    const int rest = static_cast<int>(count % rowLength);
    const GLenum layout = format == GL_RGBA32UI ? GL_RGBA_INTEGER : format == GL_RG32F ? GL_RG : GL_RGBA;
    const GLenum type = format == GL_RGBA32UI ? GL_UNSIGNED_INT : GL_FLOAT;
    const size_t entryBytes = format == GL_RG32F ? 8 : 16;

    gl::Texture table =
        gl::makeTexture(GL_TEXTURE_2D, 1, format, fullRows > 0 ? rowLength : rest, fullRows + (rest > 0 ? 1 : 0));
    if (fullRows > 0) glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, rowLength, fullRows, layout, type, entries);
    if (rest > 0) {
        const std::byte* lastRow = static_cast<const std::byte*>(entries) + (count - rest) * entryBytes;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, fullRows, rest, 1, layout, type, lastRow);
    }
    return table;
}

Lottery::Lottery(std::span<const float> weights) {
    const std::vector<LotteryEntry> entries = makeLottery(weights);
    tickets = static_cast<int>(entries.size());
    bytes = entries.size() * sizeof(LotteryEntry);
    if (tickets > 0) table = makeTable(GL_RG32F, entries.data(), entries.size());
}

FloatImage::FloatImage(glm::ivec2 size, GLenum format)
    : size(size), texture(gl::makeTexture(GL_TEXTURE_2D, 1, format, size.x, size.y)) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
}

std::vector<glm::vec4> FloatImage::read() const {
    std::vector<glm::vec4> texels(static_cast<size_t>(size.x) * size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, texels.data());
    return texels;
}

}  // namespace sp::trace
