#include "core/queries/robust/way_out.h"

#include "core/geometry/hull.h"
#include "core/queries/robust/barriers.h"

namespace carom {
namespace {

// These keep a query on large concave shapes within a few milliseconds.
constexpr std::size_t edgeSlideBudget = 20'000;
constexpr std::size_t mostEdgePairsForBarriers = 40'000;
constexpr int fanDirections = 8;

template <class Moving>
class WayOutSearch {
public:
    WayOutSearch(const Outline& fixed, const Moving& moving, double tolerance)
        : m_fixed(fixed), m_moving(moving), m_tolerance(tolerance) {}

    void attempt(const Slide& slide) {
        const auto same = [&](const Slide& tried) {
            return length(tried.direction - slide.direction) < 1e-14 &&
                   length(tried.nudge - slide.nudge) <= m_tolerance;
        };
        if (std::ranges::any_of(m_ways.tried, same)) return;
        if (const auto exit = exitAlong(m_fixed, m_moving, slide, m_tolerance, m_depth)) {
            m_depth = std::max(exit->depth, 0.0);
            m_ways.best = m_ways.tried.size();
        }
        m_ways.tried.push_back(slide);
    }

    void attemptFan(Vec2 first) {
        for (int i = 0; i < fanDirections; ++i) {
            const Vec2 turn = heading(360.0 * i / fanDirections);
            attempt({turn.x * first + turn.y * perp(first)});
        }
    }

    /// Returns whether every candidate that could have been shorter was tried.
    bool attemptCandidates(std::size_t edgeCount) {
        const std::size_t budget = m_ways.tried.size() + std::max<std::size_t>(edgeSlideBudget / edgeCount, 4);
        for (const Candidate& candidate : candidateMoves(m_fixed, m_moving, m_tolerance, m_depth)) {
            if (candidate.distance >= m_depth - slackFor(m_tolerance)) break;
            if (m_ways.tried.size() >= budget) return false;
            attempt(candidate.slide);
        }
        return true;
    }

    WaysOut take() { return std::move(m_ways); }

private:
    const Outline& m_fixed;
    const Moving& m_moving;
    double m_tolerance;
    double m_depth = infinity;
    WaysOut m_ways;
};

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
    if (isConvex(fixed, tolerance) && isConvex(moving, tolerance)) return {{Slide{normal}}};
    WayOutSearch search(fixed, moving, tolerance);
    search.attempt({normal});
    const std::size_t fixedEdges = fixed.edges().size();
    const std::size_t movingEdges = moving.edges().size();
    if (fixedEdges * movingEdges > mostEdgePairsForBarriers || !search.attemptCandidates(fixedEdges + movingEdges))
        search.attemptFan(normal);
    return search.take();
}

WaysOut waysOut(const Outline& fixed, const Circle& moving, double tolerance) {
    const Vec2 normal = hullNormal(fixed.vertices(), {moving.center});
    WayOutSearch search(fixed, moving, tolerance);
    search.attempt({normal});
    if (!search.attemptCandidates(fixed.edges().size())) search.attemptFan(normal);
    return search.take();
}

} // namespace carom
