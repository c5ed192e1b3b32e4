#include "widgets/debugger/run_data.h"

#include "core/files/csv_text.h"
#include "widgets/canvas/camera.h"

namespace carom {
namespace {

constexpr double mostBins = 30;

template <class Sample>
Curve curveOf(const QString& name, const Series<Sample>* series, const Sample& now, const auto& valueOf) {
    Curve curve{name, {}, valueOf(now)};
    for (std::size_t i = 0; series && i < series->samples().size(); ++i)
        curve.points.push_back({series->timeOf(i), valueOf(series->samples()[i])});
    return curve;
}

const Series<BallState>* statesOf(const Playback& playback, std::size_t ball) {
    if (!playback.tracker()) return nullptr;
    const auto track = std::ranges::find(playback.tracker()->tracks(), ball, &Track::ball);
    return track == playback.tracker()->tracks().end() ? nullptr : &track->states;
}

} // namespace

RunCurves curvesOf(const Document& document, const Playback& playback) {
    const Vec2 gravity = document.settings().gravity;
    const Series<Totals>* series = playback.history() ? &playback.history()->totals() : nullptr;
    const Totals start =
        series ? series->samples().front() : totalsOf(Simulation(sceneOf(document.exercise())), gravity);
    const Totals now = playback.state() ? totalsOf(*playback.state(), gravity) : start;
    const auto lost = [&](const Totals& totals) {
        // Less than this is the rounding of the sums.
        const double loss = start.energy() - totals.energy();
        return std::abs(loss) <= 1e-12 * (totals.kinetic + totals.spin + std::abs(totals.potential)) ? 0 : loss;
    };
    RunCurves curves{
        curveOf(Phrase::tr("kinetic"), series, now, [](const Totals& totals) { return totals.kinetic; }),
        curveOf(Phrase::tr("potential"), series, now, [](const Totals& totals) { return totals.potential; }),
        curveOf(Phrase::tr("lost"), series, now, lost),
        curveOf(Phrase::tr("x"), series, now, [](const Totals& totals) { return totals.momentum.x; }),
        curveOf(Phrase::tr("y"), series, now, [](const Totals& totals) { return totals.momentum.y; })};
    if (playback.hasSpin())
        curves.spin = curveOf(Phrase::tr("spin"), series, now, [](const Totals& totals) { return totals.spin; });
    if (const auto watched = playback.watched()) {
        const auto ball = std::get<Ball>(playback.shapeNow(*watched));
        const BallState state{*watched, ball.center, ball.velocity};
        const Series<BallState>* states = statesOf(playback, *playback.ballIndex(*watched));
        const Vec2 up = unitOr(-gravity, {0, 1});
        curves.height = curveOf(Phrase::tr("height"), states, state,
                                [up](const BallState& sample) { return dot(sample.center, up); });
        curves.speed = curveOf(Phrase::tr("speed"), states, state,
                               [](const BallState& sample) { return length(sample.velocity); });
    }
    return curves;
}

Histogram speedsOf(const Playback& playback) {
    std::vector<double> speeds;
    for (const std::size_t index : playback.balls())
        speeds.push_back(length(motionOf(playback.shapeNow(index))->velocity));
    const double fastest = speeds.empty() ? 0 : std::ranges::max(speeds);
    const double width = fastest > 1e-100 ? RoundStep::atLeast(1.001 * fastest / mostBins).length() : 1;
    Histogram histogram{width, std::vector<std::size_t>(static_cast<std::size_t>(mostBins))};
    for (const double speed : speeds) ++histogram.counts.at(static_cast<std::size_t>(speed / width));
    return histogram;
}

QByteArray curvesCsv(const RunCurves& curves) {
    std::string out = "time,kinetic,potential,lost,momentum x,momentum y,height,speed";
    out += curves.spin ? ",energy of spin\r\n" : "\r\n";
    for (std::size_t i = 0; i < curves.kinetic.points.size(); ++i) {
        const double time = curves.kinetic.points[i].x;
        std::vector cells{csv::cell(time)};
        for (const Curve* curve : {&curves.kinetic, &curves.potential, &curves.lost, &curves.momentumX,
                                   &curves.momentumY, &curves.height, &curves.speed}) {
            const auto point = std::ranges::lower_bound(curve->points, time, {}, &Vec2::x);
            cells.push_back(point != curve->points.end() && point->x == time ? csv::cell(point->y) : "");
        }
        if (curves.spin) cells.push_back(csv::cell(curves.spin->points[i].y));
        out += csv::row(cells);
    }
    return QByteArray::fromStdString(out);
}

QByteArray histogramCsv(const Histogram& histogram) {
    const RoundStep width = RoundStep::atLeast(histogram.binWidth);
    std::string out = "speed from,speed below,balls\r\n";
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin)
        out += csv::row({csv::cell(width.times(static_cast<double>(bin))), csv::cell(width.times(ordinal(bin))),
                         std::to_string(histogram.counts[bin])});
    return QByteArray::fromStdString(out);
}

QByteArray impactsCsv(const Exercise& exercise, const History* history,
                      const std::function<bool(const ImpactNote&)>& wanted) {
    std::string out = csv::byteOrderMark + std::string("number,time,ball,other,x,y\r\n");
    if (history && !history->notes().empty())
        history->forEachImpact(1, history->notes().back().number, [&](const ImpactNote& note) {
            if (wanted(note))
                out += csv::row(
                    {std::to_string(note.number), csv::cell(note.time), csv::cell(exercise.shapes[note.ball].id),
                     csv::cell(exercise.shapes[note.other].id), csv::cell(note.point.x), csv::cell(note.point.y)});
        });
    return QByteArray::fromStdString(out);
}

} // namespace carom
