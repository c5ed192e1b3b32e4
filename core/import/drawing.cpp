#include "core/import/drawing.h"

#include "core/exercise/values.h"
#include "core/geometry/hull.h"
#include "core/queries/containment.h"

#include <numbers>

namespace carom {
namespace {

/// Telling which rings of a path lie in which takes time as the square of their number.
constexpr std::size_t mostRingsNested = 2000;

/// To the decimal place at or below `step`.
double rounded(double value, double step) {
    const double scale = std::pow(10, -std::floor(std::log10(step)));
    return scale >= 1 && scale <= 1e22 ? std::round(value * scale) / scale + 0.0 : value;
}

Vec2 rounded(Vec2 point, double step) {
    return {rounded(point.x, step), rounded(point.y, step)};
}

/// Whether two edges pass through each other. It gives up on a tangle where comparing them would not be linear.
bool anyCross(const std::vector<Points>& rings) {
    constexpr std::size_t mostComparedPerEdge = 200;
    const Outline outline(Polygon{rings.front(), {rings.begin() + 1, rings.end()}});
    const auto parts = [](const Segment& line, const Segment& other) {
        return cross(line.to - line.from, other.from - line.from) *
                   cross(line.to - line.from, other.to - line.from) <
               0;
    };
    bool found = false;
    std::size_t compared = 0;
    for (const Segment& edge : outline.edges()) {
        const Box bounds = boundsOf(edge);
        outline.tree().forEach([&](const Box& box) { return box.meets(bounds); },
                               [&](std::size_t i) {
                                   ++compared;
                                   found = found ||
                                           (parts(edge, outline.edges()[i]) && parts(outline.edges()[i], edge));
                               });
        if (found || compared > mostComparedPerEdge * outline.edges().size()) break;
    }
    return found;
}

/// Polygons with their holes. A ring inside a hole is a polygon again.
std::vector<Polygon> nested(std::vector<Points> rings, Drawing::FillRule rule) {
    struct Ring {
        Outline outline;
        Box bounds;
        double area = 0;
        std::optional<std::size_t> polygon; ///< Nothing for a hole.
    };
    std::vector<Ring> sorted;
    sorted.reserve(rings.size());
    for (Points& points : rings) {
        const double area = signedArea(points);
        const Shape shape = Polygon{std::move(points)};
        sorted.push_back({Outline(shape), boundsOf(shape), area});
    }
    std::ranges::stable_sort(sorted, std::greater(), [](const Ring& ring) { return std::abs(ring.area); });

    std::vector<Polygon> polygons;
    for (auto ring = sorted.begin(); ring != sorted.end(); ++ring) {
        const Points& points = ring->outline.rings().front();
        const auto host = std::find_if(std::reverse_iterator(ring), sorted.rend(), [&](const Ring& other) {
            return other.bounds.contains(ring->bounds.low) && other.bounds.contains(ring->bounds.high) &&
                   encloses(other.outline, points.front()) && encloses(other.outline, points[points.size() / 2]);
        });
        if (host != sorted.rend() && host->polygon &&
            (rule == Drawing::FillRule::EvenOdd || host->area * ring->area < 0)) {
            polygons[*host->polygon].holes.push_back(points);
        } else {
            ring->polygon = polygons.size();
            polygons.push_back({points});
        }
    }
    return polygons;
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
        throw FileError(tr("shape %1 reaches past the limit of 1e9 in magnitude")
                            .arg(name.isEmpty() ? QString::number(m_items.size() + 1) : quoted(name)));
    m_bounds.include(bounds);
    // Circles and segments have nodes here, and no vertices in the end.
    checkCounts(m_items.size() + 1, m_nodes - std::min(m_nodes, 9 * limits::shapes));
}

void Drawing::addPoint(const QString& name, Vec2 at) {
    include(name, {at, at});
    m_items.push_back({name.toStdString(), Point{at}});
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
    m_items.push_back({name.toStdString(), upright ? Rect{bounds.low, bounds.size()}
                                                   : Rect{corner,
                                                          {length(width), length(height)},
                                                          std::atan2(width.y, width.x) * 180 / std::numbers::pi}});
}

void Drawing::addPath(const QString& name, std::vector<Contour> contours, const Transform& transform,
                      FillRule rule) {
    for (Contour& contour : contours) {
        contour = transformed(std::move(contour), transform);
        m_nodes += contour.pieces.size() + 1;
        include(name, boundsOf(contour));
    }
    if (!contours.empty()) m_items.push_back({name.toStdString(), Path{std::move(contours), rule}});
}

void Drawing::keep(const std::string& name, Shape shape) {
    m_vertices += vertexCount(shape);
    checkCounts(m_shapes.size() + 1, m_vertices);
    if (!withinLimits(shape)) throw FileError(tr("a shape is past the limit of 1e9 in magnitude"));
    m_shapes.push_back({name, std::move(shape)});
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
        else if (contour.closed || meets)
            rings.push_back(std::move(points));
        else
            keep(name, Polyline{std::move(points)});
    }
    if (std::ranges::any_of(path.contours, &Contour::isCurved))
        m_notes.add(tr("Curved outlines were flattened, to within %L1").arg(m_tolerance, 0, 'g', 3), qt(name));

    // Carom fills one ring by the even-odd rule.
    if (rings.size() > (path.rule == FillRule::EvenOdd ? 1 : 0) && anyCross(rings))
        m_notes.add(tr("Outlines that cross were kept as they are, so their overlaps may be filled differently"),
                    qt(name));
    if (rings.size() > mostRingsNested)
        m_notes.add(tr("Paths of over %1 rings became a polygon for each, with no holes").arg(mostRingsNested),
                    qt(name));
    if (rings.size() == 1 || rings.size() > mostRingsNested)
        for (Points& ring : rings) keep(name, Polygon{std::move(ring)});
    else
        for (Polygon& polygon : nested(std::move(rings), path.rule)) keep(name, std::move(polygon));
}

Imported Drawing::finish(const Meter& meter, double pageSize) {
    if (m_items.empty())
        throw FileError((QStringList{tr("it holds no shapes that Carom can import")} + m_notes.lines()).join('\n'));
    m_tolerance = flatness * std::min(magnitude(m_bounds.size()), pageSize);
    m_noise = 1e-12 * std::max(magnitude(m_bounds.low), magnitude(m_bounds.high));
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        meter.at(i, m_items.size());
        const Item item = std::move(m_items[i]);
        const auto* shape = std::get_if<Shape>(&item.outline);
        if (!shape)
            flatten(item.name, std::get<Path>(item.outline));
        else if (const auto* rect = std::get_if<Rect>(shape))
            keep(item.name,
                 Rect{rounded(rect->corner, m_noise), rounded(rect->size, m_noise), rounded(rect->angle, 1e-10)});
        else
            keep(item.name, Point{rounded(std::get<Point>(*shape).at, m_noise)});
    }
    nameShapes(m_shapes);
    return {std::move(m_shapes), YAxis::Down, m_notes.lines()};
}

} // namespace carom
