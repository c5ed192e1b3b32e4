#pragma once

#include "widgets/tools/drawing_tool.h"

namespace carom {

/// Cuts a ring out of the polygon or rectangle that it starts in.
class HoleTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::HoleTool)

public:
    using DrawingTool::DrawingTool;

    QString prompt() const override {
        return engaged() ? DrawingTool::prompt() : tr("Click inside a polygon or rectangle to start a hole in it.");
    }

    void press(const Mouse& mouse) override {
        move(mouse);
        if (engaged() || hostOf(snapping().point(mouse.at)))
            DrawingTool::press(mouse);
        else
            Q_EMIT document().refused(tr("A hole must start inside a polygon or a rectangle."));
    }

private:
    void commit(const Points& points) override {
        const auto host = hostOf(points.front());
        if (!host) return;
        std::vector<Points> rings = ringsOf(document().shapes()[*host].shape);
        rings.push_back(points);
        document().changeShape(*host, Polygon{rings.front(), {rings.begin() + 1, rings.end()}}, tr("Cut a hole"));
        document().select({*host});
    }

    std::optional<std::size_t> hostOf(Vec2 point) const {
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
};

} // namespace carom
