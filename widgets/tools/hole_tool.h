#pragma once

#include "widgets/tools/shape_tools.h"

namespace carom {

/// Cuts a ring out of the polygon or rectangle that it starts in.
class HoleTool : public PolygonTool {
    Q_DECLARE_TR_FUNCTIONS(carom::HoleTool)

public:
    using PolygonTool::PolygonTool;

    QString prompt() const override;
    void press(const Mouse& mouse) override;

private:
    void commit(const Points& points) override;
    std::optional<std::size_t> hostOf(Vec2 point) const;
};

} // namespace carom
