#pragma once

#include "core/geometry/shapes.h"
#include "core/trace/text.h"

#include <string_view>

namespace carom {

namespace limits {
inline constexpr double magnitude = 1e9;
} // namespace limits

/// The numbers that a value may be.
struct Bounds {
    double least = -limits::magnitude;
    double most = limits::magnitude;
    Text objection = Text::tr("%1 is out of range"); ///< To a file's number that is outside them.

    bool whole = false;

    bool contain(double number) const {
        return least <= number && number <= most && (!whole || number == std::floor(number));
    }
};

inline constexpr Bounds radiusBounds{0, limits::magnitude, Text::tr("negative radius %1")};
inline constexpr Bounds shareBounds{0, 1, Text::tr("should be from 0 to 1, not %1")};

inline constexpr Bounds frictionBounds{0, limits::magnitude, Text::tr("cannot be negative, as %1 is")};

/// Which of a body's three values a stored one is part of.
enum class Aspect { Geometry, Motion, Material };

/// All that is said about one stored value. The reader, the writer, the inspector, formulas' paths, locks, variants
/// and the schema's test work from this alone.
struct StoredValue {
    const char* key = "";
    Text label;
    Text secondLabel = Text::tr("y"); ///< For a vector's second component.
    Aspect aspect = Aspect::Geometry;
    Bounds bounds;
    bool required = false;  ///< Or else a file may leave it to its member's default.
    int version = 1;        ///< Of the first format that has it.
    Text whenEmpty{};       ///< What an optional value means where it is absent.
    bool direction = false; ///< A vector that may not be zero.
};

/// A row of a table of stored values.
template <class Owner, class Type>
struct Stored : StoredValue {
    constexpr Stored(Type Owner::* place, const StoredValue& value) : StoredValue(value), member(place) {}

    Type usual() const { return Owner{}.*member; }

    Type Owner::* member;
};

constexpr auto tableOf(const auto&... rows) {
    return std::tuple{rows...};
}

/// Calls `visit(row, value)` for each row of a table.
void forEachRow(const auto& table, auto& owner, const auto& visit) {
    std::apply([&](const auto&... row) { (visit(row, owner.*row.member), ...); }, table);
}

struct KindNames {
    std::string_view key; ///< Its `type` in a file.
    Text heading;
    Text asSecond; ///< Of a pair, whose first is %1.
    Text asFirst = heading;
};

/// How a body that moves does so.
struct Motion {
    Vec2 velocity;
    double mass = 1;
    double spin = 0;
    double inertia = 0.5;
};

/// What one alternative of `Shape` is. Each has `names`, and a table of its `values`. Algorithms see it as its
/// `disc`, or else by `forEachRing` and whether it is `filled`. One that moves has a `motion`.
template <class Alternative>
struct ShapeKind;

} // namespace carom
