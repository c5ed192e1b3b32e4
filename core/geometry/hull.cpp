#include "core/geometry/hull.h"

namespace carom {
namespace {

bool byXThenY(Vec2 a, Vec2 b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

Vec2 edgeOf(const Points& ring, std::size_t i) {
    return ring[(i + 1) % ring.size()] - ring[i];
}

/// The order of a hull's edges by direction, from its leftmost point.
bool comesFirst(Vec2 d, Vec2 e) {
    const bool dRightward = byXThenY({}, d);
    return dRightward != byXThenY({}, e) ? dRightward : cross(d, e) >= 0;
}

double perimeter(const Points& ring) {
    double sum = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) sum += length(edgeOf(ring, i));
    return sum;
}

double area(const Points& ring) {
    return std::abs(signedArea(ring));
}

} // namespace

double signedArea(const Points& ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

// Andrew's monotone chain.
Points convexHull(Points points) {
    std::ranges::sort(points, byXThenY);
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 3) return points;
    Points hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Points flattenedIfThin(Points hull, double tolerance) {
    if (hull.size() < 3 || area(hull) > tolerance * perimeter(hull) / 2) return hull;
    const auto furthestFrom = [&](Vec2 from) {
        return std::ranges::max(hull, {}, [&](Vec2 p) { return length(p - from); });
    };
    const Vec2 end = furthestFrom(hull.front());
    return convexHull({end, furthestFrom(end)});
}

bool isConvex(const Outline& outline, double tolerance) {
    if (outline.rings().size() > 1) return false;
    const Points& ring = outline.rings().front();
    const Points hull = flattenedIfThin(convexHull(ring), tolerance);
    if (hull.size() < 3) return true;
    const double around = perimeter(hull);
    // A dent loses area. A ring that crosses itself can keep its area, but is longer than its hull.
    return outline.filled() && area(hull) - area(ring) <= tolerance * around &&
           perimeter(ring) <= around * (1 + 1e-9);
}

// It is where the edges turn past the direction's perpendicular. A neighbour may tie with it, or win by rounding.
std::size_t furthestAlong(const Points& hull, Vec2 direction) {
    const std::size_t count = hull.size();
    const auto turn = std::ranges::partition_point(hull, [&](const Vec2& vertex) {
        return comesFirst(edgeOf(hull, static_cast<std::size_t>(&vertex - hull.data())), perp(direction));
    });
    const auto at = static_cast<std::size_t>(turn - hull.begin());
    return std::ranges::min({(at + count - 1) % count, at % count, (at + 1) % count}, {},
                            [&](std::size_t i) { return std::pair(-dot(hull[i], direction), i); });
}

// Both hulls' edges, merged in order of direction from their leftmost points.
Points minkowskiDifference(const Points& a, const Points& b) {
    Points minusB;
    for (const Vec2 point : b) minusB.push_back(-point);
    std::ranges::rotate(minusB, std::ranges::min_element(minusB, byXThenY));
    Points sum;
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        sum.push_back(a[i % a.size()] + minusB[j % b.size()]);
        const bool alongA = j == b.size() || (i < a.size() && comesFirst(edgeOf(a, i), edgeOf(minusB, j)));
        ++(alongA ? i : j);
    }
    return convexHull(std::move(sum));
}

} // namespace carom
