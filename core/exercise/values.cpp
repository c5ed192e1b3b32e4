#include "core/exercise/values.h"

namespace carom {

std::vector<ValueAt> valuesOf(NamedShape& shape) {
    std::vector<ValueAt> values;
    const auto number = [&](const std::string& field, double& value) {
        values.push_back({shape.id + '.' + field, &value});
    };
    const auto vector = [&](const std::string& field, Vec2& value) {
        number(field + ".x", value.x);
        number(field + ".y", value.y);
    };
    const auto ring = [&](const std::string& field, Points& points) {
        for (std::size_t i = 0; i < points.size(); ++i) vector(field + '.' + std::to_string(i + 1), points[i]);
    };
    std::visit(Overloaded{[&](Point& point) { vector("at", point.at); },
                          [&](Segment& segment) {
                              vector("from", segment.from);
                              vector("to", segment.to);
                          },
                          [&](Polyline& polyline) { ring("points", polyline.points); },
                          [&](Circle& circle) {
                              vector("center", circle.center);
                              number("radius", circle.radius);
                          },
                          [&](Rect& rect) {
                              vector("corner", rect.corner);
                              vector("size", rect.size);
                              number("angle", rect.angle);
                          },
                          [&](Polygon& polygon) {
                              ring("points", polygon.points);
                              for (std::size_t i = 0; i < polygon.holes.size(); ++i)
                                  ring("holes." + std::to_string(i + 1), polygon.holes[i]);
                          },
                          [&](Ball& ball) {
                              vector("center", ball.center);
                              number("radius", ball.radius);
                              vector("velocity", ball.velocity);
                              number("mass", ball.mass);
                          }},
               shape.shape);
    if (shape.restitution) number("restitution", *shape.restitution);
    return values;
}

std::vector<ValueAt> valuesOf(Exercise& exercise) {
    std::vector<ValueAt> values;
    for (NamedShape& shape : exercise.shapes) std::ranges::move(valuesOf(shape), std::back_inserter(values));
    Settings& settings = exercise.settings;
    values.insert(values.end(), {{"gravity.x", &settings.gravity.x},
                                 {"gravity.y", &settings.gravity.y},
                                 {"restitution", &settings.restitution}});
    return values;
}

double* findValue(Exercise& exercise, std::string_view path) {
    for (NamedShape& shape : exercise.shapes)
        if (covers(shape.id, path))
            for (const ValueAt& value : valuesOf(shape))
                if (value.path == path) return value.number;
    Settings& settings = exercise.settings;
    return path == "gravity.x"     ? &settings.gravity.x
           : path == "gravity.y"   ? &settings.gravity.y
           : path == "restitution" ? &settings.restitution
                                   : nullptr;
}

bool covers(std::string_view shortPath, std::string_view path) {
    return path.starts_with(shortPath) && (path.size() == shortPath.size() || path[shortPath.size()] == '.');
}

bool hasLocks(const NamedShape& shape, const std::vector<std::string>& locked) {
    return std::ranges::any_of(locked, [&](const std::string& lock) { return covers(shape.id, lock); });
}

bool keepsLocks(NamedShape before, NamedShape after, const std::vector<std::string>& locked) {
    if (!hasLocks(before, locked)) return true;
    return before.restitution == after.restitution &&
           std::ranges::equal(valuesOf(before), valuesOf(after), [&](const ValueAt& a, const ValueAt& b) {
               return a.path == b.path &&
                      (*a.number == *b.number ||
                       std::ranges::none_of(locked, [&](const std::string& lock) { return covers(lock, a.path); }));
           });
}

void renameInPage(Page& page, const std::string& from, const std::string& to) {
    const auto rename = [&](std::string& path) {
        if (covers(from, path)) path.replace(0, from.size(), to);
    };
    if (page.view.pair) std::ranges::replace(*page.view.pair, from, to);
    std::ranges::for_each(page.locked, rename);
    std::ranges::for_each(page.ranges, rename, &Range::value);
}

} // namespace carom
