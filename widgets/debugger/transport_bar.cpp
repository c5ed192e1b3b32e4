#include "widgets/debugger/transport_bar.h"

#include "widgets/debugger/timeline.h"
#include "widgets/model/numbers.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"

#include <QAction>

namespace carom {
namespace {

constexpr std::array speeds{0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0};

} // namespace

TransportBar::TransportBar(Workbench& workbench) : m_workbench(workbench), m_clock(plainLabel()) {
    setObjectName("transport");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(440);
    QBoxLayout* row = rowOf({}, 4);
    const auto add = [&](const char* name, const QString& text, const QString& shortText, const QKeySequence& key,
                         const std::function<void()>& run) {
        QAction* action = makeAction(this, name, text, key, run);
        action->setIcon(icon(name));
        action->setIconText(shortText);
        addAction(action);
        row->addWidget(buttonFor(action));
        return action;
    };
    const auto toggle = [this](Direction direction) {
        player().play(player().direction() == direction ? Direction::Paused : direction);
    };
    m_backwards << add("restart", tr("Restart"), tr("Restart"), Qt::Key_Home, [this] { player().restart(); })
                << add("back-impact", tr("Previous Impact"), tr("Impact"), Qt::Key_BracketLeft,
                       [this] { player().stepImpact(Direction::Reverse); })
                << add("back", tr("Previous Frame"), tr("Frame"), Qt::Key_Comma,
                       [this] { player().stepFrame(Direction::Reverse); });
    m_reverse = add("reverse", tr("Play in Reverse"), tr("Reverse"), Qt::SHIFT | Qt::Key_Space,
                    [toggle] { toggle(Direction::Reverse); });
    m_backwards << m_reverse;
    m_play = add("play", tr("Play or Pause"), tr("Play"), Qt::Key_Space, [toggle] { toggle(Direction::Forward); });
    row->itemAt(row->count() - 1)->widget()->setMinimumWidth(74);
    add("next", tr("Next Frame"), tr("Frame"), Qt::Key_Period, [this] { player().stepFrame(Direction::Forward); });
    add("next-impact", tr("Next Impact"), tr("Impact"), Qt::Key_BracketRight,
        [this] { player().stepImpact(Direction::Forward); });

    setNames(m_speed, "speed", tr("Speed"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const double speed : speeds) m_speed->addItem(tr("%1×").arg(numberText(speed)), speed);
    connect(m_speed, &QComboBox::activated, this, [this] { player().setSpeed(m_speed->currentData().toDouble()); });
    row->addWidget(m_speed);
    row->addSpacing(6);
    m_clock->setObjectName("clock");
    m_clock->setFixedSize(84, 24);
    row->addWidget(m_clock);
    row->addStretch();

    setLayout(columnOf({row, new Timeline(workbench)}, 2, QMargins(10, 7, 10, 0)));

    for (const Player* one : workbench.players()) {
        connect(one, &Player::stateChanged, this, &TransportBar::showState);
        connect(one, &Player::moved, this, &TransportBar::showTime);
    }
    connect(&workbench.game(), &GamePlayer::judged, this, &TransportBar::showTime);
    showState();
    showTime();
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fullWidth == 0) m_fullWidth = layout()->sizeHint().width();
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setToolButtonStyle(width() < m_fullWidth ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

void TransportBar::showState() {
    const bool playing = player().direction() == Direction::Forward;
    m_play->setIcon(icon(playing ? "pause" : "play"));
    m_play->setIconText(playing ? tr("Pause") : tr("Play"));
    m_reverse->setIcon(icon(player().direction() == Direction::Reverse ? "pause" : "reverse"));
    m_speed->setCurrentIndex(m_speed->findData(player().speed()));
}

void TransportBar::showTime() {
    m_clock->setText(player().clockText());
    for (QAction* action : std::as_const(m_backwards)) action->setEnabled(!player().isAtStart());
}

} // namespace carom
