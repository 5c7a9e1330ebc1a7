#pragma once

#include <algorithm>
#include <utility>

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

class BytesInMemory final : public PackedBytes {
public:
    explicit BytesInMemory(std::vector<uint8_t> bytes) : PackedBytes(bytes.size()), bytes_(std::move(bytes)) {}
    void read(size_t offset, std::span<uint8_t> into) const override {
        std::copy_n(bytes_.data() + offset, into.size(), into.begin());
    }

private:
    std::vector<uint8_t> bytes_;
};

}  // namespace sp
