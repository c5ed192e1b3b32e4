#include "core/files/exercise_file.h"
#include "core/files/scene_json.h"
#include "core/files/versions.h"

namespace carom {
namespace {

/// A long ring has a line for each vertex, so that a diff shows which of them moved.
std::string valueJson(const Points& ring) {
    constexpr std::size_t mostInLine = 8;
    if (ring.size() <= mostInLine) return json::text(ring);
    std::vector<std::string> vertices;
    vertices.reserve(ring.size());
    for (const Vec2 vertex : ring) vertices.push_back(json::text(vertex));
    return json::list(vertices);
}

std::string valueJson(const std::vector<Points>& rings) {
    std::vector<std::string> written(rings.size());
    std::ranges::transform(rings, written.begin(), [](const Points& ring) { return valueJson(ring); });
    return json::inlineList(written);
}

std::string valueJson(std::optional<double> number) {
    return json::text(*number);
}

std::string valueJson(Vec2 vector) {
    return json::text(vector);
}

std::string valueJson(std::optional<Vec2> vector) {
    return json::text(*vector);
}

/// A value at its default is left out unless `all` are wanted, and always where it is empty or version 1 lacks it.
void addValues(json::Object& object, const auto& owner, bool all) {
    forEachValue(owner, [&]<class Type>(const auto& row, const Type& value) {
        constexpr bool neverEmpty = std::same_as<Type, double> || std::same_as<Type, Vec2>;
        if (row.required || (all && neverEmpty && row.version == 1) || value != row.usual())
            object.addJson(row.key, valueJson(value));
    });
}

std::string styleJson(const ShapeStyle& style) {
    json::Object object;
    if (style.color != ShapeStyle::Color::Usual)
        object.add("color", ShapeStyle::colorKeys.at(static_cast<std::size_t>(style.color)));
    if (style.hidden) object.add("hidden", true);
    addUnknown(object, style.unknown);
    return object.oneLine();
}

std::string definitionJson(const Definition& row) {
    json::Object object;
    object.add("name", row.name).add("formula", row.formula);
    if (row.style != ShapeStyle{}) object.addJson("style", styleJson(row.style));
    if (!row.tail.empty()) object.add("tail", row.tail);
    if (!row.note.empty()) object.add("note", row.note);
    if (row.slider) {
        json::Object slider;
        addUnknown(slider.add("from", row.slider->from).add("to", row.slider->to).add("step", row.slider->step),
                   row.slider->unknown);
        object.addJson("slider", slider.oneLine());
    }
    if (row.trace) object.add("trace", true);
    if (row.polar) object.add("polar", true);
    if (row.aid) object.add("aid", true);
    addUnknown(object, row.unknown);
    return object.oneLine();
}

std::string shapeJson(const NamedShape& named) {
    json::Object object;
    object.add("id", named.id).add("type", namesOf(named.shape).key);
    addValues(object, named, true);
    if (named.style != ShapeStyle{}) object.addJson("style", styleJson(named.style));
    if (named.locked) object.add("locked", true);
    addUnknown(object, named.unknown);
    return object.oneLine();
}

} // namespace

void addEnvironment(json::Object& object, const Environment& environment, bool all) {
    addValues(object, environment, all);
}

void addUnknown(json::Object& object, const UnknownFields& fields) {
    for (const UnknownField& field : fields) object.addJson(field.name, field.json);
}

void addDefinitions(json::Object& owner, const Definitions& rows) {
    std::vector<std::string> lines(rows.size());
    std::ranges::transform(rows, lines.begin(), definitionJson);
    if (!rows.empty()) owner.addJson("definitions", json::list(lines));
}

json::Object viewJson(const View& view) {
    json::Object object;
    if (view.area) object.add("area", Points{view.area->low, view.area->high});
    if (view.pair)
        object.addJson("pair", json::inlineList({json::text(view.pair->front()), json::text(view.pair->back())}));
    if (view.method != Method::Robust) object.add("method", keyOf(view.method));
    if (view.dotProduct) object.add("dotProduct", true);
    const Overloaded fieldOf{
        [](const breakpoint::ShapeHit& hit) { return json::Object().add("hit", hit.id); },
        [](const breakpoint::ImpactNumber& impact) { return json::Object().add("impact", impact.number); },
        [](const breakpoint::Time& time) { return json::Object().add("time", time.seconds); }};
    const auto addList = [&](const char* name, const auto& items, const auto& write) {
        std::vector<std::string> written(items.size());
        std::ranges::transform(items, written.begin(), write);
        if (!written.empty()) object.addJson(name, json::inlineList(written));
    };
    addList("breakpoints", view.breakpoints,
            [&](const Breakpoint& stop) { return std::visit(fieldOf, stop).oneLine(); });
    addList("watches", view.watches, [](const std::string& id) { return json::text(id); });
    if (view.names) object.add("names", true);
    if (!view.marks) object.add("marks", false);
    if (view.bare) object.add("bare", true);
    if (!view.grid) object.add("grid", false);
    if (!view.figure) object.add("figure", false);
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
    if (code.kind != Code::Kind::Function)
        object.add("kind", Code::kindKeys.at(static_cast<std::size_t>(code.kind)));
    object.add("function", code.function).add("as", keyOf(code.signature));
    if (!code.call.empty()) object.add("call", code.call);
    if (!code.equals.empty()) object.add("equals", code.equals);
    if (code.returns != Returns::Hit) object.add("returns", returnsKeys.at(static_cast<std::size_t>(code.returns)));
    if (code.eitherTouch) object.add("touching", "either");
    for (const auto& [name, list] : ruleLists)
        if (!(code.rules.*list).empty()) object.add(name, code.rules.*list);
    object.addJson("source", linesJson(code.source));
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
    const int version = versionFor(exercise);
    if (const auto safe = version > 1 ? withNewerFieldsRenamed(exercise) : std::nullopt) return serialise(*safe);
    const Settings& settings = exercise.settings;
    json::Object file;
    file.add("version", static_cast<double>(version));
    if (!settings.title.empty()) file.add("title", settings.title);
    file.add("yAxis", settings.yAxis == YAxis::Up ? "up" : "down");
    addEnvironment(file, settings, true);
    addDefinitions(file.addJson("shapes", shapesJson(exercise.shapes)), exercise.definitions);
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
