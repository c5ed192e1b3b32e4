#include "widgets/canvas/row_layer.h"

#include "core/formula/names.h"
#include "widgets/style/shaped_text.h"

namespace carom {
namespace {

constexpr QMarginsF notePadding(8, 5, 8, 5);
constexpr double noteWidth = 260;
constexpr std::size_t mostShapesLabelled = 40;

QFont noteFont() {
    return textFont(14);
}

/// On its outline, away from the vertices that a derivation letters.
Vec2 placeOfName(const Shape& shape) {
    if (const auto disc = discOf(shape)) return disc->center + disc->radius * heading(45);
    const Segment longest =
        std::ranges::max(edgesOf(shape), {}, [](const Segment& edge) { return length(edge.to - edge.from); });
    return longest.from + 0.8 * (longest.to - longest.from);
}

} // namespace

std::vector<PlacedNote> placeNotes(const RowSheet& sheet, const Camera& camera) {
    std::vector<PlacedNote> notes;
    for (std::size_t row = 0; row < sheet.document().rows().size(); ++row) {
        if (sheet.document().rows()[row].note.empty() || !sheet.isDrawn(row) || !sheet.result(row).value->isPair())
            continue;
        const QPointF corner = camera.toScreen(asVector(sheet.result(row).value->value()));
        if (!camera.frame().adjusted(-noteWidth, -noteWidth, 0, 0).contains(corner)) continue;
        const QStaticText text = shapedText(sheet.note(row), noteFont(), noteWidth);
        notes.push_back({row, text, QRectF(corner.toPoint(), text.size().grownBy(notePadding))});
    }
    return notes;
}

void paintNotes(const Surface& surface, const RowSheet& sheet, const std::vector<PlacedNote>& notes) {
    const Theme& theme = surface.theme();
    QPainter& painter = surface.painter();
    painter.setFont(noteFont());
    for (const PlacedNote& note : notes) {
        painter.setPen(theme.border);
        painter.setBrush(withAlpha(theme.paper, 235));
        painter.drawRoundedRect(note.area, 5, 5);
        painter.setPen(theme.colorOf(sheet.document().rows()[note.row].style.color, theme.ink));
        painter.drawStaticText(note.area.marginsRemoved(notePadding).topLeft(), note.text);
    }
}

void paintTraces(const Surface& surface, const RowSheet& sheet) {
    for (const auto& [name, trace] : sheet.traces()) {
        const auto row = sheet.workings().find(canonicalName(name));
        if (!row || !sheet.isDrawn(*row)) continue;
        QPolygonF points;
        for (const Vec2 point : trace)
            if (const QPointF pixel = surface.camera().toScreen(point); surface.camera().frame().contains(pixel))
                points << pixel;
        surface.painter().setPen(
            solidPen(withAlpha(surface.theme().colorOf(sheet.result(*row).meaning.role), 130), 3));
        surface.painter().drawPoints(points);
    }
}

std::vector<Mark> shapeNames(const Workbench& workbench, const Camera& camera) {
    std::vector<Mark> names;
    const Exercise& scene = workbench.document().exercise();
    for (std::size_t i = 0; scene.view.names && i < scene.shapes.size() && names.size() < mostShapesLabelled; ++i) {
        const std::optional<Shape> shown = workbench.shapeShown(i);
        if (scene.shapes[i].style.hidden || !shown) continue;
        if (const Vec2 at = placeOfName(*shown); camera.visible().contains(at))
            names.push_back({scene.shapes[i].id, mark::Dot{at}, {}, {}, Mark::Manner::LabelOnly});
    }
    return names;
}

} // namespace carom
