#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace carom {

/// Finds room for labels, one at a time. None covers another or a marked point, and they keep off lines if they
/// can.
class LabelPlacer {
public:
    /// A label may stand off from `anchor` in the unit `direction`.
    struct Spot {
        QPointF anchor;
        QPointF direction;
    };
    struct Place {
        QRectF area;
        std::optional<QLineF> leader; ///< Joins a label that had to stand far off to what it names.
    };

    explicit LabelPlacer(const QRectF& frame) : m_frame(frame) {}

    void avoid(QPointF point);
    void avoid(const QLineF& line);
    void avoid(const QRectF& area) { m_taken.push_back(area); }

    /// Takes the best of the spots, of which the earlier are preferred.
    Place place(QSizeF size, const std::vector<Spot>& spots);
    /// For a label that can be done without: right at the spot, or not at all.
    std::optional<QRectF> placeIfFree(QSizeF size, const Spot& spot);

    static std::vector<Spot> around(QPointF point, QPointF preferred);
    /// On either side of the line's visible part; first on the side away from `crowded`.
    std::vector<Spot> beside(const QLineF& line, QPointF crowded) const;

private:
    bool isTaken(const QRectF& area) const;
    double costOf(const QRectF& area) const;

    QRectF m_frame;
    std::vector<QRectF> m_taken;
    std::vector<QLineF> m_lines;
};

} // namespace carom
