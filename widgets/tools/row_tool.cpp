#include "widgets/tools/row_tool.h"

#include "core/definitions/rewriting.h"
#include "core/formula/names.h"
#include "widgets/model/row_edits.h"
#include "widgets/tools/picking.h"
#include "widgets/tools/row_picking.h"

namespace carom {
namespace {

std::string callOf(const char* function, std::initializer_list<std::string> operands) {
    std::string text;
    for (const std::string& operand : operands) text += (text.empty() ? "(" : ", ") + operand;
    return function + text + ')';
}

} // namespace

DrawingTool::Recipe RowTool::recipeFor(Makes makes) {
    const auto recipe = [](std::size_t count, const QStringList& prompts) {
        return Recipe{count, count, prompts, [](const Points& points, const Snapping&) {
                          return points.size() > 1 ? Shape(Polyline{points}) : Shape(Point{points[0]});
                      }};
    };
    switch (makes) {
    case Makes::Vector:
        return recipe(2, {tr("Drag from the vector’s tail to its tip, or click each."), tr("Now its tip.")});
    case Makes::Line: return recipe(2, {tr("Click two points of the endless line."), tr("Now a second point.")});
    case Makes::Ray: return recipe(2, {tr("Click where the ray starts."), tr("Now a point that it goes through.")});
    case Makes::Angle:
        return recipe(3, {tr("Click two vectors or lines; or three points, with the vertex second."),
                          tr("Now the other one, or the vertex."), tr("Now a point on the other arm.")});
    case Makes::Distance:
        return recipe(2, {tr("Click a point, a line or a shape."), tr("Now what to measure to.")});
    case Makes::Projection:
        return recipe(2, {tr("Click a vector to project, or a point to drop a perpendicular from."),
                          tr("Now the vector, line or shape that it falls on.")});
    case Makes::Cast:
    case Makes::Slide:
        return recipe(2, {tr("Drag from a shape to where it should move. From the paper, that casts a ray."),
                          tr("Now the end of the move.")});
    case Makes::Note: break;
    }
    return recipe(1, {tr("Click where the note goes. In its text, a formula in braces is live: {|a|}.")});
}

Vec2 RowTool::aim() const {
    return snapping().byAngle() ? DrawingTool::aim() : snapping().pointOrRow(pointed(taken()));
}

bool RowTool::isComplete() const {
    const bool hasArms =
        m_makes == Makes::Angle && taken() == 2 && !thingAt(0).direction.empty() && !thingAt(1).direction.empty();
    return hasArms || DrawingTool::isComplete();
}

RowTool::Thing RowTool::thingAt(std::size_t click) const {
    using enum RowGrip::Part;
    if (const auto grip = rowAt(canvas(), pointed(click)); grip && grip->part != Label && grip->part != Note) {
        const std::string& name = document().rows()[grip->row].name;
        return grip->part == Point ? Thing{} : Thing{name, grip->part == Line ? name : ""};
    }
    const auto index = shapeAt(canvas(), pointed(click));
    if (!index || isPoint(document().shapes()[*index].shape)) return {};
    const NamedShape& named = document().shapes()[*index];
    const auto part = [&](const char* key) { return quotedIfNeeded(named.id + key); };
    return {isSegment(named.shape) ? part(".to") + " - " + part(".from")
            : moves(named.shape)   ? part(".velocity")
                                   : "",
            part("")};
}

/// Adds to `scene` the points that the row needs. Its formula is empty where what was clicked makes no sense.
Definition RowTool::rowFor(const Points& points, Exercise& scene) const {
    using Kind = Worked::Kind;
    std::vector<std::string> made(points.size());
    const auto point = [&](std::size_t i) {
        if (made[i].empty()) made[i] = pointNamedAt(sheet(), points[i]).value_or("");
        if (made[i].empty())
            made[i] =
                scene.definitions.emplace_back(Definition{freshName(scene, Kind::Point), formulaFor(points[i])})
                    .name;
        return made[i];
    };
    const auto row = [&](Kind kind, const char* names, std::string formula) {
        return Definition{freshName(scene, kind, names), std::move(formula)};
    };
    const Thing first = thingAt(0);
    const Thing second = thingAt(points.size() - 1);
    switch (m_makes) {
    case Makes::Vector: {
        const auto tail = pointNamedAt(sheet(), points[0]);
        if (tail && pointNamedAt(sheet(), points[1])) return row(Kind::Vector, "", point(1) + " - " + *tail);
        Definition vector = row(Kind::Vector, "", formulaFor(snapping().vectorLike(points[1] - points[0], false)));
        vector.tail = tail.value_or(points[0] == Vec2{} ? "" : formulaFor(points[0]));
        return vector;
    }
    case Makes::Line: return row(Kind::Line, "", callOf("line", {point(0), point(1)}));
    case Makes::Ray: return row(Kind::Ray, "", callOf("ray", {point(0), point(1) + " - " + made[0]}));
    case Makes::Angle:
        return row(Kind::Number, "θ α β",
                   points.size() == 2 ? callOf("angle", {first.direction, second.direction})
                                      : callOf("angle", {point(0), point(1), point(2)}));
    case Makes::Distance:
        return row(Kind::Number, "s",
                   callOf("distance", {first.target.empty() ? point(0) : first.target,
                                       second.target.empty() ? point(1) : second.target}));
    case Makes::Projection:
        if (!first.direction.empty() && !second.direction.empty())
            return row(Kind::Vector, "p q", callOf("project", {first.direction, second.direction}));
        if (first.target.empty() == second.target.empty()) return {};
        return row(Kind::Point, "Q R",
                   first.target.empty() ? callOf("closest", {second.target, point(0)})
                                        : callOf("closest", {first.target, point(1)}));
    case Makes::Cast:
    case Makes::Slide: {
        const auto index = shapeAt(canvas(), pointed(0));
        const bool ofShape = index && !pointNamedAt(sheet(), points[0]);
        const std::string mover = ofShape ? quotedIfNeeded(scene.shapes[*index].id) : point(0);
        Definition move = row(Kind::Vector, "m", formulaFor(snapping().vectorLike(points[1] - points[0], false)));
        move.tail = ofShape ? callOf("middle", {mover}) : mover;
        scene.definitions.push_back(move);
        return row(Kind::Vector, "travel", callOf(m_makes == Makes::Cast ? "cast" : "slide", {mover, move.name}));
    }
    case Makes::Note: break;
    }
    Definition note = row(Kind::Point, "note", formulaFor(points[0]));
    note.note = tr("Note").toStdString();
    return note;
}

void RowTool::commit(const Points& points) {
    Exercise scene = document().exercise();
    const Definition row = rowFor(points, scene);
    if (row.formula.empty())
        return Q_EMIT document().refused(
            tr("Project a vector onto a vector or a line, or a point onto a line or a shape."));
    Definitions added(scene.definitions.begin() + std::ssize(document().rows()), scene.definitions.end());
    added.push_back(row);
    RowEdits(sheet()).add(std::move(added), tr("Add a row"));
}

} // namespace carom
