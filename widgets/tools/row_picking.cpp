#include "widgets/tools/row_picking.h"

#include "core/definitions/rewriting.h"
#include "core/formula/names.h"
#include "core/queries/closest_point.h"

namespace carom {
namespace {

/// In pixels.
constexpr double pointReach = 9;
constexpr double shaftReach = 6;

struct Reached {
    RowGrip grip;
    double distance = 0;
};

std::optional<Reached> reachRow(const CanvasScene& canvas, std::size_t row, Vec2 point) {
    using enum RowGrip::Part;
    const RowSheet& sheet = canvas.workbench().sheet();
    const Worked& value = *sheet.result(row).value;
    const double pixel = canvas.camera().pixel();
    if (value.isLine()) {
        const Vec2 way = unitOr(asVector(value.direction->value));
        const Vec2 offset = point - asVector(value.term->value);
        const double distance =
            value.kind == Worked::Kind::Ray && dot(offset, way) < 0 ? length(offset) : std::abs(cross(way, offset));
        return distance <= shaftReach * pixel ? std::optional(Reached{{row, Line}, distance}) : std::nullopt;
    }
    const std::optional<RowGrip> grip = gripOfRow(sheet, row);
    if (!grip) return std::nullopt;
    if (grip->part == Note) {
        const auto note = std::ranges::find(canvas.notes(), row, &PlacedNote::row);
        const bool within = note != canvas.notes().end() && note->area.contains(canvas.camera().toScreen(point));
        return within ? std::optional(Reached{*grip}) : std::nullopt;
    }
    const double toGrip = length(grip->at - point);
    if (toGrip <= pointReach * pixel && (grip->movable || grip->part == Point)) return Reached{*grip, toGrip};
    if (grip->part != Tip) return std::nullopt;
    const double distance = approach({value.tail, grip->at}, point).distance;
    if (distance > shaftReach * pixel) return std::nullopt;
    return Reached{{row, Shaft, !sheet.document().locks().rows, value.tail}, distance};
}

} // namespace

std::optional<RowGrip> gripOfRow(const RowSheet& sheet, std::size_t row) {
    using enum RowGrip::Part;
    if (!sheet.isDrawn(row) || !sheet.result(row).value->isPair()) return std::nullopt;
    const Worked& value = *sheet.result(row).value;
    const RowGrip::Part part = !sheet.document().rows()[row].note.empty() ? Note
                               : value.kind == Worked::Kind::Vector       ? Tip
                                                                          : Point;
    return RowGrip{row, part, sheet.mayMove(row), asVector(value.value()) + (part == Tip ? value.tail : Vec2{})};
}

std::optional<RowGrip> rowAt(const CanvasScene& canvas, Vec2 point) {
    const RowSheet& sheet = canvas.workbench().sheet();
    if (sheet.document().rows().empty()) return std::nullopt;
    // A projection lies on the vector that it falls on, which is the one to be taken.
    const auto rank = [&](const Reached& own) {
        return std::tuple(own.grip.part >= RowGrip::Part::Shaft, !own.grip.movable,
                          !sheet.result(own.grip.row).free, own.distance);
    };
    std::optional<Reached> best;
    for (std::size_t row = 0; row < sheet.document().rows().size(); ++row)
        if (const auto own = sheet.isDrawn(row) ? reachRow(canvas, row, point) : std::nullopt;
            own && (!best || rank(*own) < rank(*best)))
            best = own;
    if (best) return best->grip;
    const auto labelled = sheet.workings().find(canvas.illustration().quantityAt(canvas.camera().toScreen(point)));
    return labelled && sheet.isDrawn(*labelled) ? std::optional(RowGrip{*labelled, RowGrip::Part::Label})
                                                : std::nullopt;
}

std::optional<std::string> pointNamedAt(const RowSheet& sheet, Vec2 point) {
    const Document& document = sheet.document();
    for (std::size_t row = 0; row < document.rows().size(); ++row)
        if (const auto grip = gripOfRow(sheet, row);
            grip && grip->part == RowGrip::Part::Point && grip->at == point && !document.rows()[row].name.empty())
            return document.rows()[row].name;
    for (const NamedShape& named : document.shapes())
        if (named.shape == Shape(Point{point}) && !named.style.hidden) return quotedIfNeeded(named.id);
    return std::nullopt;
}

Definition draggedRow(const RowSheet& sheet, const RowGrip& grip, Vec2 to, const Snapping& snapping) {
    Definition row = sheet.document().rows()[grip.row];
    if (grip.part == RowGrip::Part::Shaft) {
        row.tail = pointNamedAt(sheet, to).value_or(formulaFor(to));
    } else {
        const Vec2 value = to - (grip.part == RowGrip::Part::Tip ? sheet.result(grip.row).value->tail : Vec2{});
        row.formula = formulaFor(snapping.vectorLike(value, row.formula.starts_with("polar")), row.formula);
    }
    return row;
}

} // namespace carom
