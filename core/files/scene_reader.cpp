#include "core/files/bytes.h"
#include "core/files/phrase.h"
#include "core/files/scene_json.h"

#include <unordered_map>

namespace carom {
namespace {

QString inQuotes(const std::string& text) {
    return quoted(QString::fromStdString(text));
}

QString within(const QString& place, const QString& part) {
    return place.isEmpty() ? part : place + ", " + part;
}

double readRadius(FieldReader& fields) {
    const double radius = fields.number("radius");
    if (radius < 0) fields.fail("radius", Phrase::tr("negative radius %1").arg(radius));
    return radius;
}

double readMass(FieldReader& fields) {
    const double mass = fields.number("mass", 1);
    if (mass < limits::leastMass) fields.fail("mass", Phrase::tr("should be above zero, not %1").arg(mass));
    return mass;
}

ShapeStyle readStyle(FieldReader fields, QStringList& warnings) {
    const auto* color = std::ranges::find(ShapeStyle::colorKeys, fields.keyword("color", "usual"));
    if (color == ShapeStyle::colorKeys.end())
        fields.fail("color", Phrase::tr("should be blue, orange, green, purple or amber"));
    return {static_cast<ShapeStyle::Color>(color - ShapeStyle::colorKeys.begin()), fields.flag("hidden"),
            fields.rest(warnings)};
}

Shape readShape(FieldReader& fields) {
    const std::string type = fields.keyword("type");
    if (type == "point") return Point{fields.vector("at")};
    if (type == "segment") return Segment{fields.vector("from"), fields.vector("to")};
    if (type == "polyline") return Polyline{fields.points("points")};
    if (type == "circle") return Circle{fields.vector("center"), readRadius(fields)};
    if (type == "rect") return Rect{fields.vector("corner"), fields.vector("size"), fields.number("angle", 0)};
    if (type == "polygon") return Polygon{fields.points("points"), fields.pointLists("holes")};
    if (type == "ball")
        return Ball{fields.vector("center"), readRadius(fields), fields.vector("velocity", Vec2{}),
                    readMass(fields)};
    fields.fail(
        "type",
        Phrase::tr("unknown type %1; the types are point, segment, polyline, circle, rect, polygon and ball")
            .arg(inQuotes(type)));
}

} // namespace

std::optional<double> readRestitution(FieldReader& fields) {
    if (!fields.find("restitution")) return std::nullopt;
    const double restitution = fields.number("restitution");
    if (restitution < 0 || restitution > 1)
        fields.fail("restitution", Phrase::tr("should be from 0 to 1, not %1").arg(restitution));
    return restitution;
}

std::vector<NamedShape> readShapes(FieldReader& owner, const QString& place, QStringList& warnings,
                                   const Meter& meter) {
    const Json& list = owner.require("shapes");
    if (!list.is_array()) owner.failKind("shapes", Phrase::tr("a list of shapes"), list);

    std::vector<NamedShape> shapes;
    shapes.reserve(list.size());
    std::unordered_map<std::string, std::size_t> numberOfId;
    std::size_t vertices = 0;
    for (const Json& entry : list) {
        meter.at(shapes.size(), list.size());
        NamedShape& shape = shapes.emplace_back();
        const auto placeOfShape = [&] {
            const QString number = QString::number(shapes.size());
            return within(place, shape.id.empty() ? Phrase::tr("shape %1").arg(number)
                                                  : Phrase::tr("shape %1 (%2)").arg(number, inQuotes(shape.id)));
        };
        FieldReader fields(entry, placeOfShape);
        shape.id = fields.string("id");
        if (!shape.id.empty())
            if (const auto [first, isNew] = numberOfId.emplace(shape.id, shapes.size()); !isNew)
                fields.fail("id", Phrase::tr("repeated id; shape %1 has it already").arg(first->second));
        shape.shape = readShape(fields);
        shape.restitution = readRestitution(fields);
        if (const Json* style = fields.find("style"))
            shape.style = readStyle(FieldReader(*style, placeOfShape), warnings);
        shape.locked = fields.flag("locked");
        shape.unknown = fields.rest(warnings);
        vertices += vertexCount(shape.shape);
        if (vertices > limits::vertices)
            fields.fail("points", Phrase::tr("takes the file past the limit of %1 vertices").arg(limits::vertices));
    }
    nameShapes(shapes);
    return shapes;
}

View readView(const Json& object, const std::vector<NamedShape>& shapes, const QString& place,
              QStringList& warnings) {
    FieldReader fields(object, [&] { return within(place, Phrase::tr("the view")); });
    View view;
    if (fields.find("area")) {
        const Points corners = fields.points("area");
        if (corners.size() != 2) fields.fail("area", Phrase::tr("should be two corners"));
        view.area = Box::around(corners[0], corners[1]);
    }
    if (const Json* pair = fields.find("pair")) {
        if (!pair->is_array() || pair->size() != 2 || !pair->front().is_string() || !pair->back().is_string())
            fields.failKind("pair", Phrase::tr("two ids"), *pair);
        view.pair = {pair->front().get<std::string>(), pair->back().get<std::string>()};
        for (const std::string& id : *view.pair)
            if (std::ranges::count(shapes, id, &NamedShape::id) == 0)
                warnings << within(place,
                                   Phrase::tr("the view, field “pair”: there is no shape %1").arg(inQuotes(id)));
    }
    const auto method = methodFromKey(fields.keyword("method", "robust"));
    if (!method) fields.fail("method", Phrase::tr("should be robust, textbook, sat or gjk"));
    view.method = *method;
    view.dotProduct = fields.flag("dotProduct");
    view.unknown = fields.rest(warnings);
    return view;
}

Code readCode(const Json& object, const QString& place, QStringList& warnings) {
    FieldReader fields(object, [&] { return within(place, Phrase::tr("the code")); });
    const auto signature = signatureFromKey(fields.keyword("as", "segment-circle"));
    if (!signature)
        fields.fail(
            "as",
            Phrase::tr(
                "should be two of point, segment, circle, rect, triangle and polygon, as in “segment-circle”"));
    return {fields.lines("source"), fields.string("function"), *signature, fields.rest(warnings)};
}

} // namespace carom
