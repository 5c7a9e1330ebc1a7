#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "import/pixels.h"
#include "import/sky.h"

namespace sp {
namespace {

// An image as a grid of square cells. Its size need not divide evenly: people scale crosses like any picture.
struct Grid {
    const Image& image;
    uint32_t columns;
    uint32_t rows;

    uint32_t cellSize() const { return std::min(image.width / columns, image.height / rows); }

    bool fitsImage() const {
        const double cellShape =
            static_cast<double>(image.width) * rows / (static_cast<double>(image.height) * columns);
        return cellSize() > 0 && std::abs(cellShape - 1) < 0.01;
    }

    Image cell(uint32_t column, uint32_t row) const {
        const auto start = [](uint32_t index, uint32_t length, uint32_t count) {
            return (index * length + count - 1) / count;
        };
        return cropped(image, start(column, image.width, columns), start(row, image.height, rows), cellSize(),
                       cellSize());
    }
};

// Three cells of a horizontal cross's top or bottom row are blank. The face is the one that is least like the others.
uint32_t faceColumn(const Grid& grid, uint32_t row) {
    constexpr uint32_t usualColumn = 1, samples = 16;
    std::array<float, 4> oddness{};
    for (uint32_t sample = 0; sample < samples * samples; ++sample) {
        const auto valueIn = [&](uint32_t column) {
            const uint32_t x = (column * samples + sample % samples) * grid.image.width / (4 * samples);
            const uint32_t y = (row * samples + sample / samples) * grid.image.height / (3 * samples);
            return valueOf(pixelAt(grid.image, x, y), grid.image.format);
        };
        for (uint32_t pair = 0; pair < 16; ++pair)
            oddness[pair / 4] += glm::distance(valueIn(pair / 4), valueIn(pair % 4));
    }
    const auto oddest = static_cast<uint32_t>(std::ranges::max_element(oddness) - oddness.begin());
    return oddness[oddest] > 2 * oddness[usualColumn] ? oddest : usualColumn;
}

// The middle row is -X +Z +X -Z. A top or bottom that hangs on another side than +Z is turned to fit.
CubeFaces cutHorizontalCross(const Grid& grid) {
    const uint32_t top = faceColumn(grid, 0), bottom = faceColumn(grid, 2);
    return {grid.cell(2, 1),
            grid.cell(0, 1),
            turnedClockwise(grid.cell(top, 0), static_cast<int>(5 - top) % 4),
            turnedClockwise(grid.cell(bottom, 2), static_cast<int>(bottom + 3) % 4),
            grid.cell(1, 1),
            grid.cell(3, 1)};
}

// Folding the cross brings its foot, -Z, up behind the cube, so it is upside down.
CubeFaces cutVerticalCross(const Grid& grid) {
    return {grid.cell(2, 1), grid.cell(0, 1), grid.cell(1, 0),
            grid.cell(1, 2), grid.cell(1, 1), turnedClockwise(grid.cell(1, 3), 2)};
}

CubeFaces cutStrip(const Grid& grid) {
    CubeFaces faces;
    for (uint32_t face = 0; face < 6; ++face) faces[face] = grid.cell(face % grid.columns, face / grid.columns);
    return faces;
}

// Mostly of one colour, which leaves room for a caption.
bool isBlank(const Grid& grid, uint32_t column, uint32_t row) {
    constexpr uint32_t samples = 8;
    const Image cell = grid.cell(column, row);
    const auto valueAt = [&](uint32_t sample) {
        const uint32_t x = sample % samples * cell.width / samples, y = sample / samples * cell.height / samples;
        return valueOf(pixelAt(cell, x, y), cell.format);
    };
    uint32_t steps = 0;
    for (uint32_t sample = 1; sample < samples * samples; ++sample) {
        if (valueAt(sample) != valueAt(sample - 1)) ++steps;
    }
    return steps < samples * samples / 2;
}

}  // namespace

bool isFilledCross(const Image& image) {
    return std::ranges::any_of(std::array{Grid{image, 4, 3}, Grid{image, 3, 4}}, [](const Grid& grid) {
        const uint32_t bottom = grid.rows - 1;
        return grid.fitsImage() && !isBlank(grid, 0, bottom) && !isBlank(grid, grid.columns - 1, bottom);
    });
}

std::optional<CubeFaces> cutIntoFaces(const Image& image) {
    if (const Grid grid{image, 4, 3}; grid.fitsImage()) return cutHorizontalCross(grid);
    if (const Grid grid{image, 3, 4}; grid.fitsImage()) return cutVerticalCross(grid);
    if (const Grid grid{image, 6, 1}; grid.fitsImage()) return cutStrip(grid);
    if (const Grid grid{image, 1, 6}; grid.fitsImage()) return cutStrip(grid);
    return std::nullopt;
}

}  // namespace sp
