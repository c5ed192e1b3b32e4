#include "widgets/tools/hole_tool.h"

namespace carom {

QString HoleTool::prompt() const {
    return engaged() ? PolygonTool::prompt() : tr("Click inside a polygon or rectangle to start a hole in it.");
}

std::optional<std::size_t> HoleTool::hostOf(Vec2 point) const {
    std::optional<std::size_t> host;
    double least = infinity;
    for (std::size_t i = 0; i < document().shapes().size(); ++i) {
        const Shape& shape = document().shapes()[i].shape;
        const double size = length(boundsOf(shape).size());
        if (hasInside(shape) && size < least && query(shape, Point{point}).hit)
            std::tie(least, host) = std::pair(size, i);
    }
    return host;
}

void HoleTool::press(const Mouse& mouse) {
    move(mouse);
    if (engaged() || hostOf(snapping().point(mouse.at)))
        PolygonTool::press(mouse);
    else
        Q_EMIT document().refused(tr("A hole must start inside a polygon or a rectangle."));
}

void HoleTool::commit(const Points& points) {
    const auto host = hostOf(points.front());
    if (!host) return;
    std::vector<Points> rings = ringsOf(document().shapes()[*host].shape);
    rings.push_back(points);
    document().changeShape(*host, Polygon{rings.front(), {rings.begin() + 1, rings.end()}}, tr("Cut a hole"));
    document().select({*host});
}

} // namespace carom
