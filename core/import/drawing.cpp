#include "core/import/drawing.h"

#include "core/exercise/values.h"
#include "core/geometry/hull.h"
#include "core/queries/robust/robust.h"

#include <numbers>

namespace carom {
namespace {

/// To the decimal place at or below `step`.
double rounded(double value, double step) {
    const double scale = std::pow(10, -std::floor(std::log10(step)));
    return scale >= 1 && scale <= 1e22 ? std::round(value * scale) / scale + 0.0 : value;
}

Vec2 rounded(Vec2 point, double step) {
    return {rounded(point.x, step), rounded(point.y, step)};
}

} // namespace

void Drawing::checkCounts(std::size_t shapes, std::size_t vertices) {
    if (shapes > limits::shapes)
        throw FileError(tr("it holds more than the limit of %1 shapes").arg(limits::shapes));
    if (vertices > limits::vertices)
        throw FileError(tr("its outlines need more than the limit of %1 vertices").arg(limits::vertices));
}

void Drawing::include(const QString& name, const Box& bounds) {
    if (!withinLimits(Segment{bounds.low, bounds.high}))
        throw BadPart(tr("shape %1 reaches past the limit of 1e9 in magnitude")
                          .arg(name.isEmpty() ? QString::number(m_items.size() + 1) : quoted(name)));
    m_bounds.include(bounds);
    // Circles and segments have nodes here, and no vertices in the end.
    checkCounts(m_items.size() + 1, m_nodes - std::min(m_nodes, 9 * limits::shapes));
}

void Drawing::addPolygon(const QString& name, Polygon polygon) {
    Shape shape = std::move(polygon);
    m_nodes += vertexCount(shape);
    checkCounts(0, vertexCount(shape));
    include(name, boundsOf(shape));
    m_items.push_back({name.toStdString(), std::move(shape), m_clip});
}

void Drawing::addPoint(const QString& name, Vec2 at) {
    include(name, {at, at});
    m_items.push_back({name.toStdString(), Point{at}, m_clip});
}

void Drawing::addRect(const QString& name, const Box& box, const Transform& transform) {
    Points corners;
    for (const Vec2 corner : box.corners()) corners.push_back(transform(corner));
    Vec2 width = transform.along({box.size().x, 0});
    Vec2 height = transform.along({0, box.size().y});
    // Drawing programs write a turn as a matrix of about eight digits.
    if (!(std::abs(dot(width, height)) < 1e-7 * length(width) * length(height)))
        return addPath(name, {contourThrough(corners, true)}, {});

    const Box bounds = boundsOf(contourThrough(corners, true));
    include(name, bounds);
    Vec2 corner = corners[0];
    if (cross(width, height) < 0) corner += std::exchange(height, -height);
    const bool upright = width.x == 0 || width.y == 0;
    m_items.push_back(
        {name.toStdString(),
         upright
             ? Rect{bounds.low, bounds.size()}
             : Rect{corner, {length(width), length(height)}, std::atan2(width.y, width.x) * 180 / std::numbers::pi},
         m_clip});
}

void Drawing::addPath(const QString& name, std::vector<Contour> contours, const Transform& transform,
                      std::optional<FillRule> rule) {
    for (Contour& contour : contours) {
        contour = transformed(std::move(contour), transform);
        m_nodes += contour.pieces.size() + 1;
        include(name, boundsOf(contour));
    }
    if (!contours.empty()) m_items.push_back({name.toStdString(), Path{std::move(contours), rule}, m_clip});
}

void Drawing::keepWithin(const Clip* clip, const std::string& name, Shape shape) {
    for (; clip; clip = clip->outer.get()) {
        const Polygon window{clip->window};
        const double radius = discOf(shape).value_or(Circle{}).radius;
        const double winding = signedArea(clip->window) > 0 ? 1 : -1;
        const auto holds = [&](const Segment& side) {
            const Vec2 inward = winding * unitOr(perp(side.to - side.from));
            return std::ranges::all_of(verticesOf(shape), [&](Vec2 point) {
                return dot(point - side.from, inward) >= radius - 10 * m_noise;
            });
        };
        if (!std::ranges::all_of(edgesOf(window), holds)) break;
    }
    if (clip) {
        const auto disc = discOf(shape);
        if (disc && !touches(Polygon{clip->window}, shape))
            return m_notes.add(tr("Shapes were cut off at the edge of their viewport"), qt(name));
        const auto tidy = [&](Vec2 point) { return rounded(point, m_tolerance / 10); };
        if (disc)
            shape = Polygon{flattened(ellipseContour(disc->center, {disc->radius, disc->radius}), 0.9 * m_tolerance,
                                      limits::vertices, tidy)};
        const auto parts = partsWithin(shape, clip->window);
        m_notes.add(parts ? tr("Shapes were cut off at the edge of their viewport")
                          : tr("Tangles too dense to cut at their viewport were kept whole"),
                    qt(name));
        for (const Shape& part : parts.value_or(std::vector{shape})) keepWithin(clip->outer.get(), name, part);
        return;
    }
    m_vertices += vertexCount(shape);
    checkCounts(m_shapes.size() + 1, m_vertices);
    if (!withinLimits(shape)) throw FileError(tr("a shape is past the limit of 1e9 in magnitude"));
    m_shapes.emplace_back(name, std::move(shape));
}

void Drawing::flatten(const std::string& name, const Path& path) {
    // A tenth of the tolerance goes on giving the points within curves few digits.
    const double grain = m_tolerance / 10;
    if (const auto fit =
            path.contours.size() == 1 ? circleOf(path.contours[0], m_tolerance - grain) : std::nullopt) {
        const double step = fit->error <= m_noise ? 10 * m_noise : std::min(grain, fit->error);
        if (fit->error > m_noise) m_notes.add(tr("Curves that follow a circle became that circle"), qt(name));
        return keep(name, Circle{rounded(fit->circle.center, step), rounded(fit->circle.radius, step)});
    }

    std::vector<Points> rings;
    std::size_t vertices = m_vertices;
    for (const Contour& contour : path.contours) {
        Points points = flattened(contour, m_tolerance - grain, limits::vertices,
                                  [&](Vec2 point) { return rounded(point, grain); });
        checkCounts(0, points.size());
        for (Vec2& point : points) point = rounded(point, m_noise);
        points.erase(std::ranges::unique(points).begin(), points.end());
        const bool meets = points.size() > 2 && points.front() == points.back();
        if (meets) points.pop_back();
        if (points.size() > 2) vertices += points.size();
        checkCounts(0, vertices);
        if (points.size() == 1)
            keep(name, Point{points[0]});
        else if (points.size() == 2)
            keep(name, Segment{points[0], points[1]});
        else if (path.rule && (contour.closed || meets))
            rings.push_back(std::move(points));
        else if (contour.closed || meets)
            keep(name, Polygon{std::move(points)});
        else
            keep(name, Polyline{std::move(points)});
    }
    if (std::ranges::any_of(path.contours, &Contour::isCurved))
        m_notes.add(tr("Curved outlines were flattened, to within %L1").arg(m_tolerance, 0, 'g', 3), qt(name));

    if (!rings.empty()) keepRings(name, std::move(rings), *path.rule);
}

void Drawing::keepRings(const std::string& name, std::vector<Points> rings, FillRule rule) {
    // Carom itself fills one ring by the even-odd rule.
    if (rings.size() == 1 && (rule == FillRule::EvenOdd || !crossesItself(rings[0])))
        return keep(name, Polygon{std::move(rings[0])});
    if (auto polygons = filledBy(rings, rule)) {
        for (Polygon& polygon : *polygons) keep(name, std::move(polygon));
        return;
    }
    m_notes.add(tr("Tangles too dense to resolve were kept as one polygon, filled by the even-odd rule"), qt(name));
    keep(name, Polygon{rings.front(), {rings.begin() + 1, rings.end()}});
}

Imported Drawing::finish(const Meter& meter, double pageSize) {
    m_tolerance = flatness * std::min(magnitude(m_bounds.size()), pageSize);
    m_noise = 1e-12 * std::max(magnitude(m_bounds.low), magnitude(m_bounds.high));
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        meter.at(i, m_items.size());
        const Item item = std::move(m_items[i]);
        m_clip = item.clip;
        const auto* shape = std::get_if<Shape>(&item.outline);
        if (!shape)
            flatten(item.name, std::get<Path>(item.outline));
        else if (const auto* rect = std::get_if<Rect>(shape))
            keep(item.name,
                 Rect{rounded(rect->corner, m_noise), rounded(rect->size, m_noise), rounded(rect->angle, 1e-10)});
        else
            keep(item.name, withEachPosition(*shape, [&](Vec2 point) { return rounded(point, m_noise); }));
    }
    if (m_shapes.empty())
        throw FileError((QStringList{tr("it holds no shapes that Carom can import")} + m_notes.lines()).join('\n'));
    nameShapes(m_shapes);
    return {std::move(m_shapes), YAxis::Down, m_notes.lines()};
}

} // namespace carom
