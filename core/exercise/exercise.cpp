#include "core/exercise/exercise.h"

#include <unordered_map>
#include <unordered_set>

namespace carom {

namespace {

/// What a copy's number goes after: "wall" and "wall_2" give "wall_", and "circle1" gives "circle".
std::string stemOf(const std::string& id) {
    const std::size_t end = id.find_last_not_of("0123456789") + 1;
    return end > 0 && end < id.size() ? id.substr(0, end) : id + '_';
}

} // namespace

std::string_view typeKey(const Shape& shape) {
    constexpr std::array<std::string_view, std::variant_size_v<Shape>> keys{
        "point", "segment", "polyline", "circle", "rect", "polygon", "ball"};
    return keys.at(shape.index());
}

std::size_t vertexCount(const Shape& shape) {
    if (const auto* polyline = std::get_if<Polyline>(&shape)) return polyline->points.size();
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (!polygon) return 0;
    std::size_t count = polygon->points.size();
    for (const Points& hole : polygon->holes) count += hole.size();
    return count;
}

bool withinLimits(const Shape& shape) {
    const auto fits = [](Vec2 v) {
        return std::abs(v.x) <= limits::magnitude && std::abs(v.y) <= limits::magnitude;
    };
    if (const auto* rect = std::get_if<Rect>(&shape))
        return fits(rect->corner) && fits(rect->size) && fits({rect->angle, 0});
    if (const auto* ball = std::get_if<Ball>(&shape);
        ball && (!fits(ball->velocity) || !fits({ball->mass, 0}) || ball->mass < limits::leastMass))
        return false;
    if (const auto disc = discOf(shape)) return fits(disc->center) && fits({disc->radius, 0}) && disc->radius >= 0;
    return std::ranges::all_of(
        ringsOf(shape), [&](const Points& ring) { return !ring.empty() && std::ranges::all_of(ring, fits); });
}

std::optional<std::size_t> findShape(const Exercise& exercise, std::string_view id) {
    const auto found = std::ranges::find(exercise.shapes, id, &NamedShape::id);
    if (found == exercise.shapes.end()) return std::nullopt;
    return found - exercise.shapes.begin();
}

void nameShapes(std::vector<NamedShape>& shapes, const std::vector<NamedShape>& others) {
    std::unordered_set<std::string_view> taken{""};
    taken.reserve(shapes.size() + others.size());
    for (const NamedShape& shape : others) taken.insert(shape.id);
    std::vector<NamedShape*> unnamed;
    for (NamedShape& shape : shapes)
        if (!taken.insert(shape.id).second) unnamed.push_back(&shape);

    std::unordered_map<std::string, std::size_t> lastNumbers;
    for (NamedShape* shape : unnamed) {
        const bool repeated = !shape->id.empty();
        const std::string stem = repeated ? stemOf(shape->id) : std::string(typeKey(shape->shape));
        std::size_t& number = lastNumbers.try_emplace(stem, stem.ends_with('_') ? 1 : 0).first->second;
        do shape->id = stem + std::to_string(++number);
        while (!taken.insert(shape->id).second);
    }
}

Exercise sceneOfPage(const Exercise& exercise, const Page& page) {
    Exercise shared{exercise.settings, page.scene ? std::vector<NamedShape>() : exercise.shapes, page.view};
    shared.code = asksForCode(page) ? page.task->code : exercise.code;
    return page.scene ? arranged(shared, *page.scene) : shared;
}

Arrangement arrangementOf(const Exercise& exercise) {
    return {exercise.shapes, exercise.settings.gravity, exercise.settings.restitution};
}

Exercise arranged(Exercise exercise, const Arrangement& arrangement) {
    exercise.shapes = arrangement.shapes;
    exercise.settings.gravity = arrangement.gravity;
    exercise.settings.restitution = arrangement.restitution;
    return exercise;
}

Scene sceneOf(const Exercise& exercise) {
    Scene scene{{}, exercise.settings.gravity, exercise.settings.restitution};
    scene.bodies.reserve(exercise.shapes.size());
    for (const NamedShape& shape : exercise.shapes) scene.bodies.push_back({shape.shape, shape.restitution});
    return scene;
}

Box boundsOf(const Exercise& exercise) {
    Box box;
    for (const NamedShape& shape : exercise.shapes) box.include(boundsOf(shape.shape));
    return box;
}

} // namespace carom
