#include "core/queries/robust/way_out.h"

#include "core/geometry/hull.h"
#include "core/geometry/transform.h"
#include "core/queries/robust/barriers.h"

namespace carom {
namespace {

/// There is a barrier for up to every pair of edges.
constexpr std::size_t mostPairsSearched = 250'000;
constexpr int fanDirections = 8;

/// A slide along the hulls' normal bounds the search. Where that cannot be finished, a fan of slides stands in.
WaysOut search(const Outline& fixed, const auto& moving, Vec2 normal, double tolerance, bool feasible) {
    WaysOut ways{{{normal, exitAlong(fixed, moving, normal, tolerance)}}};
    const auto depth = [&] { return std::max(ways.tried[ways.best].exit->depth, 0.0); };
    const auto add = [&](Vec2 direction, const std::optional<Exit>& exit) {
        if (exit) ways.best = ways.tried.size();
        ways.tried.push_back({direction, exit});
    };
    if (depth() <= slackFor(tolerance)) return ways;
    const LeastMove least = feasible ? leastMove(fixed, moving, tolerance, depth()) : LeastMove{{}, false};
    if (least.exit) add(least.exit->direction, least.exit);
    ways.approximate = !least.certain;
    for (int i = 1; i < fanDirections && ways.approximate; ++i) {
        const Vec2 direction = Transform::turning(360.0 * i / fanDirections).along(normal);
        add(direction, exitAlong(fixed, moving, direction, tolerance, depth()));
    }
    return ways;
}

/// The direction of the least move that parts two hulls.
Vec2 hullNormal(const Points& fixed, const Points& moving) {
    const Points moves = minkowskiDifference(convexHull(fixed), convexHull(moving));
    Vec2 best{1, 0};
    double least = infinity;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Vec2 outward = unitOr(perp(moves[i] - moves[(i + 1) % moves.size()]));
        if (const double depth = dot(moves[i], outward); depth < least) {
            least = depth;
            best = outward;
        }
    }
    return best;
}

} // namespace

WaysOut waysOut(const Outline& fixed, const Outline& moving, double tolerance) {
    const Vec2 normal = hullNormal(fixed.vertices(), moving.vertices());
    if (isConvex(fixed, tolerance) && isConvex(moving, tolerance)) return {.tried = {{normal}}, .searched = false};
    return search(fixed, moving, normal, tolerance,
                  fixed.edges().size() * moving.edges().size() <= mostPairsSearched);
}

WaysOut waysOut(const Outline& fixed, const Circle& moving, double tolerance) {
    return search(fixed, moving, hullNormal(fixed.vertices(), {moving.center}), tolerance, true);
}

} // namespace carom
