#include "core/files/exercise_file.h"
#include "core/files/phrase.h"
#include "core/files/scene_json.h"

namespace carom {
namespace {

/// A long ring has a line for each vertex, so that a diff shows which of them moved.
std::string ringJson(const Points& ring) {
    constexpr std::size_t mostInLine = 8;
    if (ring.size() <= mostInLine) return json::text(ring);
    std::vector<std::string> vertices;
    vertices.reserve(ring.size());
    for (const Vec2 vertex : ring) vertices.push_back(json::text(vertex));
    return json::list(vertices);
}

std::string styleJson(const ShapeStyle& style) {
    json::Object object;
    if (style.color != ShapeStyle::Color::Usual)
        object.add("color", ShapeStyle::colorKeys.at(static_cast<std::size_t>(style.color)));
    if (style.hidden) object.add("hidden", true);
    addUnknown(object, style.unknown);
    return object.oneLine();
}

std::string shapeJson(const NamedShape& named) {
    json::Object object;
    object.add("id", named.id).add("type", typeKey(named.shape));
    std::visit(
        Overloaded{[&](const Point& point) { object.add("at", point.at); },
                   [&](const Segment& segment) { object.add("from", segment.from).add("to", segment.to); },
                   [&](const Polyline& polyline) { object.addJson("points", ringJson(polyline.points)); },
                   [&](const Circle& circle) { object.add("center", circle.center).add("radius", circle.radius); },
                   [&](const Rect& rect) {
                       object.add("corner", rect.corner).add("size", rect.size).add("angle", rect.angle);
                   },
                   [&](const Polygon& polygon) {
                       object.addJson("points", ringJson(polygon.points));
                       std::vector<std::string> holes;
                       holes.reserve(polygon.holes.size());
                       for (const Points& hole : polygon.holes) holes.push_back(ringJson(hole));
                       if (!holes.empty()) object.addJson("holes", json::inlineList(holes));
                   },
                   [&](const Ball& ball) {
                       object.add("center", ball.center).add("radius", ball.radius);
                       object.add("velocity", ball.velocity).add("mass", ball.mass);
                   }},
        named.shape);
    if (named.restitution) object.add("restitution", *named.restitution);
    if (named.style != ShapeStyle{}) object.addJson("style", styleJson(named.style));
    if (named.locked) object.add("locked", true);
    addUnknown(object, named.unknown);
    return object.oneLine();
}

} // namespace

void addUnknown(json::Object& object, const UnknownFields& fields) {
    for (const UnknownField& field : fields) object.addJson(field.name, field.json);
}

json::Object viewJson(const View& view) {
    json::Object object;
    if (view.area) object.add("area", Points{view.area->low, view.area->high});
    if (view.pair)
        object.addJson("pair", json::inlineList({json::text(view.pair->front()), json::text(view.pair->back())}));
    if (view.method != Method::Robust) object.add("method", keyOf(view.method));
    if (view.dotProduct) object.add("dotProduct", true);
    addUnknown(object, view.unknown);
    return object;
}

std::string linesJson(const std::string& text) {
    std::vector<std::string> lines;
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
        end = text.find('\n', start);
        lines.push_back(json::text(std::string_view(text).substr(start, end - start)));
    }
    return json::list(lines);
}

std::string codeJson(const Code& code) {
    json::Object object;
    object.add("function", code.function)
        .add("as", keyOf(code.signature))
        .addJson("source", linesJson(code.source));
    addUnknown(object, code.unknown);
    return object.manyLines();
}

std::string shapesJson(const std::vector<NamedShape>& shapes) {
    std::vector<std::string> lines;
    lines.reserve(shapes.size());
    for (const NamedShape& shape : shapes) lines.push_back(shapeJson(shape));
    return json::list(lines);
}

QByteArray serialise(const Exercise& exercise) {
    const Settings& settings = exercise.settings;
    json::Object file;
    file.add("version", double{formatVersion});
    if (!settings.title.empty()) file.add("title", settings.title);
    file.add("yAxis", settings.yAxis == YAxis::Up ? "up" : "down");
    file.add("gravity", settings.gravity).add("restitution", settings.restitution);
    file.addJson("shapes", shapesJson(exercise.shapes));
    if (const json::Object view = viewJson(exercise.view); !view.empty()) file.addJson("view", view.oneLine());
    if (exercise.code != Code{}) file.addJson("code", codeJson(exercise.code));
    if (exercise.lesson) file.addJson("lesson", lessonJson(*exercise.lesson));
    if (exercise.work) file.addJson("work", workJson(*exercise.work));
    addUnknown(file, exercise.unknown);
    return QByteArray::fromStdString(file.manyLines() + '\n');
}

void saveExercise(const Exercise& exercise, const QString& path, const Meter& meter) {
    const QByteArray bytes = serialise(exercise);
    try {
        parseExercise(bytes, meter);
    } catch (const FileError& error) {
        throw FileError(
            Phrase::tr("%1: not saved, as it could not be opened again: %2").arg(path, error.message()));
    }
    saveBytes(bytes, path);
}

} // namespace carom
