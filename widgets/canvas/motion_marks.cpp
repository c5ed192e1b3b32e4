#include "widgets/canvas/motion_marks.h"

#include "core/simulation/drive.h"

namespace carom {
namespace {

/// An endless spin's arc in degrees, and the spin that has half of that.
constexpr double widestSpinArc = 178;
constexpr double middlingSpin = 4;
constexpr std::size_t mostDrivesMarked = 200;

double degreesFor(double spin) {
    return widestSpinArc * spin / (std::abs(spin) + middlingSpin);
}

void paintStart(const Surface& surface, const Body& body, double seconds) {
    const Camera& camera = surface.camera();
    const QPen pen = solidPen(surface.theme().quietInk, 1.4);
    const auto own = motionOf(body.shape);
    const Vec2 velocity = own ? own->velocity : body.drive.velocity;
    const double spin = own ? own->spin : body.drive.spin;
    const SpinArc arc = SpinArc::of(body, camera.pixel());
    surface.arrow({camera.toScreen(arc.center), camera.toScreen(arc.center + seconds * velocity)}, pen);
    if (spin == 0) return;
    constexpr int pieces = 24;
    QPolygonF path;
    for (int i = 0; i <= pieces; ++i)
        path << camera.toScreen(arc.center + arc.radius * heading(90 + degreesFor(spin) * i / pieces));
    surface.lines(linesThrough(path), pen);
    surface.arrowhead({path.back() - 14 * directionOf(path.back() - path[pieces - 1]), path.back()}, pen);
}

/// Chevrons along the edges that face the way, pointing as a ball may pass.
void paintOneWay(const Surface& surface, const Shape& shape, Vec2 way) {
    const Camera& camera = surface.camera();
    const QPointF up = 4 * directionOf(camera.along(way));
    QList<QLineF> lines;
    for (const Segment& edge :
         discOf(shape) ? std::vector{Segment{discOf(shape)->center, discOf(shape)->center}} : edgesOf(shape)) {
        if (edge.from != edge.to && std::abs(cross(unitOr(edge.to - edge.from), unitOr(way))) < 0.1) continue;
        const auto shown = clipped({camera.toScreen(edge.from), camera.toScreen(edge.to)}, camera.frame());
        const int count = shown ? std::max(1, static_cast<int>(shown->length() / 36)) : 0;
        for (int i = 0; i < count; ++i) {
            const QPointF tip = shown->pointAt((i + 0.5) / count) - up;
            for (const double side : {-1, 1}) lines << QLineF(tip, tip - up + side * quarterTurn(up));
        }
    }
    surface.lines(lines, solidPen(surface.theme().quietInk, 1.2));
}

void paintTurning(const Surface& surface, const Workbench& workbench) {
    const Playback& playback = workbench.playback();
    const Camera& camera = surface.camera();
    QList<QLineF> spokes;
    for (std::size_t i = 0; i < playback.balls().size(); ++i) {
        const NamedShape& named = workbench.document().shapes()[playback.balls()[i]];
        const Circle disc = *discOf(named.shape);
        if (named.style.hidden || disc.radius < 3.5 * camera.pixel()) continue;
        const BallState now = playback.state() ? playback.state()->ball(i) : BallState{.center = disc.center};
        const Vec2 arm = (disc.radius - camera.pixel()) * perp({std::cos(now.angle), std::sin(now.angle)});
        spokes << QLineF(camera.toScreen(now.center), camera.toScreen(now.center + arm));
    }
    surface.lines(spokes, solidPen(withAlpha(surface.theme().ink, 170), 1));
}

} // namespace

SpinArc SpinArc::of(const Body& body, double pixel) {
    const auto disc = discOf(body.shape);
    return moves(body.shape) ? SpinArc{disc->center, disc->radius + 26 * pixel}
                             : SpinArc{pivotOf(body), 40 * pixel};
}

Vec2 SpinArc::tipFor(double spin) const {
    return center + radius * heading(90 + degreesFor(spin));
}

double SpinArc::spinTowards(Vec2 point) const {
    const Vec2 arm = point - center;
    const double degrees = std::clamp(atan2Degrees(-arm.x, arm.y), 4 - widestSpinArc, widestSpinArc - 4);
    return middlingSpin * degrees / (widestSpinArc - std::abs(degrees));
}

void paintMotion(const Surface& surface, const Workbench& workbench, double seconds) {
    const Playback& playback = workbench.playback();
    const Document& document = workbench.document();
    if (playback.hasSpin()) paintTurning(surface, workbench);
    for (std::size_t marked = 0; const std::size_t index : playback.driven()) {
        const NamedShape& home = document.shapes()[index];
        if (home.style.hidden || playback.isGone(index) || (!home.drive.moves() && !home.drive.oneWay)) continue;
        if (++marked > mostDrivesMarked) break;
        const NamedShape now = playback.bodyNow(index);
        if (now.drive.oneWay) paintOneWay(surface, now.shape, *now.drive.oneWay);
        if (now.drive.spin != 0)
            surface.dot(surface.camera().toScreen(pivotOf(now)), 3, surface.theme().paper,
                        solidPen(surface.theme().quietInk, 1.4));
        if (!playback.state()) paintStart(surface, now, seconds);
    }
    if (playback.state()) return;
    for (const std::size_t index : playback.balls())
        if ((playback.balls().size() <= Playback::fewBalls ||
             (document.selection().size() == 1 && document.isSelected(index))) &&
            !document.shapes()[index].style.hidden)
            paintStart(surface, document.shapes()[index], seconds);
}

} // namespace carom
