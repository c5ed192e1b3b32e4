#pragma once

#include "core/exercise/lesson.h"

namespace carom {

/// Which way y points on screen. It never changes a number.
enum class YAxis { Up, Down };

struct Settings : Environment {
    std::string title;
    YAxis yAxis = YAxis::Up;
    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Exercise {
    Settings settings;
    std::vector<NamedShape> shapes;
    View view;
    std::optional<Lesson> lesson;
    std::optional<Work> work;
    UnknownFields unknown;
    Code code;
    Definitions definitions;
    friend bool operator==(const Exercise&, const Exercise&) = default;
};

namespace limits {
inline constexpr std::size_t fileBytes = std::size_t{64} << 20;
inline constexpr std::size_t shapes = 200'000;
inline constexpr std::size_t vertices = 500'000;
inline constexpr std::size_t pages = 500;
inline constexpr std::size_t tasksOnPage = 26;
inline constexpr std::size_t itemsOfTask = 100; ///< Choices, mistakes and the like, and a page's ranges.
inline constexpr double marks = 1000;
inline constexpr std::size_t definitions = 500;
inline constexpr std::size_t noteBytes = 2000;
} // namespace limits

std::optional<std::size_t> findShape(const Exercise& exercise, std::string_view id);

/// Gives each of `shapes` an id that none of them and none of `others` has. One with no id is named after its type,
/// as "circle2", and a repeated "wall" becomes "wall_2".
void nameShapes(std::vector<NamedShape>& shapes, const std::vector<NamedShape>& others = {});

/// The scene of a page, as its author left it and viewed as the page asks, with no lesson or work.
Exercise sceneOfPage(const Exercise& exercise, const Page& page);

/// The reverse, for an author: stores a scene that was edited as the page's. Rows that the file has stay the
/// file's.
void storeSceneOfPage(Exercise& exercise, Page& page, const Arrangement& scene);

Arrangement arrangementOf(const Exercise& exercise);
Exercise arranged(Exercise exercise, const Arrangement& arrangement);

/// Body i is shape i.
Scene sceneOf(const Exercise& exercise);

Box boundsOf(const Exercise& exercise);

} // namespace carom
