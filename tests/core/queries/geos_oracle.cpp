#include "tests/core/queries/geos_oracle.h"

#include "core/geometry/outline.h"
#include "core/trace/number_style.h"

#include <geos_c.h>

#include <memory>
#include <stdexcept>

namespace carom::test {
namespace {

const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> context(GEOS_init_r(), GEOS_finish_r);

std::string coordinates(const Points& points) {
    std::string text;
    for (const Vec2 point : points)
        text += (text.empty() ? "(" : ", ") + formatExactly(point.x) + " " + formatExactly(point.y);
    return text + ")";
}

std::string wellKnownText(const Shape& shape) {
    if (const auto disc = discOf(shape)) return "POINT " + coordinates({disc->center});
    std::vector<Points> rings = ringsOf(shape);
    if (const Box box = boundsOf(shape); box.low == box.high) return "POINT " + coordinates({box.low});
    if (!hasInside(shape)) return "LINESTRING " + coordinates(rings.front());
    std::string text;
    for (Points& ring : rings) {
        do ring.push_back(ring.front());
        while (ring.size() < 4);
        text += (text.empty() ? "POLYGON (" : ", ") + coordinates(ring);
    }
    return text + ")";
}

} // namespace

double geosDistance(const Shape& a, const Shape& b) {
    GEOSWKTReader* reader = GEOSWKTReader_create_r(context.get());
    GEOSGeometry* first = GEOSWKTReader_read_r(context.get(), reader, wellKnownText(a).c_str());
    GEOSGeometry* second = GEOSWKTReader_read_r(context.get(), reader, wellKnownText(b).c_str());
    double distance = 0;
    const bool measured = first && second && GEOSDistance_r(context.get(), first, second, &distance) == 1;
    GEOSGeom_destroy_r(context.get(), first);
    GEOSGeom_destroy_r(context.get(), second);
    GEOSWKTReader_destroy_r(context.get(), reader);
    if (!measured) throw std::runtime_error("GEOS refused " + wellKnownText(a) + " or " + wellKnownText(b));
    return distance - discOf(a).value_or(Circle{}).radius - discOf(b).value_or(Circle{}).radius;
}

double geosDepth(const Polygon& a, const Shape& b) {
    const auto moved = [](const Shape& shape, double sign, Vec2 offset) {
        return wellKnownText(withEachPosition(shape, [&](Vec2 p) { return sign * p + offset; }));
    };
    const auto disc = discOf(b);
    const Vec2 inB = verticesOf(b).front();
    std::string parts = "GEOMETRYCOLLECTION (" + moved(a, 1, -inB);
    if (hasInside(b)) parts += ", " + moved(Polygon{verticesOf(b)}, -1, a.points.front());
    for (const Segment& e : edgesOf(a))
        for (const Segment& f : edgesOf(b))
            parts += ", " + wellKnownText(Polygon{{e.from - f.from, e.to - f.from, e.to - f.to, e.from - f.to}});

    const auto owned = [](GEOSGeometry* geometry) {
        if (!geometry) throw std::runtime_error("GEOS could not make a Minkowski sum");
        return std::shared_ptr<GEOSGeometry>(geometry,
                                             [](GEOSGeometry* done) { GEOSGeom_destroy_r(context.get(), done); });
    };
    auto sum = owned(
        GEOSUnaryUnion_r(context.get(), owned(GEOSGeomFromWKT_r(context.get(), (parts + ')').c_str())).get()));
    if (disc) sum = owned(GEOSBuffer_r(context.get(), sum.get(), disc->radius, 512));
    const auto origin = owned(GEOSGeomFromWKT_r(context.get(), "POINT (0 0)"));
    double depth = infinity;
    for (int hole = -1; hole < GEOSGetNumInteriorRings_r(context.get(), sum.get()); ++hole) {
        const GEOSGeometry* ring = hole < 0 ? GEOSGetExteriorRing_r(context.get(), sum.get())
                                            : GEOSGetInteriorRingN_r(context.get(), sum.get(), hole);
        double area = 0;
        double away = 0;
        const auto inside =
            owned(GEOSGeom_createPolygon_r(context.get(), GEOSGeom_clone_r(context.get(), ring), nullptr, 0));
        GEOSArea_r(context.get(), inside.get(), &area);
        GEOSDistance_r(context.get(), ring, origin.get(), &away);
        // Rounding leaves slivers of no area between the parts.
        if (area > 1e-12) depth = std::min(depth, away);
    }
    return depth;
}

} // namespace carom::test
