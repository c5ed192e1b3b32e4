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
        const std::string stem = repeated ? stemOf(shape->id) : std::string(namesOf(shape->shape).key);
        std::size_t& number = lastNumbers.try_emplace(stem, stem.ends_with('_') ? 1 : 0).first->second;
        do shape->id = stem + std::to_string(++number);
        while (!taken.insert(shape->id).second);
    }
}

Exercise sceneOfPage(const Exercise& exercise, const Page& page) {
    Exercise shared{exercise.settings, page.scene ? std::vector<NamedShape>() : exercise.shapes, page.view};
    shared.code = asksForCode(page) ? page.tasks.front().code : exercise.code;
    shared.definitions = exercise.definitions;
    Exercise scene = page.scene ? arranged(shared, *page.scene) : shared;
    const auto inherited = std::ssize(scene.definitions);
    for (const Definition& row : page.definitions) {
        const auto last = scene.definitions.begin() + inherited;
        const auto replaced = row.name.empty()
                                  ? last
                                  : std::ranges::find(scene.definitions.begin(), last, row.name, &Definition::name);
        (replaced == last ? scene.definitions.emplace_back() : *replaced) = row;
    }
    return scene;
}

void storeSceneOfPage(Exercise& exercise, Page& page, const Arrangement& scene) {
    const auto isIn = [](const Definitions& rows, const Definition& row) {
        return std::ranges::any_of(rows, [&](const Definition& other) {
            return other.name == row.name && (!row.name.empty() || other.formula == row.formula);
        });
    };
    Arrangement stored = scene;
    Definitions own;
    stored.definitions.clear();
    for (const Definition& row : scene.definitions) {
        const auto replaced = std::ranges::find(exercise.definitions, row.name, &Definition::name);
        const bool shared = !page.scene && isIn(exercise.definitions, row);
        const bool pageHasIt = !shared || isIn(page.definitions, row);
        if (pageHasIt) own.push_back(row);
        if (shared) stored.definitions.push_back(pageHasIt ? *replaced : row);
    }
    page.definitions = std::move(own);
    if (page.scene) {
        stored.unknown = page.scene->unknown;
        page.scene = std::move(stored);
    } else {
        exercise.shapes = std::move(stored.shapes);
        exercise.definitions = std::move(stored.definitions);
        static_cast<Environment&>(exercise.settings) = scene;
    }
}

Arrangement arrangementOf(const Exercise& exercise) {
    return {exercise.settings, exercise.shapes, {}, exercise.definitions};
}

Exercise arranged(Exercise exercise, const Arrangement& arrangement) {
    exercise.shapes = arrangement.shapes;
    exercise.definitions = arrangement.definitions;
    static_cast<Environment&>(exercise.settings) = arrangement;
    return exercise;
}

Scene sceneOf(const Exercise& exercise) {
    return {{exercise.shapes.begin(), exercise.shapes.end()},
            exercise.settings.gravity,
            exercise.settings.restitution,
            exercise.settings.friction};
}

Box boundsOf(const Exercise& exercise) {
    Box box;
    for (const NamedShape& shape : exercise.shapes) box.include(boundsOf(shape.shape));
    return box;
}

} // namespace carom
