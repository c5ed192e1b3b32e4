#pragma once

#include "core/queries/convex/convex.h"
#include "core/trace/silent.h"

namespace carom {

/// Two cores, whose Minkowski difference GJK and EPA explore without building it.
struct CorePair {
    Convex a;
    Convex b;
    double tolerance = 0;

    /// Less than this is no progress: well above rounding, and well below the tolerance.
    double leastProgress() const { return tolerance / 100; }
};

/// A point of the difference, with the two points that it came from.
struct SupportPoint {
    Vec2 onA;
    Vec2 onB;

    Vec2 difference() const { return onA - onB; }
};

template <class Trace>
struct FoundSupport {
    SupportPoint from;
    VectorOf<Trace> point;
};

/// EPA goes on from GJK's last round, so its points need names of their own.
using SupportNames = std::array<Quantity, 3>;
inline constexpr SupportNames gjkNames{{"A", "B", named::witness}};
inline constexpr SupportNames epaNames{{"A'", "B'", {"W'", Role::Second, "Z'"}}};
inline constexpr Quantity simplexName{"S", Role::Projection};

/// The point of the difference that reaches furthest along `direction`.
template <class Trace>
FoundSupport<Trace> findSupport(Trace& trace, const CorePair& cores, Vec2 direction,
                                SupportNames names = gjkNames) {
    const Vec2 onA = cores.a.furthest(direction);
    const Vec2 onB = cores.b.furthest(-direction);
    const auto a = trace.letPoint(trace.vertex(names[0], onA),
                                  Text::tr("The first shape's furthest point in that direction"), onA);
    const auto b = trace.letPoint(trace.vertex(names[1], onB),
                                  Text::tr("The second shape's furthest point the other way"), onB);
    return {{valueOf(a), valueOf(b)},
            trace.letPoint(names[2], Text::tr("Their difference is the furthest point of M"), a - b)};
}

} // namespace carom
