#include "widgets/canvas/game_layer.h"

#include "core/judge/replay.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace carom {
namespace {

constexpr Frame framesInTrail = 40;
constexpr std::size_t mostBallsTrailed = 4;
constexpr std::size_t mostValuesDrawn = 6;

/// With a dot for each frame, where they are far enough apart to tell.
void paintFrames(const Surface& surface, const Actor& ball, Frame first, Frame last, const QColor& color) {
    std::optional<QPointF> before;
    for (Frame frame = first; frame <= last; ++frame) {
        const auto disc = ball.discAt(frame);
        const auto here = disc ? std::optional(surface.camera().toScreen(disc->center)) : std::nullopt;
        const bool jumps = disc && length(ball.stepAt(frame, disc->center)) >
                                       2 * disc->radius + 3 * length(ball.stepAt(frame - 1, disc->center));
        if (here && before && !jumps) surface.line({*before, *here}, solidPen(color, 1.4));
        if (here && (!before || lengthOf(*here - *before) > 5)) surface.dot(*here, 2.4, color);
        before = here;
    }
}

void paintActor(const Surface& surface, const Actor& actor, const Shape& shape, Actor::Standing standing,
                bool isAtFault) {
    const Theme& theme = surface.theme();
    if (actor.form == Actor::Form::Text) {
        surface.painter().setFont(textFont(12));
        surface.painter().setPen(theme.quietInk);
        surface.painter().drawText(surface.camera().toScreen(boundsOf(shape).low), qt(actor.words));
    } else if (standing == Actor::Standing::Scenery) {
        surface.shape(shape, dashedPen(withAlpha(theme.outline, 130), 1));
    } else {
        const bool isBall = standing == Actor::Standing::Ball;
        const QColor color = isBall ? theme.orange : isAtFault ? theme.blue : theme.outline;
        surface.shape(shape, solidPen(color, standing == Actor::Standing::StrictWall || isAtFault ? 2.6 : 1.6),
                      withAlpha(color, isBall ? 50 : 22));
    }
}

} // namespace

void paintGame(const Surface& surface, const GamePlayer& player, Frame frame) {
    const std::vector<Actor>& actors = player.game().actors;
    const Box view = surface.camera().visible();
    for (std::size_t i = 0; i < actors.size(); ++i) {
        const Actor::Standing standing = player.standingOf(i);
        const bool isAtFault = player.chosen() && player.chosen()->other == i;
        if (!player.showsSketch() && standing != Actor::Standing::Ball && !isAtFault) continue;
        const Shape* shape = actors[i].at(frame);
        // A brick is gone by the time that its bounce is seen to be wrong.
        if (!shape && isAtFault) shape = actors[i].asWallAt(player.chosen()->from);
        if (shape && boundsOf(*shape).meets(view)) paintActor(surface, actors[i], *shape, standing, isAtFault);
        if (shape && standing == Actor::Standing::Ball && !player.exact() &&
            player.verdict().balls <= mostBallsTrailed)
            paintFrames(surface, actors[i], frame - std::min(frame, framesInTrail), frame,
                        withAlpha(surface.theme().orange, 110));
    }
}

void paintFault(const Surface& surface, const GamePlayer& player) {
    if (!player.exact()) return;
    const Theme& theme = surface.theme();
    const GameFault& fault = *player.chosen();
    const Actor& ball = player.game().actors[*fault.ball];
    QPolygonF path;
    for (const Vec2 point : player.exact()->path) path << surface.camera().toScreen(point);
    surface.lines(linesThrough(path), solidPen(withAlpha(theme.green, 150), 5));
    for (const Vec2 point : player.exact()->frames)
        surface.dot(surface.camera().toScreen(point), 4, theme.paper, solidPen(theme.green, 1.6));

    const auto [first, last] = framesAround(player.game(), fault);
    paintFrames(surface, ball, first, last, theme.red);
}

Legend faultLegend(const GamePlayer& player) {
    if (!player.exact()) return {};
    return {{[](const Surface& surface, QPointF at) { surface.dot(at, 3, surface.theme().red); },
             Phrase::tr("Your frames")},
            {[](const Surface& surface, QPointF at) {
                 surface.dot(at, 4, surface.theme().paper, solidPen(surface.theme().green, 1.6));
             },
             Phrase::tr("Exact")}};
}

void paintCodeValues(const Surface& surface, const CodeStepper& stepper) {
    static const QRegularExpression vectorName(
        R"((^|\.)([dvnuwe]|d\d|[a-z]{2})$|vel|speed|acc|norm|dir|delta|diff|push|move|edge|force|tangent|^to[A-Z])",
        QRegularExpression::CaseInsensitiveOption);
    std::set<QString> drawn;
    for (const CodeStepper::Entry& entry : stepper.past() | std::views::reverse) {
        if (drawn.size() >= mostValuesDrawn) break;
        if (!entry.pair || !drawn.insert(entry.pair->first).second) continue;
        const auto& [name, value] = *entry.pair;
        const bool isLatest = &entry == &stepper.past().back();
        // Carom's own figure has those that are the same as its quantities.
        if (!entry.equals.isEmpty() && !isLatest) continue;
        const QColor color = entry.departs ? surface.theme().red : surface.theme().purple;
        const bool isVector = name.contains(vectorName);
        const QPointF at = surface.camera().toScreen(isVector ? stepper.origin() + value : value);
        if (!surface.camera().frame().contains(at)) continue;
        if (isVector)
            surface.arrow({surface.camera().toScreen(stepper.origin()), at}, dashedPen(color, 1.8));
        else
            surface.dot(at, 7, Qt::NoBrush, solidPen(color, 2));
        surface.caption(at + QPointF(10, 16), Phrase::tr("your %1").arg(name), color);
    }
}

} // namespace carom
