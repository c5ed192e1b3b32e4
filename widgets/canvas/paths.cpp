#include "widgets/canvas/paths.h"

#include <ranges>

namespace carom {
namespace {

constexpr double trailSeconds = 12;
constexpr std::ptrdiff_t mostKnotsShown = 3000;
constexpr std::size_t naiveStepsShown = 180;

auto shownKnots(const Track& track, const Playback& playback) {
    const auto trailCount = std::ssize(playback.tracker()->tracks());
    const auto last = std::ranges::upper_bound(track.knots, playback.time(), {}, &Knot::time);
    const auto first =
        std::ranges::lower_bound(track.knots.begin(), last, playback.time() - trailSeconds, {}, &Knot::time);
    return std::ranges::subrange(last - std::min(last - first, mostKnotsShown / trailCount), last);
}

double radiusOf(const Workbench& workbench, std::size_t ball) {
    return discOf(workbench.document().shapes()[workbench.playback().balls()[ball]].shape)->radius;
}

} // namespace

void paintTrails(const Surface& surface, const Playback& playback) {
    if (!playback.state() || !playback.tracker()) return;
    const Camera& camera = surface.camera();
    const QColor color = surface.theme().orange;
    for (const Track& track : playback.tracker()->tracks()) {
        const auto knots = shownKnots(track, playback);
        QPolygonF path;
        for (const Knot& knot : knots) path << camera.toScreen(knot.center);
        if (!playback.busy()) path << camera.toScreen(playback.state()->ball(track.ball).center);
        constexpr qsizetype shades = 6;
        for (qsizetype shade = 0; shade < shades; ++shade) {
            const qsizetype from = (path.size() - 1) * shade / shades;
            const qsizetype to = (path.size() - 1) * (shade + 1) / shades;
            if (to > from)
                surface.lines(
                    linesThrough(path.mid(from, to - from + 1)),
                    QPen(withAlpha(color, 55 + 22 * static_cast<int>(shade)), 1.4, Qt::SolidLine, Qt::FlatCap));
        }
        for (const Knot& knot : knots) {
            if (knot.impact == 0 || knot.impact > playback.impactCount()) continue;
            surface.line({camera.toScreen(knot.center), camera.toScreen(knot.contact)},
                         solidPen(withAlpha(color, 70), 1));
            surface.dot(camera.toScreen(knot.contact), 3, color);
        }
    }
}

std::optional<std::size_t> trailImpactAt(const Playback& playback, const Camera& camera, QPointF point) {
    if (!playback.state() || !playback.tracker()) return std::nullopt;
    std::optional<std::size_t> nearest;
    double least = 8;
    for (const Track& track : playback.tracker()->tracks()) {
        for (const Knot& knot : shownKnots(track, playback)) {
            const double distance = std::min(lengthOf(camera.toScreen(knot.center) - point),
                                             lengthOf(camera.toScreen(knot.contact) - point));
            if (knot.impact == 0 || distance > least) continue;
            least = distance;
            nearest = knot.impact;
        }
    }
    return nearest;
}

void paintForecast(const Surface& surface, const Workbench& workbench, const std::vector<Track>& tracks) {
    const QPen pen = dashedPen(withAlpha(surface.theme().orange, 130), 1.2);
    for (const Track& track : tracks) {
        QPolygonF path;
        for (const Knot& knot : track.knots) {
            path << surface.camera().toScreen(knot.center);
            if (knot.impact != 0)
                surface.shape(Circle{knot.center, radiusOf(workbench, track.ball)}, solidPen(pen.color(), 1));
        }
        surface.lines(linesThrough(path), pen);
    }
}

void paintNaive(const Surface& surface, const Workbench& workbench, const Comparison& comparison) {
    const Camera& camera = surface.camera();
    const QColor color = surface.theme().purple;
    const Playback& playback = workbench.playback();
    // At the start it shows the way to the last parting; during a run, the latest steps.
    const double ahead =
        comparison.partings.empty() ? comparison.duration : comparison.partings.back().time + 12 * comparison.step;
    const double step = std::floor(
        (playback.state() ? playback.time() : std::min(ahead, comparison.duration)) / comparison.step + 1e-6);
    for (std::size_t ball = 0; ball < comparison.paths.size(); ++ball) {
        const Points& path = comparison.paths[ball];
        if (step >= static_cast<double>(path.size())) continue;
        const auto last = static_cast<std::size_t>(step);
        const std::size_t firstDotted = last - std::min(last, naiveStepsShown / (1 + comparison.paths.size() / 4));
        const std::size_t first = playback.state() || comparison.paths.size() > 3 ? firstDotted : 0;
        QPolygonF steps;
        for (std::size_t i = first; i <= last; ++i) steps << camera.toScreen(path[i]);
        surface.lines(linesThrough(steps), solidPen(withAlpha(color, 110), 1.2));
        for (auto i = static_cast<qsizetype>(firstDotted - first) + 1; i < steps.size(); ++i)
            if (lengthOf(steps[i] - steps[i - 1]) > 5) surface.dot(steps[i], 1.8, color);
        if (playback.state())
            surface.shape(Circle{path[last], radiusOf(workbench, ball)}, dashedPen(color, 1.8),
                          withAlpha(color, 25));
    }
    for (const Parting& parting : comparison.partings) {
        const QPointF at = camera.toScreen(parting.at);
        for (const QPointF arm : {QPointF(6, 6), QPointF(6, -6)})
            surface.line({at - arm, at + arm}, solidPen(surface.theme().red, 2.5));
        surface.caption(at + QPointF(10, parting.kind ? -14 : 14),
                        Phrase::tr("%1 at %2 s").arg(nameOf(parting), numberText(parting.time)),
                        surface.theme().red);
    }
}

Legend naiveLegend() {
    const auto sample = [](const Surface& surface, QPointF at) {
        surface.dot(at, 6.5, withAlpha(surface.theme().purple, 25), dashedPen(surface.theme().purple, 1.8));
    };
    return {{sample, Phrase::tr("The naive simulator’s path")}};
}

QString nameOf(const Parting& parting) {
    return parting.kind ? GameReport::nameOf(*parting.kind) : Phrase::tr("Drifted");
}

} // namespace carom
