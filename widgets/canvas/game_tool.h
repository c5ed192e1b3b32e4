#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/model/game_player.h"

#include <QKeyEvent>

namespace carom {

/// The pointer and the keys while the canvas shows a sketch. They go to the sketch while the user plays it, and
/// otherwise say what each shape is.
class GameTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::GameTool)

public:
    GameTool(GamePlayer& player, const Camera& camera) : m_player(player), m_camera(camera) {}

    QString prompt() const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    void press(const Mouse& mouse) override;
    void move(const Mouse& mouse) override;
    void release(const Mouse& mouse) override { move(mouse); }
    bool engaged() const override { return m_player.isSteered(); }
    void cancel() override {}
    void fillMenu(QMenu& menu, const Mouse& mouse) override;
    void paint(const Surface& /*surface*/) const override {}

    /// A press or a release. Returns whether it was the game's, as all are but shortcuts with Ctrl or Alt.
    bool steer(const QKeyEvent& event);

private:
    std::optional<std::size_t> actorAt(Vec2 point) const;

    GamePlayer& m_player;
    const Camera& m_camera;
    Vec2 m_pointer{infinity, infinity};
};

} // namespace carom
