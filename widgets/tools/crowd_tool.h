#pragma once

#include "core/exercise/crowd.h"
#include "widgets/tools/drawing_tool.h"

namespace carom {

/// Fills a rectangle with balls.
class CrowdTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::CrowdTool)

public:
    using DrawingTool::DrawingTool;

    QString prompt() const override {
        return tr("Set the number, size and speed above, then drag over the region to fill with balls.");
    }
    Fields fields() override {
        const auto optional = [](const char* key, const QString& label, std::optional<double>& value) {
            return Field{key,
                         label,
                         [&value] { return value; },
                         [&value](std::optional<double> typed) { value = typed; },
                         0,
                         limits::magnitude,
                         false,
                         tr("to suit")};
        };
        return {{"count", tr("Balls"), [this] { return static_cast<double>(m_count); },
                 [this](std::optional<double> count) { m_count = static_cast<std::size_t>(*count); }, 1,
                 static_cast<double>(limits::shapes), true},
                optional("radius", tr("Radius"), m_radius),
                optional("speed", tr("Speed"), m_speed)};
    }

private:
    void commit(const Points& points) override {
        const Box region = Box::around(points.front(), points.back());
        // Left to suit, the balls cover a twentieth to a quarter of the region, and cross it in a few seconds.
        const double spacing = std::sqrt(region.size().x * region.size().y / static_cast<double>(m_count));
        const double radius = m_radius.value_or(
            RoundStep::atLeast(std::max(0.115 * spacing, canvas().camera().pixel() / 100)).length());
        const double speed = m_speed.value_or(RoundStep::atLeast(magnitude(region.size()) / 8).length());
        std::vector<NamedShape> balls;
        for (const Ball& ball : fillWithBalls(sceneOf(document().exercise()),
                                              {region, m_count, radius, speed, document().shapes().size() + 1}))
            balls.emplace_back("", ball);
        const std::size_t placed = balls.size();
        document().add(std::move(balls), tr("Fill with balls"));
        if (placed < m_count)
            Q_EMIT document().refused(
                tr("There was room for only %L1 of the %L2 balls. Try a smaller radius or a larger region.")
                    .arg(placed)
                    .arg(m_count));
    }

    std::size_t m_count = 100;
    std::optional<double> m_radius;
    std::optional<double> m_speed;
};

} // namespace carom
