#include "core/import/contour.h"

#include <numbers>

namespace carom {
namespace {

using Piece = Contour::Piece;
using std::numbers::pi;

constexpr int samplesOfCurve = 16;

Vec2 endOf(const Piece& piece) {
    return std::visit(Overloaded{[](Vec2 to) { return to; }, [](const auto& curve) { return curve.to; }}, piece);
}

Vec2 pointOf(Vec2 from, const Piece& piece, double t) {
    const double s = 1 - t;
    return std::visit(Overloaded{[&](Vec2 to) { return s * from + t * to; },
                                 [&](const Cubic& c) {
                                     return s * s * s * from + 3 * s * s * t * c.control1 +
                                            3 * s * t * t * c.control2 + t * t * t * c.to;
                                 },
                                 [&](const Arc& arc) {
                                     return arc.center + std::cos(t * arc.sweep) * arc.u +
                                            std::sin(t * arc.sweep) * arc.v;
                                 }},
                      piece);
}

/// A chord over a step h of the parameter strays by at most h² max|P″| / 8.
double stepsFor(Vec2 from, const Piece& piece, double tolerance) {
    const double bend =
        std::visit(Overloaded{[](Vec2) { return 0.0; },
                              [&](const Cubic& c) {
                                  return 6 * std::max(length(from - 2 * c.control1 + c.control2),
                                                      length(c.control1 - 2 * c.control2 + c.to));
                              },
                              [](const Arc& arc) {
                                  const double spread =
                                      std::hypot(dot(arc.u, arc.u) - dot(arc.v, arc.v), 2 * dot(arc.u, arc.v));
                                  const double longestRadius =
                                      std::sqrt((dot(arc.u, arc.u) + dot(arc.v, arc.v) + spread) / 2);
                                  return longestRadius * arc.sweep * arc.sweep;
                              }},
                   piece);
    const double steps = bend > 0 ? std::ceil(std::sqrt(bend / (8 * tolerance))) : 1;
    // However small an ellipse is, it keeps an inside.
    return std::holds_alternative<Arc>(piece)
               ? std::max(steps, std::ceil(std::abs(std::get<Arc>(piece).sweep) * 2 / pi - 1e-9))
               : steps;
}

void forEachSample(const Contour& contour, const auto& take) {
    Vec2 from = contour.start;
    take(from);
    for (const Piece& piece : contour.pieces) {
        for (int i = 1; i < samplesOfCurve && !std::holds_alternative<Vec2>(piece); ++i)
            take(pointOf(from, piece, 1.0 * i / samplesOfCurve));
        from = endOf(piece);
        take(from);
    }
}

Arc quarter(Vec2 center, Vec2 u, Vec2 v) {
    return {center, u, v, pi / 2, center + v};
}

Circle circleThrough(Vec2 a, Vec2 b, Vec2 c) {
    const Vec2 p = b - a;
    const Vec2 q = c - a;
    const Vec2 spoke = perp(dot(q, q) * p - dot(p, p) * q) / (2 * cross(p, q));
    return {a + spoke, length(spoke)};
}

} // namespace

Vec2 Contour::end() const {
    return pieces.empty() ? start : endOf(pieces.back());
}

bool Contour::isCurved() const {
    return !std::ranges::all_of(pieces, [](const Piece& piece) { return std::holds_alternative<Vec2>(piece); });
}

Contour contourThrough(const Points& points, bool closed) {
    return {points.front(), {points.begin() + 1, points.end()}, closed};
}

Contour ellipseContour(Vec2 center, Vec2 radii) {
    const Vec2 x{radii.x, 0};
    const Vec2 y{0, radii.y};
    return {center + x,
            {quarter(center, x, y), quarter(center, y, -x), quarter(center, -x, -y), quarter(center, -y, x)},
            true};
}

Contour roundedRectContour(const Box& box, Vec2 radii) {
    const auto [a, b, c, d] = Box{box.low + radii, box.high - radii}.corners();
    const Vec2 x{radii.x, 0};
    const Vec2 y{0, radii.y};
    return {
        a - y,
        {b - y, quarter(b, -y, x), c + x, quarter(c, x, y), d + y, quarter(d, y, -x), a - x, quarter(a, -x, -y)},
        true};
}

Contour transformed(Contour contour, const Transform& transform) {
    contour.start = transform(contour.start);
    for (Piece& piece : contour.pieces)
        std::visit(
            Overloaded{[&](Vec2& to) { to = transform(to); },
                       [&](Cubic& c) { c = {transform(c.control1), transform(c.control2), transform(c.to)}; },
                       [&](Arc& arc) {
                           arc = {transform(arc.center), transform.along(arc.u), transform.along(arc.v), arc.sweep,
                                  transform(arc.to)};
                       }},
            piece);
    return contour;
}

Box boundsOf(const Contour& contour) {
    Box box;
    // A NaN would slip through every comparison.
    forEachSample(contour, [&](Vec2 point) {
        box.include(std::isnan(point.x + point.y) ? Vec2{infinity, infinity} : point);
    });
    return box;
}

Points flattened(const Contour& contour, double tolerance, std::size_t most,
                 const std::function<Vec2(Vec2)>& tidy) {
    Points points{contour.start};
    for (const Piece& piece : contour.pieces) {
        const Vec2 from = points.back();
        const double steps = stepsFor(from, piece, tolerance);
        for (int step = 1; step < steps && points.size() <= most; ++step)
            points.push_back(tidy(pointOf(from, piece, step / steps)));
        points.push_back(endOf(piece));
    }
    return points;
}

std::optional<CircleFit> circleOf(const Contour& contour, double tolerance) {
    constexpr std::size_t mostPieces = 64;
    if (!contour.closed || !contour.isCurved() || contour.pieces.size() > mostPieces) return std::nullopt;
    Points samples;
    Points nodes;
    forEachSample(contour, [&](Vec2 point) { samples.push_back(point); });
    for (const Piece& piece : contour.pieces)
        if (!std::holds_alternative<Vec2>(piece)) nodes.push_back(endOf(piece));
    // A cubic's ends are on the true circle, and the rest of it only close by.
    const Points& exact = nodes.size() >= 3 ? nodes : samples;
    CircleFit fit{circleThrough(exact[0], exact[exact.size() / 3], exact[2 * exact.size() / 3])};
    const auto [center, radius] = fit.circle;

    // A straight side, whose ends may well be on the circle, is told by its middle.
    const auto addSide = [&](Vec2 from, Vec2 to) {
        fit.error = std::max(fit.error, fit.circle.radius - length(midpoint(from, to) - fit.circle.center));
    };
    addSide(contour.end(), contour.start);
    for (std::size_t i = 0; i < contour.pieces.size(); ++i)
        if (const auto* to = std::get_if<Vec2>(&contour.pieces[i]))
            addSide(i == 0 ? contour.start : endOf(contour.pieces[i - 1]), *to);

    double turned = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const Vec2 a = samples[i] - center;
        const Vec2 b = samples[(i + 1) % samples.size()] - center;
        fit.error = std::max(fit.error, std::abs(length(a) - radius));
        turned += std::atan2(cross(a, b), dot(a, b));
    }
    const bool fits = fit.error <= std::min(tolerance, radius / 1000) && std::abs(std::abs(turned) - 2 * pi) < 0.1;
    return fits ? std::optional(fit) : std::nullopt;
}

} // namespace carom
