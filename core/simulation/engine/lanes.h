#pragma once

#include "core/geometry/vec2.h"

#include <bit>

namespace carom {

/// A `Vec2` in one of the processor's vector registers, which halves the arithmetic.
using Lanes [[gnu::vector_size(16)]] = double;

inline double dot(Lanes a, Lanes b) {
    const Lanes products = a * b;
    return products[0] + products[1];
}

inline double cross(Lanes a, Lanes b) {
    const Lanes products = a * Lanes{b[1], b[0]};
    return products[0] - products[1];
}

inline Lanes perp(Lanes a) {
    return Lanes{-a[1], a[0]};
}

inline Lanes lanesOf(const Vec2& a) {
    return std::bit_cast<Lanes>(a);
}

inline Vec2 vectorOf(Lanes a) {
    return std::bit_cast<Vec2>(a);
}

} // namespace carom
