#include "widgets/canvas/ball_layer.h"

#include "core/simulation/overlaps.h"

#include <QPaintEngine>

namespace carom {
namespace {

using Look = BallLayer::Look;

/// A crowd's small balls are stamped from a picture, which is six times quicker than drawing each.
constexpr std::size_t leastCrowd = 200;
/// In a larger scene, the search for balls that start out cutting something waits for the end of a drag.
constexpr std::size_t mostCheckedInDrag = 5000;
constexpr double largestStamp = 24;
constexpr double leastRadius = 1.25;

/// The looks differ in pattern as well as in colour: full, half full, empty and crossed.
void paintBall(QPainter& painter, const Theme& theme, QPointF at, double radius, Look look,
               ShapeStyle::Color own = {}) {
    const QColor color =
        std::array{theme.colorOf(own, theme.orange), theme.green, theme.quietInk, theme.red, theme.blue}.at(
            static_cast<std::size_t>(look));
    const bool tiny = radius < 3;
    const double rim = tiny ? radius : radius - 0.6;
    painter.setPen(tiny ? Qt::NoPen : solidPen(color, look == Look::Selected ? 2 : 1.2));
    painter.setBrush(tiny ? color : withAlpha(color, look == Look::Asleep || look == Look::Supported ? 20 : 85));
    painter.drawEllipse(at, rim, rim);
    if (tiny) return;
    if (look == Look::Supported) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(color, 130));
        painter.drawChord(QRectF(at - QPointF(rim, rim), at + QPointF(rim, rim)), 180 * 16, 180 * 16);
    } else if (look == Look::Cutting) {
        for (const QPointF arm : {QPointF(0.5, 0.5), QPointF(0.5, -0.5)})
            painter.drawLine(at - rim * arm, at + rim * arm);
    }
}

class Stamps {
public:
    explicit Stamps(const Surface& surface) : m_surface(surface), m_density(surface.density()) {}

    void add(QPointF at, double radius, Look look, ShapeStyle::Color color) {
        const Key key{qRound(4 * radius), look, color};
        if (!m_last || m_last->first != key) m_last = &*m_places.try_emplace(key).first;
        m_last->second.push_back(at);
    }

    void paint() const {
        QPainter& painter = m_surface.painter();
        for (const auto& [key, places] : m_places) {
            const auto [quarters, look, color] = key;
            const double radius = quarters / 4.0;
            const int half = qCeil(radius) + 1;
            QImage stamp(QSize(2 * half, 2 * half) * m_density, QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(m_density);
            stamp.fill(Qt::transparent);
            QPainter stampPainter(&stamp);
            stampPainter.setRenderHint(QPainter::Antialiasing);
            paintBall(stampPainter, m_surface.theme(), QPointF(half, half), radius, look, color);
            stampPainter.end();
            for (const QPointF at : places) painter.drawImage(at.toPoint() - QPoint(half, half), stamp);
        }
    }

private:
    using Key = std::tuple<int, Look, ShapeStyle::Color>;
    using Places = std::map<Key, std::vector<QPointF>>;

    const Surface& m_surface;
    double m_density;
    Places m_places;
    Places::value_type* m_last = nullptr;
};

} // namespace

const std::vector<bool>& BallLayer::cutting() {
    const Exercise& exercise = m_workbench.document().exercise();
    if (m_cutting) return *m_cutting;
    if (m_dragging && exercise.shapes.size() > mostCheckedInDrag) return m_cutting.emplace(exercise.shapes.size());
    return m_cutting.emplace(startsOverlapping(sceneOf(exercise), restingSlack));
}

void BallLayer::paint(const Surface& surface) {
    const Document& document = m_workbench.document();
    const Simulation* state = m_workbench.playback().state();
    const ShapeIndices& balls = m_workbench.playback().balls();
    const Camera& camera = surface.camera();
    const bool stamping =
        balls.size() >= leastCrowd && surface.painter().paintEngine()->type() == QPaintEngine::Raster;
    Stamps stamps(surface);
    m_counts = {};
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const ShapeStyle& style = document.shapes()[balls[i]].style;
        if (style.hidden) continue;
        const auto& ball = std::get<Ball>(document.shapes()[balls[i]].shape);
        const BallState now = state ? state->ball(i) : BallState{.center = ball.center};
        Look look = !state && cutting()[balls[i]] ? Look::Cutting : static_cast<Look>(now.mode);
        ++m_counts.at(static_cast<std::size_t>(look));
        if (look == Look::Flying && document.isSelected(balls[i])) look = Look::Selected;

        const QPointF at = camera.toScreen(now.center);
        const double radius =
            std::max(ball.radius * camera.scale, balls.size() < leastCrowd ? 2 * leastRadius : leastRadius);
        if (!camera.frame().adjusted(-radius, -radius, radius, radius).contains(at)) continue;
        if (stamping && radius <= largestStamp)
            stamps.add(at, radius, look, style.color);
        else if (radius < 1000)
            paintBall(surface.painter(), surface.theme(), at, radius, look, style.color);
        else
            surface.shape(Circle{now.center, ball.radius}, solidPen(surface.theme().orange, 1.2),
                          withAlpha(surface.theme().orange, 85));
    }
    stamps.paint();
}

Legend BallLayer::legend() const {
    const std::array texts{tr("Flying: %L1"), tr("Supported: %L1"), tr("Asleep: %L1"),
                           tr("Starts cutting an outline or a ball: %L1")};
    Legend legend;
    for (std::size_t look = 0; look < texts.size(); ++look) {
        const auto sample = [look](const Surface& surface, QPointF at) {
            paintBall(surface.painter(), surface.theme(), at, 7, static_cast<Look>(look));
        };
        const bool plain = static_cast<Look>(look) == Look::Flying && m_counts[1] + m_counts[2] == 0;
        if (m_counts.at(look) > 0 && !plain) legend.push_back({sample, texts.at(look).arg(m_counts.at(look))});
    }
    return legend;
}

} // namespace carom
