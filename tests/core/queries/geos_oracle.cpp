#include "tests/core/queries/geos_oracle.h"

#include "core/trace/number_style.h"

#include <geos_c.h>

#include <memory>
#include <stdexcept>

namespace carom::test {
namespace {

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
    static const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> context(GEOS_init_r(),
                                                                                         GEOS_finish_r);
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

} // namespace carom::test
