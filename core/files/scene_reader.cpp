#include "core/files/bytes.h"
#include "core/files/scene_json.h"

#include <unordered_map>

namespace carom {
namespace {

ShapeStyle readStyle(FieldReader fields, Reading& reading) {
    const auto color = std::ranges::find(ShapeStyle::colorKeys, fields.keyword("color", "usual"));
    if (color == ShapeStyle::colorKeys.end())
        fields.fail("color", Phrase::tr("should be blue, orange, green, purple or amber"));
    return {static_cast<ShapeStyle::Color>(color - ShapeStyle::colorKeys.begin()), fields.flag("hidden"),
            fields.rest(reading)};
}

Slider readSlider(FieldReader fields, Reading& reading) {
    Slider slider{fields.number("from"), fields.number("to")};
    if (slider.to <= slider.from) fields.fail("to", Phrase::tr("should be above “from”"));
    slider.step = fields.number("step", (slider.to - slider.from) / 100);
    if (slider.step <= 0) fields.fail("step", Phrase::tr("should be above zero"));
    slider.unknown = fields.rest(reading);
    return slider;
}

Shape readKind(FieldReader& fields) {
    const std::string type = fields.keyword("type");
    for (const Shape& blank : blankShapes())
        if (namesOf(blank).key == type) return blank;
    fields.fail(
        "type",
        Phrase::tr("unknown type %1; the types are point, segment, polyline, circle, rect, polygon and ball")
            .arg(quoted(qt(type))));
}

} // namespace

std::vector<NamedShape> readShapes(FieldReader& owner, const QString& place, Reading& reading, const Meter& meter) {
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
                                                  : Phrase::tr("shape %1 (%2)").arg(number, quoted(qt(shape.id))));
        };
        FieldReader fields(entry, placeOfShape);
        shape.id = fields.string("id");
        if (!shape.id.empty())
            if (const auto [first, isNew] = numberOfId.emplace(shape.id, shapes.size()); !isNew)
                fields.fail("id", Phrase::tr("repeated id; shape %1 has it already").arg(first->second));
        shape.shape = readKind(fields);
        fields.readValues(shape, reading);
        if (const Json* style = fields.find("style"))
            shape.style = readStyle(FieldReader(*style, placeOfShape), reading);
        shape.locked = fields.flag("locked");
        shape.unknown = fields.rest(reading);
        vertices += vertexCount(shape.shape);
        if (vertices > limits::vertices)
            fields.fail("points", Phrase::tr("takes the file past the limit of %1 vertices").arg(limits::vertices));
    }
    nameShapes(shapes);
    return shapes;
}

Definitions readDefinitions(FieldReader& owner, const QString& place, Reading& reading) {
    Definitions rows;
    if (!owner.hasSince(2, "definitions", reading)) return rows;
    for (const Json& entry : owner.list("definitions", limits::definitions)) {
        Definition& row = rows.emplace_back();
        const auto placeOfRow = [&] { return within(place, Phrase::tr("definition %1").arg(rows.size())); };
        FieldReader fields(entry, placeOfRow);
        fields.require("formula");
        row.name = qt(fields.string("name")).trimmed().toStdString();
        row.formula = fields.formula("formula");
        if (const Json* style = fields.find("style"))
            row.style = readStyle(FieldReader(*style, placeOfRow), reading);
        row.tail = fields.formula("tail");
        row.note = fields.string("note");
        if (row.note.size() > limits::noteBytes)
            fields.fail("note", Phrase::tr("is past the limit of %1 bytes").arg(limits::noteBytes));
        if (const Json* slider = fields.find("slider"))
            row.slider = readSlider(FieldReader(*slider, placeOfRow), reading);
        row.trace = fields.flag("trace");
        row.polar = fields.flag("polar");
        row.aid = fields.flag("aid");
        row.unknown = fields.rest(reading);
    }
    return rows;
}

View readView(const Json& object, const std::vector<NamedShape>& shapes, const QString& place, Reading& reading) {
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
                reading.warnings << within(
                    place, Phrase::tr("the view, field “pair”: there is no shape %1").arg(quoted(qt(id))));
    }
    const auto method = methodFromKey(fields.keyword("method", "robust"));
    if (!method) fields.fail("method", Phrase::tr("should be robust, textbook, sat or gjk"));
    view.method = *method;
    view.dotProduct = fields.flag("dotProduct");
    constexpr std::size_t mostListed = 1000;
    for (const Json& stop : fields.list("breakpoints", mostListed)) {
        FieldReader kind(stop, [&] {
            return within(place, Phrase::tr("the view, breakpoint %1").arg(view.breakpoints.size() + 1));
        });
        if (kind.find("hit"))
            view.breakpoints.emplace_back(breakpoint::ShapeHit{kind.string("hit")});
        else if (kind.find("impact"))
            view.breakpoints.emplace_back(breakpoint::ImpactNumber{kind.count("impact")});
        else
            view.breakpoints.emplace_back(breakpoint::Time{kind.number("time")});
    }
    view.watches = fields.strings("watches");
    view.names = fields.hasSince(2, "names", reading) && fields.flag("names");
    view.marks = !fields.hasSince(2, "marks", reading) || fields.flag("marks");
    view.bare = fields.hasSince(2, "bare", reading) && fields.flag("bare");
    view.grid = !fields.hasSince(2, "grid", reading) || fields.flag("grid");
    view.figure = !fields.hasSince(2, "figure", reading) || fields.flag("figure");
    view.unknown = fields.rest(reading);
    return view;
}

Code readCode(const Json& object, const QString& place, Reading& reading) {
    FieldReader fields(object, [&] { return within(place, Phrase::tr("the code")); });
    const auto signature = signatureFromKey(fields.keyword("as", "segment-circle"));
    if (!signature)
        fields.fail(
            "as",
            Phrase::tr(
                "should be two of point, segment, circle, rect, triangle and polygon, as in “segment-circle”"));
    Code code{fields.lines("source"), fields.string("function"), *signature};
    const auto has = [&](std::string_view name) { return fields.hasSince(2, name, reading); };
    const auto choice = [&](std::string_view name, std::span<const std::string_view> keys) {
        return has(name) ? fields.oneOf(name, keys) : 0;
    };
    code.kind = static_cast<Code::Kind>(choice("kind", Code::kindKeys));
    code.returns = static_cast<Returns>(choice("returns", returnsKeys));
    code.eitherTouch = choice("touching", std::to_array<std::string_view>({"hit", "either"})) == 1;
    if (has("call")) code.call = fields.string("call");
    if (has("equals")) code.equals = fields.string("equals");
    if (!code.equals.empty() && code.signature != Signature{Argument::Point, Argument::Point})
        fields.fail("equals", Phrase::tr("is only for a function of two points, with “as”: “point-point”"));
    for (const auto& [name, list] : ruleLists)
        if (has(name)) code.rules.*list = fields.strings(name);
    code.unknown = fields.rest(reading);
    return code;
}

} // namespace carom
