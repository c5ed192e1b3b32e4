#include "widgets/canvas/label_placer.h"

#include "widgets/canvas/surface.h"

namespace carom {
namespace {

constexpr double pointRoom = 6;
constexpr double leastGap = 7;
constexpr double gapStep = 11;
constexpr int mostRings = 24;

constexpr double spotCost = 0.15;
constexpr double ringCost = 3.5;
constexpr double lineCost = 3;
constexpr double outsideCost = 40;

QRectF standingOff(QSizeF size, const LabelPlacer::Spot& spot, double gap) {
    const QPointF way = spot.direction;
    const double reach = (std::abs(way.x()) * size.width() + std::abs(way.y()) * size.height()) / 2;
    QRectF area({}, size);
    area.moveCenter(spot.anchor + (gap + reach) * way);
    area.moveTopLeft(area.topLeft().toPoint());
    return area;
}

} // namespace

void LabelPlacer::avoid(QPointF point) {
    m_taken.emplace_back(point.x() - pointRoom, point.y() - pointRoom, 2 * pointRoom, 2 * pointRoom);
}

void LabelPlacer::avoid(const QLineF& line) {
    if (const auto shown = clipped(line, m_frame)) m_lines.push_back(*shown);
}

bool LabelPlacer::isTaken(const QRectF& area) const {
    return std::ranges::any_of(m_taken, [&](const QRectF& taken) { return taken.intersects(area); });
}

double LabelPlacer::costOf(const QRectF& area) const {
    const auto crossed = std::ranges::count_if(
        m_lines, [&](const QLineF& line) { return clipped(line, area.adjusted(-1, -1, 1, 1)).has_value(); });
    return lineCost * std::sqrt(static_cast<double>(crossed)) + (m_frame.contains(area) ? 0 : outsideCost);
}

LabelPlacer::Place LabelPlacer::place(QSizeF size, const std::vector<Spot>& spots) {
    Place best{standingOff(size, spots.front(), leastGap)};
    double leastCost = infinity;
    for (int ring = 0; ring < mostRings && ring * ringCost < leastCost; ++ring) {
        const double gap = leastGap + ring * gapStep;
        double rank = ring * ringCost;
        for (const Spot& spot : spots) {
            rank += spotCost;
            const QRectF area = standingOff(size, spot, gap);
            if (rank >= leastCost || isTaken(area)) continue;
            const double cost = rank + costOf(area);
            if (cost >= leastCost) continue;
            leastCost = cost;
            best = {area, ring > 0 ? std::optional(QLineF(spot.anchor + 5 * spot.direction,
                                                          spot.anchor + (gap + 2) * spot.direction))
                                   : std::nullopt};
        }
    }
    m_taken.push_back(best.area.adjusted(-2, -1, 2, 1));
    return best;
}

std::optional<QRectF> LabelPlacer::placeIfFree(QSizeF size, const Spot& spot) {
    const QRectF area = standingOff(size, spot, leastGap);
    if (isTaken(area)) return std::nullopt;
    return m_taken.emplace_back(area);
}

std::vector<LabelPlacer::Spot> LabelPlacer::around(QPointF point, QPointF preferred) {
    const QPointF ahead = directionOf(preferred);
    std::vector<Spot> spots;
    for (const int degrees : {0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180})
        spots.push_back({point, heading(degrees).x * ahead + heading(degrees).y * quarterTurn(ahead)});
    return spots;
}

std::vector<LabelPlacer::Spot> LabelPlacer::beside(const QLineF& line, QPointF crowded) const {
    const QLineF shown = clipped(line, m_frame).value_or(line);
    QPointF side = quarterTurn(directionOf(line.p2() - line.p1()));
    if (QPointF::dotProduct(side, crowded - shown.center()) > 0) side = -side;
    if (shown.length() < 30) return around(shown.center(), side);
    std::vector<Spot> spots;
    for (const double share : {0.5, 0.62, 0.38, 0.75, 0.25, 0.87})
        for (const QPointF direction : {side, -side}) spots.push_back({shown.pointAt(share), direction});
    return spots;
}

} // namespace carom
