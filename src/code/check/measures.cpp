#include "code/check/measures.h"

#include <algorithm>
#include <climits>
#include <cmath>

#include <glm/vec3.hpp>

namespace sp::check {
namespace {

int largest(const glm::ivec4& channels) {
    return std::max({channels.r, channels.g, channels.b});
}

struct Range {
    Pixel lowest{255};
    Pixel highest{0};
};

struct Extent {
    int left = INT_MAX;
    int top = INT_MAX;
    int right = -1;
    int bottom = -1;

    void add(int x, int y) { *this = {std::min(left, x), std::min(top, y), std::max(right, x), std::max(bottom, y)}; }
    // An empty one is inside any other.
    bool isInside(const Extent& other) const {
        return left > other.left && top > other.top && right < other.right && bottom < other.bottom;
    }
};

Range rangeAround(const Bitmap& bitmap, int x, int y) {
    Range range;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, bitmap.height - 1); ++row) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, bitmap.width - 1); ++column) {
            const Pixel& pixel = bitmap.at(column, row);
            for (int channel = 0; channel < 4; ++channel) {
                range.lowest[channel] = std::min(range.lowest[channel], pixel[channel]);
                range.highest[channel] = std::max(range.highest[channel], pixel[channel]);
            }
        }
    }
    return range;
}

// Of a large picture, an even grid of pixels says as much as all of them. Returns how many each one stands for.
template <typename Visit>
double sampleEvenly(const Bitmap& bitmap, Visit visit) {
    constexpr double enoughPixels = 150000;
    const int stride = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(bitmap.pixels.size()) / enoughPixels)));
    for (int y = 0; y < bitmap.height; y += stride) {
        for (int x = 0; x < bitmap.width; x += stride) visit(x, y);
    }
    return stride * stride;
}

}  // namespace

int difference(const Pixel& a, const Pixel& b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

Distance distanceBetween(const Bitmap& theirs, const Bitmap& ours, int tolerance) {
    Distance sum;
    const double weight = sampleEvenly(theirs, [&](int x, int y) {
        const int plain = difference(theirs.at(x, y), ours.at(x, y)) - tolerance;
        if (plain <= 0) return;
        const Range range = rangeAround(ours, x, y);
        const glm::ivec4 pixel(theirs.at(x, y));
        // Across a strong edge there may be detail finer than a pixel, which only their samples have met.
        const int slack = difference(range.lowest, range.highest) / 4;
        const int outside =
            std::max(largest(pixel - glm::ivec4(range.highest)), largest(glm::ivec4(range.lowest) - pixel)) - slack;
        sum.plain += plain;
        sum.lenient += std::max(outside - tolerance, 0);
        sum.pixelsOff += outside > tolerance + 1 ? 1 : 0;
    });
    return {weight * sum.plain, weight * sum.lenient, weight * sum.pixelsOff};
}

std::optional<Pixel> backgroundOf(const Bitmap& theirs, const Bitmap& mask, int tolerance) {
    std::vector<Pixel> outside;
    sampleEvenly(theirs, [&](int x, int y) {
        if (mask.at(x, y).a == 0 && mask.at(x, mask.height - 1 - y).a == 0) outside.push_back(theirs.at(x, y));
    });
    if (outside.empty()) return {};
    Pixel median(255);
    for (int channel = 0; channel < 3; ++channel) {
        const auto middle = outside.begin() + std::ssize(outside) / 2;
        std::ranges::nth_element(outside, middle, {}, [&](const Pixel& pixel) { return pixel[channel]; });
        median[channel] = (*middle)[channel];
    }
    const auto isLike = [&](const Pixel& pixel) { return difference(pixel, median) <= tolerance; };
    return 2 * std::ranges::count_if(outside, isLike) > std::ssize(outside) ? std::optional(median) : std::nullopt;
}

bool outlineDiffers(const Bitmap& theirs, const Bitmap& mask, Pixel background, int tolerance) {
    double covered = 0;
    double extra = 0;
    double missing = 0;
    Extent ourExtent;
    Extent theirExtent;
    sampleEvenly(theirs, [&](int x, int y) {
        const int fromBackground = difference(theirs.at(x, y), background);
        if (fromBackground > tolerance) theirExtent.add(x, y);
        if (mask.at(x, y).a == 0) {
            extra += fromBackground > tolerance && rangeAround(mask, x, y).highest.a == 0 ? 1 : 0;
            return;
        }
        ++covered;
        ourExtent.add(x, y);
        missing += fromBackground <= tolerance / 2 && rangeAround(mask, x, y).lowest.a > 0 ? 1 : 0;
    });
    // Wrong lighting can make part of a surface just as black or as white as the background, but hardly on all sides.
    const bool lightingCanHide =
        std::min(difference(background, Pixel(0)), difference(background, Pixel(255))) <= tolerance;
    const bool missingCounts = !lightingCanHide || theirExtent.isInside(ourExtent);
    return extra + (missingCounts ? missing : 0) > 0.02 * covered;
}

Bitmap differenceMap(const Bitmap& theirs, const Bitmap& ours, int tolerance) {
    Bitmap map = theirs;
    for (size_t i = 0; i < map.pixels.size(); ++i) {
        const int size = difference(theirs.pixels[i], ours.pixels[i]);
        const bool isBrighter = largest(glm::ivec4(theirs.pixels[i]) - glm::ivec4(ours.pixels[i])) == size;
        // The root keeps small differences in sight.
        const double strength = size > tolerance ? std::min(std::sqrt(size / 128.0), 1.0) : 0;
        map.pixels[i] = Pixel(strength * (isBrighter ? glm::dvec3(255, 170, 50) : glm::dvec3(70, 160, 255)), 255);
    }
    return map;
}

}  // namespace sp::check
