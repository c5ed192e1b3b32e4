#include "core/exercise/values.h"

namespace carom {

namespace {

void forEachNumber(auto& value, const auto& visit, const auto& path) {
    const auto split = [&]<class Type>(Type& part, const auto& own) {
        if constexpr (std::same_as<const Type, const Vec2>) {
            visit(part.x, [&] { return own() + ".x"; });
            visit(part.y, [&] { return own() + ".y"; });
        } else {
            visit(part, own);
        }
    };
    forEachPartOf(value, split, path);
}

bool isWithinBounds(const auto& owner) {
    bool within = true;
    forEachValue(owner, [&]<class Type>(const StoredValue& row, const Type& value) {
        if constexpr (std::same_as<Type, std::optional<Vec2>>)
            within = within && (!row.direction || value != Vec2{});
        forEachNumber(
            value, [&](double number, const auto&) { within = within && row.bounds.contain(number); },
            [] { return std::string(); });
    });
    forEachStoredRing(owner, [&](const Points& ring) { within = within && !ring.empty(); });
    return within;
}

std::vector<ValueAt> numbersIn(auto& owner, const std::string& prefix) {
    std::vector<ValueAt> values;
    forEachValue(owner, [&](const StoredValue& row, auto& value) {
        forEachNumber(
            value, [&](double& number, const auto& path) { values.push_back({path(), &number}); },
            [&] { return prefix + row.key; });
    });
    return values;
}

double* numberAt(const std::vector<ValueAt>& values, std::string_view path) {
    const auto found = std::ranges::find(values, path, &ValueAt::path);
    return found == values.end() ? nullptr : found->number;
}

} // namespace

std::size_t vertexCount(const Shape& shape) {
    std::size_t count = 0;
    forEachStoredRing(shape, [&](const Points& ring) { count += ring.size(); });
    return count;
}

bool withinLimits(const Shape& shape) {
    return isWithinBounds(shape);
}

bool withinLimits(const Exercise& scene) {
    return isWithinBounds(scene.settings) && std::ranges::all_of(scene.shapes, isWithinBounds<NamedShape>);
}

std::vector<ValueAt> valuesOf(NamedShape& shape) {
    return numbersIn(shape, shape.id + '.');
}

std::vector<ValueAt> valuesOf(Exercise& exercise) {
    std::vector<ValueAt> values;
    for (NamedShape& shape : exercise.shapes) std::ranges::move(valuesOf(shape), std::back_inserter(values));
    std::ranges::move(numbersIn(exercise.settings, {}), std::back_inserter(values));
    return values;
}

double* findValue(Exercise& exercise, std::string_view path) {
    for (NamedShape& shape : exercise.shapes)
        if (double* number = covers(shape.id, path) ? numberAt(valuesOf(shape), path) : nullptr) return number;
    return numberAt(numbersIn(exercise.settings, {}), path);
}

std::optional<Value> valueAt(const Exercise& exercise, const std::string& path) {
    Exercise part = partAt(exercise, path);
    const std::vector<ValueAt> values = valuesOf(part);
    if (const double* number = numberAt(values, path)) return *number;
    const double* x = numberAt(values, path + ".x");
    return x ? std::optional<Value>(Vec2{*x, *numberAt(values, path + ".y")}) : std::nullopt;
}

bool setValue(Exercise& exercise, const std::string& path, const Value& value) {
    if (const auto* vector = std::get_if<Vec2>(&value))
        return setValue(exercise, path + ".x", vector->x) && setValue(exercise, path + ".y", vector->y);
    if (!std::holds_alternative<double>(value)) return false;
    for (NamedShape& shape : exercise.shapes)
        if (covers(shape.id, path))
            forEachValue(shape, [&]<class Type>(const StoredValue& row, Type& own) {
                if constexpr (std::same_as<Type, std::optional<double>>)
                    if (path == shape.id + '.' + row.key) own.emplace();
                if constexpr (std::same_as<Type, std::optional<Vec2>>)
                    if (!own && covers(shape.id + '.' + row.key, path)) own.emplace();
            });
    double* number = findValue(exercise, path);
    if (number) *number = std::get<double>(value);
    return number != nullptr;
}

Exercise partAt(const Exercise& exercise, std::string_view path) {
    Exercise part{exercise.settings};
    std::ranges::copy_if(exercise.shapes, std::back_inserter(part.shapes),
                         [&](const NamedShape& shape) { return covers(shape.id, path); });
    return part;
}

bool covers(std::string_view shortPath, std::string_view path) {
    return path.starts_with(shortPath) && (path.size() == shortPath.size() || path[shortPath.size()] == '.');
}

bool hasLocks(const NamedShape& shape, const std::vector<std::string>& locked) {
    return std::ranges::any_of(locked, [&](const std::string& lock) { return covers(shape.id, lock); });
}

bool isLocked(const Definition& row, const std::vector<std::string>& locked) {
    return std::ranges::any_of(locked, [&](const std::string& lock) { return covers(row.name, lock); });
}

bool keepsLocks(NamedShape before, NamedShape after, const std::vector<std::string>& locked) {
    if (!hasLocks(before, locked)) return true;
    return materialOf(before) == materialOf(after) &&
           std::ranges::equal(valuesOf(before), valuesOf(after), [&](const ValueAt& a, const ValueAt& b) {
               return a.path == b.path &&
                      (*a.number == *b.number ||
                       std::ranges::none_of(locked, [&](const std::string& lock) { return covers(lock, a.path); }));
           });
}

} // namespace carom
