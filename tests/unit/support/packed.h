#pragma once

#include <algorithm>

#include "geometry/packing.h"

namespace sp {

std::vector<uint8_t> pack(const auto& data) {
    std::vector<uint8_t> bytes;
    pack(data, [&](size_t offset, std::span<const uint8_t> piece) {
        bytes.resize(offset + piece.size());
        std::ranges::copy(piece, &bytes[offset]);
    });
    return bytes;
}

}  // namespace sp
