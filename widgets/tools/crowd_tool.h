#pragma once

#include "widgets/tools/shape_tools.h"

namespace carom {

/// Fills a rectangle with balls.
class CrowdTool : public RectTool {
    Q_DECLARE_TR_FUNCTIONS(carom::CrowdTool)

public:
    using RectTool::RectTool;

    QString prompt() const override {
        return tr("Set the number, size and speed above, then drag over the region to fill with balls.");
    }
    Fields fields() override;

private:
    void commit(const Points& points) override;

    std::size_t m_count = 100;
    std::optional<double> m_radius;
    std::optional<double> m_speed;
};

} // namespace carom
