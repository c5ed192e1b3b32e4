#pragma once

#include "widgets/canvas/legend.h"
#include "widgets/model/workbench.h"

namespace carom {

/// Paints every ball in one go, showing whether each is flying, supported or asleep.
class BallLayer {
    Q_DECLARE_TR_FUNCTIONS(carom::BallLayer)

public:
    explicit BallLayer(const Workbench& workbench) : m_workbench(workbench) {}

    /// Call when the document has changed.
    void forget() { m_cutting.reset(); }

    void setDragging(bool dragging) {
        m_dragging = dragging;
        forget();
    }

    /// For each shape, whether it is a ball that starts out cutting an outline or another ball.
    const std::vector<bool>& cutting();

    void paint(const Surface& surface);
    /// Of the last painting: empty where all balls are simply flying.
    Legend legend() const;

    enum class Look : std::uint8_t { Flying, Supported, Asleep, Cutting, Selected };

private:
    const Workbench& m_workbench;
    bool m_dragging = false;
    std::optional<std::vector<bool>> m_cutting;
    std::array<std::size_t, 5> m_counts{}; ///< By look.
};

} // namespace carom
