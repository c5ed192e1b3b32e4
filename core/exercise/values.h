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
        if (!moves(owner.shape)) forEachRow(driveValues, owner.drive, visit);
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

/// Calls `visit(part, path)` for each number or vector within a stored value. A path is a function, as few callers
/// need its text.
template <class Type>
void forEachPartOf(Type& value, const auto& visit, const auto& path) {
    if constexpr (std::same_as<const Type, const double> || std::same_as<const Type, const Vec2>) {
        visit(value, path);
    } else if constexpr (std::ranges::range<Type>) {
        for (std::size_t i = 0; i < value.size(); ++i)
            forEachPartOf(value[i], visit, [&] { return path() + '.' + std::to_string(i + 1); });
    } else if (value) {
        visit(*value, path);
    }
}

/// The same for all the values of a shape or an environment.
void forEachPart(auto& owner, const std::string& prefix, const auto& visit) {
    forEachValue(owner, [&](const StoredValue& row, auto& value) {
        forEachPartOf(value, visit, [&] { return prefix + row.key; });
    });
}

std::vector<ValueAt> valuesOf(NamedShape& shape);
std::vector<ValueAt> valuesOf(Exercise& exercise);

/// Null where there is no such number.
double* findValue(Exercise& exercise, std::string_view path);

/// The number or the vector at a path.
std::optional<Value> valueAt(const Exercise& exercise, const std::string& path);

/// Returns whether the path can hold a value of that kind. An optional one, such as a shape's restitution, can.
bool setValue(Exercise& exercise, const std::string& path, const Value& value);

/// The scene's settings, with only the shape that the path is on.
Exercise partAt(const Exercise& exercise, std::string_view path);

bool covers(std::string_view shortPath, std::string_view path);

/// Whether any of the locks is on the shape or on a part of it.
bool hasLocks(const NamedShape& shape, const std::vector<std::string>& locked);
bool isLocked(const Definition& row, const std::vector<std::string>& locked);

/// Whether a change leaves alone all that is locked. A shape with any lock also keeps its name and material.
bool keepsLocks(NamedShape before, NamedShape after, const std::vector<std::string>& locked);

} // namespace carom
