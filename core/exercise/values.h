#pragma once

#include "core/exercise/exercise.h"

namespace carom {

/// Calls `visit(row, value)` for each stored value of a shape, a body or an environment.
template <class Owner>
void forEachValue(Owner& owner, const auto& visit) {
    if constexpr (std::derived_from<Owner, Environment>) {
        forEachRow(environmentValues, owner, visit);
    } else if constexpr (std::derived_from<Owner, Body>) {
        forEachValue(owner.shape, visit);
        forEachRow(materialValues, owner, visit);
    } else {
        visitKind(owner, [&](auto kind, auto& own) { forEachRow(kind.values, own, visit); });
    }
}

/// Calls `visit(ring)` for each list of vertices that a shape stores.
void forEachStoredRing(auto& shape, const auto& visit) {
    forEachValue(shape, [&]<class Type>(const StoredValue&, Type& value) {
        if constexpr (std::same_as<const Type, const Points>) visit(value);
        if constexpr (std::same_as<const Type, const std::vector<Points>>) std::ranges::for_each(value, visit);
    });
}

/// The vertices that count towards `limits::vertices`.
std::size_t vertexCount(const Shape& shape);

/// Whether a file can hold every number of it.
bool withinLimits(const Shape& shape);
bool withinLimits(const Exercise& scene);

// Every number of a scene has a path: "ball.center.x", "ramp.points.2.y", "disc.radius", "gravity.y",
// "restitution". A path that stops short, such as "ball.center" or "ball", covers all that go on from it.

struct ValueAt {
    std::string path;
    double* number = nullptr;
};

std::vector<ValueAt> valuesOf(NamedShape& shape);
std::vector<ValueAt> valuesOf(Exercise& exercise);

/// Null where there is no such number.
double* findValue(Exercise& exercise, std::string_view path);

bool covers(std::string_view shortPath, std::string_view path);

/// Whether any of the locks is on the shape or on a part of it.
bool hasLocks(const NamedShape& shape, const std::vector<std::string>& locked);
/// Whether a change leaves alone all that is locked. A shape with any lock also keeps its name and material.
bool keepsLocks(NamedShape before, NamedShape after, const std::vector<std::string>& locked);

/// Follows a shape's new name in a page's pair, locks and ranges. Its text and formulas are the author's to change.
void renameInPage(Page& page, const std::string& from, const std::string& to);

} // namespace carom
