#include "core/casts/search.h"

#include <ranges>

namespace carom {
namespace {

/// A slide round a finely cut bowl takes a round for each edge.
constexpr std::size_t mostRounds = 10'000;
/// In tolerances: how clear of a wall something with no inside slides, and the least advance that counts as one.
constexpr double slidingClearance = 8;
constexpr double leastAdvance = 100;

void forEachStop(const PieceTree& tree, const Stride& stride, const double& limit, const auto& visit) {
    forEachCandidate(tree, stride, limit, [&](const Probe& probe) {
        if (const auto arrival = NarrowPhase(silent, stride, probe)()) visit(Stop{probe, *arrival});
    });
}

bool isCutting(const Stop& stop) {
    return stop.probe.kind == Probe::Kind::Cutting;
}

/// Of stops at the same moment, that of the earlier obstacle comes first, whatever the tree's order.
auto rankOf(const Stop& stop) {
    return std::tuple(stop.arrival.t, !isCutting(stop), stop.probe.piece.body, stop.probe.piece.edgeIndex);
}

struct Earliest {
    std::optional<Stop> stop;
    double limit = 1;  ///< Hits up to this fraction tie with it.
    bool tied = false; ///< One of those may have another normal.
};

bool sameNormal(const Stop& a, const Stop& b) {
    return magnitude(a.arrival.normal - b.arrival.normal) < 1e-9;
}

Earliest earliestStop(const PieceTree& tree, const Stride& stride) {
    Earliest best;
    const double size = magnitude(stride.move);
    forEachStop(tree, stride, best.limit, [&](const Stop& stop) {
        if (stop.arrival.t > best.limit) return;
        const double window = size > 0 ? 4 * stride.tolerance(stop.probe.piece) / size : 0;
        const bool alone = !best.stop || stop.arrival.t + window < best.stop->arrival.t;
        best.tied = stop.arrival.twoNormals || (!alone && (best.tied || !sameNormal(stop, *best.stop)));
        if (best.stop && rankOf(*best.stop) <= rankOf(stop)) return;
        best.stop = stop;
        best.limit = std::min(stop.arrival.t + window, 1.0);
    });
    return best;
}

Stride strideAfter(const Stride& stride, const Stop& stop) {
    double t = stop.arrival.t;
    if (!stride.mover.solid()) {
        // On the wall it would belong to neither side, so it stops just short.
        const double closing = std::abs(dot(stride.move, stop.arrival.normal));
        const double clearance = slidingClearance * stride.tolerance(stop.probe.piece);
        t = closing * t > clearance ? t - clearance / closing : 0;
        if (closing < 1e-6 * length(stride.move) && stop.arrival.t > 0)
            t = std::max(0.0, stop.arrival.t - 1e6 * clearance / length(stride.move));
    }
    return {stride.mover, slideOn(silent, stride.move, stop.arrival), stride.shift + t * stride.move, false};
}

/// The length of the slide that a stop leads to, or −1 where that is blocked at once.
double promiseOf(const PieceTree& tree, const Stride& stride, const Stop& stop) {
    const Stride next = strideAfter(stride, stop);
    const double rest = length(next.move);
    const double least = leastAdvance * stride.tolerance(stop.probe.piece);
    if (rest <= least) return 0;
    const std::optional<Stop> ahead = earliestStop(tree, next).stop;
    return ahead && ahead->arrival.t * rest <= std::max(least, 1e-9 * rest) ? -1 : rest;
}

/// One for each normal.
std::vector<Stop> tiedStops(const PieceTree& tree, const Stride& stride, double limit) {
    std::vector<Stop> stops;
    forEachStop(tree, stride, limit, [&](Stop stop) {
        if (stop.arrival.t > limit) return;
        stops.push_back(stop);
        stop.probe.secondNormal = true;
        if (stop.arrival.twoNormals) stops.push_back({stop.probe, *NarrowPhase(silent, stride, stop.probe)()});
    });
    std::ranges::stable_sort(stops, {}, [](const Stop& stop) {
        return std::tuple(stop.arrival.twoNormals, stop.probe.piece.body, stop.probe.piece.edgeIndex);
    });
    constexpr std::size_t mostNormals = 16;
    std::vector<Stop> distinct;
    for (const Stop& stop : stops)
        if (distinct.size() < mostNormals &&
            std::ranges::none_of(distinct, [&](const Stop& other) { return sameNormal(stop, other); }))
            distinct.push_back(stop);
    return distinct;
}

/// In a sharp corner, stopping short of one wall can leave a shape with no inside touching the other, through
/// which its next move would pass. So it goes back along its path until it touches nothing.
Vec2 lastClearPlace(const PieceTree& tree, const Journey& journey) {
    const Mover& mover = journey.rounds[0].stride.mover;
    const auto isClear = [&](Vec2 shift) { return !earliestStop(tree, {mover, {}, shift, false}).stop; };
    Vec2 end = journey.moved;
    if (isClear(end)) return end;
    double back = touchingFraction * std::max(magnitude(mover.bounds()), magnitude(end));
    for (const Journey::Lap& round : journey.rounds | std::views::reverse) {
        const Vec2 path = end - round.stride.shift;
        while ((back *= 2) < length(path) && back > 0)
            if (const Vec2 shift = end - back * unitOr(path); isClear(shift)) return shift;
        end = round.stride.shift;
        if (isClear(end)) return end;
    }
    return journey.moved;
}

Journey roundsOf(const PieceTree& tree, Stride stride) {
    using enum Journey::End;
    Journey journey;
    std::optional<Vec2> lastNormal;
    while (true) {
        const std::optional<Stop> stop = firstStop(tree, stride);
        journey.rounds.push_back({stride, stop});
        if (!stop) {
            journey.moved = stride.shift + stride.move;
            return journey;
        }
        const Stride next = strideAfter(stride, *stop);
        const double tolerance = stride.tolerance(stop->probe.piece);
        const bool advanced = length(next.shift - stride.shift) > leastAdvance * tolerance;
        const bool closing = dot(stride.move, stop->arrival.normal) < -1e-9 * length(stride.move);
        journey.moved = next.shift;
        journey.end = stop->probe.atStart() || (!advanced && !closing)             ? Held
                      : length(next.move) <= tolerance                             ? Spent
                      : stop->probe.inside                                         ? Curved
                      : !advanced && lastNormal && dot(next.move, *lastNormal) < 0 ? Wedged
                      : journey.rounds.size() == mostRounds                        ? TooLong
                                                                                   : Arrived;
        if (journey.end != Arrived) return journey;
        lastNormal = stop->arrival.normal;
        stride = next;
    }
}

} // namespace

std::optional<Stop> firstStop(const PieceTree& tree, const Stride& stride) {
    Earliest best = earliestStop(tree, stride);
    if (!best.stop || !best.tied || best.stop->probe.atStart()) return best.stop;
    const double earliest = best.stop->arrival.t;
    double most = -infinity;
    for (const Stop& stop : tiedStops(tree, stride, std::max(best.limit, earliest)))
        if (const double promise = promiseOf(tree, stride, stop); promise > most + 1e-9 * std::abs(promise))
            std::tie(most, best.stop) = std::pair(promise, stop);
    return best.stop;
}

Journey journeyOf(const PieceTree& tree, const Stride& stride) {
    Journey journey = roundsOf(tree, stride);
    if (!stride.mover.solid()) journey.moved = lastClearPlace(tree, journey);
    return journey;
}

Cast castOf(const Stride& stride, const std::optional<Stop>& stop) {
    if (!stop) return {{}, false, stride.move, {}};
    return {stop->hit(), isCutting(*stop), stop->arrival.t * stride.move + Vec2{}, {}};
}

Cast castOf(const Journey& journey) {
    Cast cast = castOf(journey.rounds[0].stride, journey.rounds[0].stop);
    cast.moved = journey.moved;
    for (const Journey::Lap& round : journey.rounds)
        if (round.stop) cast.hits.push_back(round.stop->hit());
    return cast;
}

Obstacles::Obstacles(std::span<const Shape> shapes, std::span<const std::size_t> numbers)
    : m_tree(std::make_shared<const PieceTree>(shapes, numbers)) {}

Cast cast(const Shape& shape, Vec2 move, const Obstacles& obstacles) {
    const Stride stride{Mover(shape), move};
    return castOf(stride, firstStop(obstacles.tree(), stride));
}

Cast moveAndSlide(const Shape& shape, Vec2 move, const Obstacles& obstacles) {
    return castOf(journeyOf(obstacles.tree(), {Mover(shape), move}));
}

} // namespace carom
