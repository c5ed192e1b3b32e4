#include "widgets/canvas/game_tool.h"

#include "core/queries/query.h"

#include <QMenu>

namespace carom {
namespace {

/// As a browser gives it.
SketchInput::Key browserKeyOf(const QKeyEvent& event) {
    static const std::map<int, SketchInput::Key> named{
        {Qt::Key_Left, {37, "ArrowLeft"}},   {Qt::Key_Up, {38, "ArrowUp"}},
        {Qt::Key_Right, {39, "ArrowRight"}}, {Qt::Key_Down, {40, "ArrowDown"}},
        {Qt::Key_Return, {13, "Enter"}},     {Qt::Key_Enter, {13, "Enter"}},
        {Qt::Key_Shift, {16, "Shift"}},      {Qt::Key_Backspace, {8, "Backspace"}},
        {Qt::Key_Delete, {46, "Delete"}}};
    const auto found = named.find(event.key());
    return found != named.end() ? found->second : SketchInput::Key{event.key(), event.text().toStdString()};
}

} // namespace

QString GameTool::prompt() const {
    if (m_player.isSteered())
        return tr("The pointer and the keys go to your sketch. Press Escape to stop and see the verdict.");
    const auto actor = std::isfinite(m_pointer.x) ? actorAt(m_pointer) : std::nullopt;
    if (!actor) return tr("Right-click a shape to say whether it is a ball, a wall or scenery.");
    const std::array roles{tr("a wall"),        tr("a ball"), tr("a wall"),
                           tr("a strict wall"), tr("a wall"), tr("scenery")};
    return tr("%1: taken for %2. Right-click to change that.")
        .arg(m_player.report().label(*actor), roles.at(static_cast<std::size_t>(m_player.standingOf(*actor))));
}

void GameTool::press(const Mouse& mouse) {
    move(mouse);
}

void GameTool::move(const Mouse& mouse) {
    m_pointer = mouse.at;
    if (!m_player.isSteered()) return;
    m_player.input().pointer = {std::round(mouse.at.x), std::round(mouse.at.y)};
    m_player.input().pressed = mouse.held;
}

bool GameTool::steer(const QKeyEvent& event) {
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    if (!m_player.isSteered() || isFunctionKey ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat()) return true;
    if (event.key() == Qt::Key_Escape) {
        m_player.play(Direction::Paused);
        return true;
    }
    const SketchInput::Key key = browserKeyOf(event);
    std::erase_if(m_player.input().keys, [&](const SketchInput::Key& held) { return held.code == key.code; });
    if (event.type() == QEvent::KeyPress) m_player.input().keys.push_back(key);
    return true;
}

/// The smallest, so that a backdrop does not hide what is on it.
std::optional<std::size_t> GameTool::actorAt(Vec2 point) const {
    const std::vector<Actor>& actors = m_player.game().actors;
    const double reach = 5 * m_camera.pixel();
    std::optional<std::size_t> found;
    double least = infinity;
    for (std::size_t i = 0; i < actors.size(); ++i) {
        const Shape* shape = actors[i].form == Actor::Form::Text ? nullptr : actors[i].at(m_player.frame());
        if (!shape || !boundsOf(*shape).grown(reach).contains(point) ||
            query(*shape, Point{point}).distance > reach)
            continue;
        if (const double size = length(boundsOf(*shape).size()); size < least)
            std::tie(least, found) = std::pair(size, i);
    }
    return found;
}

void GameTool::fillMenu(QMenu& menu, const Mouse& mouse) {
    const auto actor = actorAt(mouse.at);
    if (!actor) return;
    using enum Actor::Standing;
    menu.addAction(m_player.report().label(*actor))->setEnabled(false);
    for (const auto& [text, standing] : {std::pair(tr("It Is a &Ball"), Ball),
                                         {tr("It Is a Strict &Wall"), StrictWall},
                                         {tr("It Is &Scenery"), Scenery},
                                         {tr("&Let Carom Decide"), Unknown}}) {
        QAction* action = menu.addAction(text, &m_player, [this, which = *actor, role = standing] {
            if (which < m_player.game().actors.size()) m_player.setStanding(which, role);
        });
        action->setCheckable(standing != Unknown);
        action->setChecked(m_player.standingOf(*actor) == standing);
    }
}

} // namespace carom
