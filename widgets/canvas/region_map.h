#pragma once

#include "core/queries/region.h"
#include "widgets/canvas/legend.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

namespace carom {

struct RegionRequest {
    Shape fixed;
    Shape moving;
    bool movingIsFirst = false;
    Method method = Method::Robust;
    Camera camera;
    const Theme* theme = nullptr;

    /// Whether they differ at most in where the moving shape is.
    bool givesSameMapAs(const RegionRequest& other) const;
};

/// Wrong answers are striped, so that they are not told by colour alone.
QColor wrongShadeAt(QPoint pixel, const Theme& theme);
void paintWrongSample(const Surface& surface, QPointF at);

/// Shades every position of one shape of a pair that would hit the other. It is drawn coarsely at once, and refined
/// in idle time.
class RegionMap : public QObject {
    Q_OBJECT

public:
    using Request = RegionRequest;

    RegionMap();

    /// Keeps the map where the moving shape has only moved.
    void request(const std::optional<Request>& request);
    /// Returns whether the map is finished.
    bool refine(const QDeadlineTimer& deadline);

    void paint(const Surface& surface) const;
    Legend legend() const;

Q_SIGNALS:
    void refined();

private:
    void shadeRow();

    std::optional<Request> m_request;
    std::optional<RegionProbe> m_probe;
    QRect m_area; ///< On screen.
    QImage m_image;
    int m_cell = 0; ///< The side of the squares now being shaded, in pixels; 0 when finished.
    int m_row = 0;
    std::array<bool, 4> m_seen{}; ///< Faces, corners, rims and wrong answers.
    QTimer m_timer;
};

} // namespace carom
