#include "core/audit/cases.h"

#include "core/audit/expectation.h"
#include "core/geometry/elementary.h"
#include "core/geometry/random.h"
#include "core/queries/query.h"
#include "core/queries/robust/robust.h"

#include <random>

namespace carom {
namespace {

constexpr double leastFairGap = 1e-4;

/// The numbers that a case is made of: from `low` over `span`, in steps of 1 / `divisions`, or any where that is 0.
struct Scale {
    double low;
    double span;
    double divisions;
};

constexpr auto scales = std::to_array<Scale>(
    {{0, 8, 1}, {-4, 12, 1}, {0, 10, 10}, {0, 600, 1}, {0, 600, 0}, {-5, 10, 0}, {0, 0.5, 100}, {-1e5, 1e6, 1}});

bool isSimple(const Shape& polygon) {
    const std::vector<Segment> edges = edgesOf(polygon);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Vec2 way = edges[i].to - edges[i].from;
        const Vec2 next = edges[(i + 1) % edges.size()].to - edges[i].to;
        if (std::abs(cross(way, next)) <= 0.02 * length(way) * length(next)) return false;
        for (std::size_t j = i + 2; j < edges.size() - (i == 0 ? 1 : 0); ++j)
            if (touches(edges[i], edges[j])) return false;
    }
    return edges.size() >= 3;
}

class CaseMaker {
public:
    CaseMaker(Signature signature, std::uint64_t seed) : m_signature(signature), m_engine(seed) {}

    Case next() {
        m_scale = scales.at(below(scales.size()));
        m_upright = below(3) == 0;
        m_case = {shape(m_signature[0]), shape(m_signature[1])};
        m_moved = below(2);
        switch (below(10)) {
        case 0:
        case 1: contain(); break;
        case 2:
        case 3: approach(); break;
        case 4:
        case 5: align(); break;
        case 6: passEnd(); break;
        case 7: collapse(); break;
        default: break;
        }
        for (Numbers& numbers : m_case) snap(numbers);
        return m_case;
    }

    /// For the second shape of the latest case: mostly at the first or near it, and from well short to far beyond.
    Numbers move() {
        const auto [a, b] = shapesOf(m_signature, m_case);
        const Box target = boundsOf(a).grown(magnitude(boundsOf(b).size()) / 2);
        const Vec2 aim =
            target.low + Vec2{between(-0.1, 1.1) * target.size().x, between(-0.1, 1.1) * target.size().y};
        Vec2 way = aim - boundsOf(b).center();
        if (below(5) == 0) way = std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y};
        constexpr std::array reaches{-1.0, 0.0, 0.3, 0.6, 1.0, 1.0, 1.5, 2.0, 3.0, 6.0};
        way = reaches.at(below(reaches.size())) * between(0.7, 1.3) * way;
        Numbers numbers{way.x + 0.0, way.y + 0.0};
        snap(numbers);
        return numbers;
    }

private:
    std::size_t below(std::size_t limit) { return m_engine() % limit; }
    double between(double low, double high) { return low + (high - low) * unitRandom(m_engine); }
    double sign() { return below(2) == 0 ? -1 : 1; }
    double size() { return m_scale.span * between(0.08, 0.6); }
    Vec2 point() { return Vec2{m_scale.low, m_scale.low} + m_scale.span * Vec2{between(0, 1), between(0, 1)}; }

    void snap(Numbers& numbers) const {
        if (m_scale.divisions > 0)
            for (double& number : numbers)
                number = std::round(number * m_scale.divisions) / m_scale.divisions + 0.0;
    }

    /// Around a middle, so that it does not cross itself; mostly concave, and wound either way.
    Points star() {
        const Vec2 middle = point();
        const std::size_t count = 3 + below(5);
        const double least = below(2) == 0 ? 0.25 : 0.95;
        const double radius = size() + m_scale.span / 8;
        const double turn = sign() * 360 / static_cast<double>(count);
        const double start = between(0, 360);
        Points points(count);
        for (std::size_t i = 0; i < count; ++i) {
            const double reach = radius * between(least, 1);
            points[i] = middle + reach * heading(start + turn * (static_cast<double>(i) + between(0, 0.6)));
        }
        return points;
    }

    /// So deeply concave that its middle is outside it, with room there for another shape.
    Points horseshoe() {
        constexpr std::size_t perSide = 4;
        const Vec2 middle = point();
        const double radius = size() + m_scale.span / 4;
        const double inner = between(0.6, 0.8);
        const double turn = sign() * between(80, 100);
        const double start = between(0, 360);
        Points points(2 * perSide);
        for (std::size_t i = 0; i < perSide; ++i) {
            const Vec2 spoke = radius * heading(start + turn * static_cast<double>(i));
            points[i] = middle + spoke;
            points[points.size() - 1 - i] = middle + inner * spoke;
        }
        return points;
    }

    Numbers shape(Argument argument) {
        const Vec2 at = point();
        const Vec2 extent{size(), size()};
        const Vec2 signs{sign(), sign()};
        Points points{at, at + Vec2{signs.x * extent.x, 0}, at + Vec2{0, signs.y * extent.y}};
        std::ranges::rotate(points, points.begin() + static_cast<std::ptrdiff_t>(below(3)));
        if (!m_upright && argument != Argument::Polygon) points = {at, point(), point()};
        if (!m_upright && argument == Argument::Polygon) points = below(5) == 0 ? horseshoe() : star();
        if (m_upright && argument == Argument::Polygon) points = cornersOf({at, {signs.x * extent.x, extent.y}});
        const std::array<Shape, 6> shapes{Point{at},
                                          Segment{points[0], points[1]},
                                          Circle{at, extent.x * 0.7},
                                          Rect{at, extent},
                                          Polygon{points},
                                          Polygon{points}};
        Numbers numbers = *numbersOf(argument, shapes.at(static_cast<std::size_t>(argument)));
        snap(numbers);
        return numbers;
    }

    Shape fixed() const { return shapeOf(m_signature[1 - m_moved], m_case[1 - m_moved]); }
    Shape moving() const { return shapeOf(m_signature[m_moved], m_case[m_moved]); }
    Vec2 firstPoint() const { return {m_case[m_moved][0], m_case[m_moved][1]}; }
    void resize(double factor, Vec2 offset) {
        m_case[m_moved] = resized(m_signature[m_moved], m_case[m_moved], factor, offset);
    }

    /// One of the fixed shape's edges, either way round; for a circle, a tangent.
    Segment edge() {
        if (const auto disc = discOf(fixed())) {
            const Vec2 foot = disc->center + Vec2{0, disc->radius};
            return {foot - Vec2{std::round(size()), 0}, foot};
        }
        const std::vector<Segment> edges = edgesOf(fixed());
        const Segment chosen = edges[below(edges.size())];
        return below(2) == 0 ? chosen : Segment{chosen.to, chosen.from};
    }

    void contain() {
        const Box box = boundsOf(fixed());
        const Vec2 target =
            box.center() + Vec2{between(-0.3, 0.3) * box.size().x, between(-0.3, 0.3) * box.size().y};
        const double factor = between(0.05, 0.4) * std::min(box.size().x, box.size().y) /
                              std::max(magnitude(boundsOf(moving()).size()), m_scale.span / 100);
        resize(factor, target - factor * boundsOf(moving()).center());
    }

    /// To just touching, or a little either side of it.
    void approach() {
        const Contact contact = query(fixed(), moving());
        const double gap = below(3) == 0 ? 0 : sign() * m_scale.span * power(10, between(-3.5, -1));
        resize(1, (contact.depth - contact.distance + gap) * contact.normal);
    }

    /// With its first point, or all of a segment, on the line of an edge or on a parallel to it.
    void align() {
        constexpr std::array shares{-1.0, -0.5, 0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0};
        const auto [from, to] = edge();
        const Vec2 aside = below(3) == 0 ? sign() * size() / 3 * perp(unitOr(to - from)) : Vec2{};
        const Vec2 start = from + shares.at(below(shares.size())) * (to - from) + aside;
        const Vec2 end = from + shares.at(below(shares.size())) * (to - from) + aside;
        resize(1, start - firstPoint());
        if (m_signature[m_moved] == Argument::Segment) m_case[m_moved] = {start.x, start.y, end.x, end.y};
    }

    /// Beyond an edge's end, and within a radius of its line.
    void passEnd() {
        const auto [from, to] = edge();
        const Vec2 way = unitOr(to - from);
        const auto disc = discOf(moving());
        const double reach = disc && disc->radius > 0 ? disc->radius : size() / 10;
        const Vec2 beyond{between(0, 1.5), between(-1, 1)};
        resize(1, to + reach * (beyond.x * way + beyond.y * perp(way)) - firstPoint());
    }

    void collapse() {
        const Argument argument = m_signature[m_moved];
        if (argument != Argument::Segment && argument != Argument::Circle) return;
        below(2) == 0 ? contain() : align();
        resize(0, firstPoint());
    }

    Signature m_signature;
    std::mt19937_64 m_engine;
    Scale m_scale{};
    bool m_upright = false;
    Case m_case;
    std::size_t m_moved = 0; ///< Which of the two shapes is put somewhere awkward.
};

} // namespace

bool isFair(const Purpose& purpose, const Case& numbers) {
    const auto [a, b] = shapesOf(purpose.signature, numbers);
    for (const Shape* shape : {&a, &b}) {
        const auto* rect = std::get_if<Rect>(shape);
        if (rect && (rect->size.x <= 0 || rect->size.y <= 0)) return false;
        if (discOf(*shape) && discOf(*shape)->radius < 0) return false;
        if (std::holds_alternative<Polygon>(*shape) && !isSimple(*shape)) return false;
        const double extent = magnitude(boundsOf(*shape).size());
        if (extent > 0 && extent < 10 * leastFairGap) return false;
    }
    if (touches(a, b)) return !purpose.takesMove();
    const double gap = query(a, b).distance;
    const double rounding = borderlineFraction * std::max(magnitude(a), magnitude(b));
    if (!purpose.takesMove()) return gap >= leastFairGap || gap <= rounding;
    // A point has no outline for another to meet, and they would be tried for ever.
    const bool canMeet = purpose.signature != Signature{Argument::Point, Argument::Point};
    return gap >= std::max(leastFairGap, 100 * rounding) &&
           (purpose.returns == Returns::Time || !canMeet || firstHitOf(purpose.signature, numbers));
}

std::vector<Case> makeCases(const Purpose& purpose, CaseOptions options) {
    CaseMaker maker(purpose.signature, options.seed);
    std::vector<Case> cases;
    while (cases.size() < options.count) {
        Case made = maker.next();
        if (purpose.takesMove()) made[2] = maker.move();
        if (isFair(purpose, made)) cases.push_back(std::move(made));
    }
    return cases;
}

Case sampleCase(const Purpose& purpose) {
    const Signature signature = purpose.signature;
    static const std::array<Numbers, 6> samples{Numbers{2, 2}, {0, 1, 4, 4},       {2, 2, 2},
                                                {0, 0, 4, 3},  {0, 0, 4, 1, 1, 4}, {0, 0, 4, 0, 3, 2, 4, 4, 0, 4}};
    return {samples.at(static_cast<std::size_t>(signature[0])),
            resized(signature[1], samples.at(static_cast<std::size_t>(signature[1])), 1, {5, -1}),
            purpose.takesMove() ? Numbers{-6, 1} : Numbers()};
}

} // namespace carom
