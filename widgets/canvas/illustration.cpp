#include "widgets/canvas/illustration.h"

#include "widgets/canvas/figure_layout.h"

namespace carom {
namespace {

/// Of the smaller side of the canvas, or of the close-up.
constexpr double longestArrowShare = 0.42;

template <class Test>
bool hasPointer(const std::vector<Mark>& marks, Dimension dimension, const Test& isAt) {
    return std::ranges::any_of(marks, [&](const Mark& mark) {
        const auto* pointer = std::get_if<mark::Pointer>(&mark.figure);
        return pointer && mark.meaning.dimension == dimension && isAt(pointer->from);
    });
}

ArrowScales scalesFor(const IllustrationRequest& request, const std::optional<CloseUp>& closeUp) {
    const auto isEnlarged = [&](Vec2 point) { return closeUp && closeUp->camera.visible().contains(point); };
    const bool inCloseUp = hasPointer(request.marks, Dimension::Speed, isEnlarged) ||
                           hasPointer(request.marks, Dimension::Force, isEnlarged);
    const QSizeF room = inCloseUp ? 0.8 * closeUp->camera.size : request.camera.size;
    ArrowScales scales = ArrowScales::toFit(request.allMarks, request.camera,
                                            longestArrowShare * std::min(room.width(), room.height()), !inCloseUp);
    if (request.steady) {
        // The tip of a ball's arrow may be what is being dragged.
        scales.seconds = request.steady->arrows.seconds;
        scales.pixelsPerSpeed = scales.seconds * request.camera.scale;
    }
    const auto anywhere = [](Vec2) { return true; };
    if (!hasPointer(request.marks, Dimension::Speed, anywhere)) scales.pixelsPerSpeed = 0;
    if (!hasPointer(request.marks, Dimension::Force, anywhere)) scales.pixelsPerForce = 0;
    return scales;
}

} // namespace

std::string Illustration::quantityAt(QPointF point) const {
    return closeUp && closeUp->area.contains(point) ? closeUp->figure.quantityAt(point - closeUp->area.topLeft())
                                                    : figure.quantityAt(point);
}

Illustration illustrate(const IllustrationRequest& request) {
    const Camera& camera = request.camera;
    Illustration result;
    std::vector<Mark> all = request.marks;
    all.insert(all.end(), request.rowMarks.begin(), request.rowMarks.end());
    if (all.empty()) return result;
    std::optional<CloseUp>& closeUp = result.closeUp;
    const bool wasShown = request.steady && request.steady->closeUp;
    if (request.closeUp)
        closeUp =
            CloseUp::of(request.marks, request.shapes, camera, wasShown ? request.steady->closeUp->area : QRectF());
    result.arrows = scalesFor(request, closeUp);

    const Box enlarged = closeUp ? closeUp->camera.visible() : Box{};
    const bool hasDirections = hasPointer(request.marks, Dimension::None, [&](Vec2 at) {
        return !result.arrows.pixelsFor(Dimension::None, enlarged.contains(at) ? closeUp->camera : camera);
    });
    result.key = ArrowKey(result.arrows, hasDirections, camera.frame());

    FigureSetting setting{camera,        request.style, result.arrows, camera.frame().adjusted(4, 18, -4, -4),
                          request.notes, enlarged};
    setting.covered.push_back(result.key.area());
    if (closeUp) {
        setting.covered.push_back(closeUp->area);
        // A distance that only passes through would be taken for the one that is enlarged.
        std::vector<Mark> marks = all;
        std::erase_if(marks, [&](const Mark& mark) {
            const auto* measure = std::get_if<mark::Measure>(&mark.figure);
            return measure && !(enlarged.contains(measure->from) && enlarged.contains(measure->to));
        });
        closeUp->figure = layOutFigure(marks, request.shapes,
                                       {closeUp->camera,
                                        request.style,
                                        result.arrows,
                                        closeUp->camera.frame().adjusted(3, 3, -3, -3),
                                        {CloseUp::captionArea()}});
    }
    result.figure = layOutFigure(all, request.shapes, setting);
    return result;
}

} // namespace carom
