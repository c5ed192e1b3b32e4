#include "core/casts/cast_working.h"

#include "core/casts/usual_ways.h"

namespace carom {
namespace {

constexpr Stage inTheWayStage{Text::tr("What is in the way")};
constexpr Stage slideStage{Text::tr("The slide")};
constexpr Stage usualWaysStage{Text::tr("The usual ways"), {Role::WrongAnswer}};

constexpr std::size_t mostProbesListed = 200;
constexpr std::size_t mostGhosts = 12;
/// Exact forms take time with the square of the rounds.
constexpr std::size_t mostRoundsCarried{32};

Text labelOf(const Stride& stride, const Probe& probe) {
    using enum Probe::Kind;
    const double theirs = ordinal(probe.piece.edgeIndex);
    const double own = ordinal(probe.edge);
    const bool rim = probe.piece.form == Piece::Form::Rim;
    const bool start = probe.part == Probe::Part::Start;
    if (probe.kind == Slabs) return Text::tr("by slabs");
    if (probe.kind == Backwards)
        return rim ? Text::tr("its rim, backwards against side %1").arg(own)
                   : (start ? Text::tr("start of edge %1, backwards against side %2")
                            : Text::tr("end of edge %1, backwards against side %2"))
                         .arg(theirs)
                         .arg(own);
    if (probe.kind == Vertex && !stride.mover.isPoint()) {
        const double vertex = start ? own : own + 1;
        return rim ? Text::tr("its rim, by the ray from vertex %1").arg(vertex)
                   : Text::tr("edge %1, by the ray from vertex %2").arg(theirs).arg(vertex);
    }
    if (rim) return Text::tr("its rim");
    if (probe.kind != Ball || probe.part == Probe::Part::Face) return Text::tr("edge %1").arg(theirs);
    return (start ? Text::tr("start of edge %1") : Text::tr("end of edge %1")).arg(theirs);
}

/// The tests that the broad phase lets through, in the obstacles' order; of very many, those reached first.
std::vector<Probe> probesOf(const PieceTree& tree, const Stride& stride, const std::optional<Stop>& stop) {
    std::vector<Probe> probes;
    double limit = 1;
    forEachCandidate(tree, stride, limit, [&](const Probe& probe) {
        if (probes.size() < mostProbesListed)
            probes.push_back(probe);
        else
            limit = -1;
    });
    if (stop) {
        Probe plain = stop->probe;
        plain.secondNormal = false;
        const auto listed = std::ranges::find(probes, plain);
        (listed == probes.end() ? probes.emplace_back() : *listed) = stop->probe;
    }
    std::ranges::stable_sort(probes, {},
                             [](const Probe& probe) { return std::pair(probe.piece.body, probe.piece.edgeIndex); });
    return probes;
}

/// Of misses, the one that is worth reading: a face or a box, nearest to the middle's path.
std::size_t nearestMiss(const Stride& stride, const std::vector<Probe>& probes) {
    const Vec2 middle = stride.bounds().center();
    const auto remoteness = [&](const Probe& probe) {
        const Segment path{middle, middle + stride.move};
        const Segment& edge = probe.piece.edge;
        return std::min({approach(path, edge.from).distance, approach(path, edge.to).distance,
                         approach(edge, path.to).distance}) -
               probe.piece.radius;
    };
    return static_cast<std::size_t>(std::ranges::min_element(probes, {}, remoteness) - probes.begin());
}

std::optional<Arrival<Recorder>> recordSearch(Recorder& trace, const PieceTree& tree, const Journey::Lap& round,
                                              const ExpressionPtr& move) {
    const Stride& stride = round.stride;
    const auto probes = std::make_shared<const std::vector<Probe>>(probesOf(tree, stride, round.stop));
    if (trace.guard("clear", Text::tr("Is the box that it sweeps clear of every outline?"), probes->empty(),
                    Text::tr("yes: nothing is near")))
        return std::nullopt;
    const std::size_t deciding =
        round.stop ? static_cast<std::size_t>(std::ranges::find(*probes, round.stop->probe) - probes->begin())
                   : nearestMiss(stride, *probes);
    trace.let("test",
              round.stop ? Text::tr("Try what lies in the box that it sweeps: the earliest hit wins")
                         : Text::tr("Try what lies in the box that it sweeps: all miss, and this is the nearest"),
              ordinal(deciding));
    const auto work = [=](auto& row, std::size_t i) {
        const Quantity name(move->name.c_str(), move->meaning.role);
        auto arrival = NarrowPhase(row, stride, (*probes)[i], name)();
        if (arrival)
            row.draw(named::time, [&] {
                return mark::Ghost{Polyline{
                    {valueOf(arrival->point) - valueOf(arrival->t) * stride.move, valueOf(arrival->point)}}};
            });
        return arrival;
    };
    return trace.decidingRow(probes->size(), deciding, work, [=](std::size_t i, const auto& arrival) {
        const Probe& probe = (*probes)[i];
        return RowHeading{labelOf(stride, probe),
                          arrival ? Text::tr("hit at t = %1").arg(beyond(arrival->t, 1e-10)) : Text::tr("not hit"),
                          probe.piece.form == Piece::Form::Edge ? std::optional(probe.piece.edge) : std::nullopt,
                          probe.piece.body};
    });
}

/// One round of a slide. Returns how far the shape has come.
VectorTerm recordRound(Recorder& trace, const Journey& journey, std::size_t index, const VectorTerm& move,
                       const std::optional<Arrival<Recorder>>& arrival) {
    const VectorTerm step = arrival ? arrival->t * move : move;
    const VectorTerm moved = trace.let(
        named::shift,
        arrival ? Text::tr("Move up to the hit") : Text::tr("Nothing stops it, so it makes this whole move"),
        index == 0 ? step : trace.known(named::shift, journey.rounds[index].stride.shift) + step);
    const bool last = index + 1 == journey.rounds.size();
    if (arrival && (!last || journey.end != Journey::End::Held)) slideOn(trace, move, *arrival);
    const std::array reasons{Text(),
                             Text::tr("yes: nothing is left of the move"),
                             Text::tr("yes: that heads into the last wall, so the two leave no way forward"),
                             Text::tr("yes: inside a circle, every straight move along the rim heads into it"),
                             Text::tr("yes: it is held where it is"),
                             Text::tr("yes: that is as many rounds as a slide may take")};
    trace.guard("stops", Text::tr("Does the slide end here?"), last && arrival,
                reasons.at(static_cast<std::size_t>(journey.end)));
    return moved;
}

Text vectorIn(const Text& text, Vec2 vector, double scale) {
    const double noise = 1000 * touchingFraction * scale;
    return text.arg(beyond(vector.x, noise)).arg(beyond(vector.y, noise));
}

double sizeOf(const Stride& stride) {
    return std::max(magnitude(stride.bounds()), magnitude(stride.move));
}

VectorTerm recordLaterRounds(Recorder& trace, const Obstacles& obstacles,
                             const std::shared_ptr<const Journey>& journey) {
    const std::size_t count = journey->rounds.size() - 1;
    trace.let("rounds", Text::tr("Go on in the same way with that move, round by round"), ordinal(count));
    const auto heading = [journey](std::size_t i) {
        const auto& [stride, stop] = journey->rounds[i + 1];
        const Text outcome = stop ? Text::tr("(%1, %2) is stopped at t = %3") : Text::tr("(%1, %2) is free");
        return RowHeading{Text::tr("round %1").arg(ordinal(i + 1)),
                          stop ? vectorIn(outcome, stride.move, sizeOf(stride)).arg(beyond(stop->arrival.t, 1e-9))
                               : vectorIn(outcome, stride.move, sizeOf(stride)),
                          {},
                          stop ? std::optional(stop->probe.piece.body) : std::nullopt};
    };
    const auto open = [journey, obstacles, blank = trace.forRow()](std::size_t i) {
        Recorder row = blank;
        const Journey::Lap& round = journey->rounds[i + 1];
        const VectorTerm move = row.let({"m'", named::move.meaning.role}, Text::tr("This round's move"),
                                        row.known("next", round.stride.move));
        row.arrow(move, round.stride.bounds().center());
        recordRound(row, *journey, i + 1, move, recordSearch(row, obstacles.tree(), round, move.expression()));
        return row.take();
    };
    trace.attach({count, {}, heading, open, count <= mostRoundsCarried});

    // As the last round worked it out, without the clearance that a shape with no inside keeps.
    const auto& [stride, stop] = journey->rounds.back();
    const Vec2 end = stride.shift + (stop ? stop->arrival.t * stride.move : stride.move);
    return trace.known(named::shift, end);
}

Section sectionOf(Recorder row, const UsualWay& way, const Shape& shape) {
    const Vec2 middle = boundsOf(shape).center();
    constexpr Quantity place{"q", Role::WrongAnswer, nullptr, Dimension::Length};
    std::vector<Vec2> before{{}};
    for (const UsualWay::Act& act : way.acts) before.push_back(before.back() + act.amount * act.direction);
    row.let("acts", Text::tr("What this way does, in order"), static_cast<double>(way.acts.size()));
    row.draw(place, mark::Ghost{translated(shape, way.moved)});
    Polyline path;
    for (const Vec2 shift : before) path.points.push_back(middle + shift);
    row.draw(place, mark::Ghost{path});
    row.rows(
        way.acts.size(),
        [=](auto& act, std::size_t i) {
            const auto step = act.given("s", way.acts[i].amount) * act.given("d", way.acts[i].direction);
            const auto now =
                act.let(place, Text::tr("How far it has come"), i == 0 ? step : act.given("q_0", before[i]) + step);
            act.draw(now, [&] { return mark::Ghost{translated(shape, valueOf(now))}; });
            return valueOf(now);
        },
        [=](std::size_t i, Vec2 now) {
            const UsualWay::Act& act = way.acts[i];
            return RowHeading{act.label,
                              act.fault.empty() ? vectorIn(Text::tr("now at (%1, %2)"), now, magnitude(shape))
                                                : act.fault,
                              {},
                              act.body};
        });
    return row.take();
}

void recordUsualWays(Recorder& trace, const PieceTree& tree, const Shape& shape, const Journey& journey) {
    trace.stage(usualWaysStage);
    const std::vector<UsualWay> ways = usualWays(tree, shape, journey);
    const auto wrong = std::ranges::count_if(ways, [](const UsualWay& way) { return way.parting.has_value(); });
    trace.let({"wrong", Role::WrongAnswer}, Text::tr("How many of the usual ways end somewhere else"),
              static_cast<double>(wrong));
    for (const UsualWay& way : ways)
        if (way.parting) trace.draw({"wrong", Role::WrongAnswer}, mark::Ghost{translated(shape, way.moved)});
    trace.attach(
        {ways.size(),
         {},
         [ways](std::size_t i) {
             const UsualWay& way = ways[i];
             return RowHeading{way.name,
                               way.parting ? way.acts[*way.parting].fault : Text::tr("the same result here")};
         },
         [ways, shape, blank = trace.forRow()](std::size_t i) { return sectionOf(blank, ways[i], shape); }});
}

/// The two points of the shape that lie furthest to each side of the move.
std::array<Vec2, 2> flanksOf(const Shape& shape, Vec2 move) {
    const Vec2 side = unitOr(perp(move));
    if (const auto disc = discOf(shape))
        return {disc->center - disc->radius * side, disc->center + disc->radius * side};
    const auto [least, most] =
        std::ranges::minmax(verticesOf(shape), {}, [&](Vec2 vertex) { return dot(vertex, side); });
    return {least, most};
}

std::vector<Mark> figureOf(const Shape& shape, const Journey& journey) {
    std::vector<Mark> figure;
    const auto add = [&](Mark::Figure part, Role role) {
        figure.push_back({{}, std::move(part), {role}, {}, Mark::Manner::Unlabelled});
    };
    Polyline rest;
    for (std::size_t i = 0; i < journey.rounds.size(); ++i) {
        const auto& [stride, stop] = journey.rounds[i];
        const Vec2 end = i + 1 < journey.rounds.size() ? journey.rounds[i + 1].stride.shift : journey.moved;
        if (i >= mostGhosts) rest.points.push_back(boundsOf(shape).center() + end);
        if (i >= mostGhosts && i + 1 < journey.rounds.size()) continue;
        for (const Vec2 flank : flanksOf(shape, stride.move))
            add(mark::Ghost{Segment{flank + stride.shift, flank + end}}, Role::Rebound);
        if (!stride.mover.isPoint()) add(mark::Ghost{translated(shape, end)}, Role::Rebound);
        if (!stop) continue;
        add(mark::Dot{stop->arrival.point}, Role::Point);
        add(mark::Pointer{stop->arrival.point, stop->arrival.normal, 2}, Role::Normal);
    }
    if (rest.points.size() > 1) add(mark::Ghost{rest}, Role::Rebound);
    return figure;
}

ExplainedCast explainWith(const Shape& shape, Vec2 move, const Obstacles& obstacles, AfterHit after) {
    Recorder trace(sceneScaleOf(shape, move, after));
    const VectorTerm m = trace.given(named::move, move);
    trace.arrow(m, boundsOf(shape).center());
    RecordedCast recorded = recordCast(trace, shape, m, obstacles, after);
    const Cast& cast = recorded.cast;
    const double size = std::max(magnitude(shape), magnitude(move));
    Derivation derivation{trace.take(), cast.hit.has_value(),
                          cast.startsCutting ? Text::tr("It starts with an outline inside it.")
                          : cast.hit ? vectorIn(Text::tr("It hits at (%1, %2), at t = %3."), cast.hit->point, size)
                                           .arg(beyond(cast.hit->t, 1e-10))
                                     : Text::tr("It hits nothing."),
                          vectorIn(Text::tr("It moves by (%1, %2)."), cast.moved, size)};
    std::ranges::move(recorded.figure, std::back_inserter(derivation.section.marks));
    return {cast, std::move(derivation)};
}

} // namespace

SceneScale sceneScaleOf(const Shape& shape, Vec2 move, AfterHit after) {
    // The clearance with which a shape with no inside slides is not worth showing.
    const double allowance = after == AfterHit::Slide && !Mover(shape).solid() ? 500 : 1;
    return {allowance * std::max(magnitude(shape), magnitude(move)), magnitude(move)};
}

RecordedCast recordCast(Recorder& trace, const Shape& shape, const VectorTerm& move, const Obstacles& obstacles,
                        AfterHit after) {
    const bool slides = after == AfterHit::Slide;
    const PieceTree& tree = obstacles.tree();
    const Stride start{Mover(shape), valueOf(move)};
    const auto journey =
        std::make_shared<Journey>(slides ? journeyOf(tree, start) : Journey{{{start, firstStop(tree, start)}}});
    const Cast cast = slides ? castOf(*journey) : castOf(start, journey->rounds[0].stop);
    journey->moved = cast.moved;

    trace.plan({&inTheWayStage, &stage::when, &stage::where, slides ? &slideStage : nullptr,
                slides ? &usualWaysStage : nullptr});
    RecordedCast recorded{cast, recordSearch(trace, tree, journey->rounds[0], move.expression()), move,
                          figureOf(shape, *journey)};
    if (!slides) {
        trace.stage(stage::where);
        recorded.moved =
            trace.let(named::shift, Text::tr("How far it gets"), recorded.first ? recorded.first->t * move : move);
        return recorded;
    }
    trace.stage(slideStage);
    recorded.moved = recordRound(trace, *journey, 0, move, recorded.first);
    if (journey->rounds.size() > 1) recorded.moved = recordLaterRounds(trace, obstacles, journey);
    recorded.moved = trace.let({"total", Role::Rebound, nullptr, Dimension::Length},
                               Text::tr("How far it gets in all"), recorded.moved);
    recordUsualWays(trace, tree, shape, *journey);
    return recorded;
}

ExplainedCast explainCast(const Shape& shape, Vec2 move, const Obstacles& obstacles) {
    return explainWith(shape, move, obstacles, AfterHit::Stop);
}

ExplainedCast explainSlide(const Shape& shape, Vec2 move, const Obstacles& obstacles) {
    return explainWith(shape, move, obstacles, AfterHit::Slide);
}

} // namespace carom
