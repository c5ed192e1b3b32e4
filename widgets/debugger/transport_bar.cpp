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

TransportBar::TransportBar(Playback& playback) : m_playback(playback), m_clock(plainLabel()) {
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
        m_playback.play(m_playback.direction() == direction ? Direction::Paused : direction);
    };
    m_backwards << add("restart", tr("Restart"), tr("Restart"), Qt::Key_Home, [this] { m_playback.restart(); })
                << add("back-impact", tr("Previous Impact"), tr("Impact"), Qt::Key_BracketLeft,
                       [this] { m_playback.stepImpact(Direction::Reverse); })
                << add("back", tr("Previous Frame"), tr("Frame"), Qt::Key_Comma,
                       [this] { m_playback.stepFrame(Direction::Reverse); });
    m_reverse = add("reverse", tr("Play in Reverse"), tr("Reverse"), Qt::SHIFT | Qt::Key_Space,
                    [toggle] { toggle(Direction::Reverse); });
    m_backwards << m_reverse;
    m_play = add("play", tr("Play or Pause"), tr("Play"), Qt::Key_Space, [toggle] { toggle(Direction::Forward); });
    row->itemAt(row->count() - 1)->widget()->setMinimumWidth(74);
    add("next", tr("Next Frame"), tr("Frame"), Qt::Key_Period,
        [this] { m_playback.stepFrame(Direction::Forward); });
    add("next-impact", tr("Next Impact"), tr("Impact"), Qt::Key_BracketRight,
        [this] { m_playback.stepImpact(Direction::Forward); });

    setNames(m_speed, "speed", tr("Speed"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const double speed : speeds) m_speed->addItem(tr("%1×").arg(numberText(speed)), speed);
    connect(m_speed, &QComboBox::activated, this,
            [this] { m_playback.setSpeed(m_speed->currentData().toDouble()); });
    row->addWidget(m_speed);
    row->addSpacing(6);
    m_clock->setObjectName("clock");
    m_clock->setFixedSize(84, 24);
    row->addWidget(m_clock);
    row->addStretch();

    auto* timeline = new Timeline(playback);
    setLayout(columnOf({row, timeline}, 2, QMargins(10, 7, 10, 0)));
    connect(timeline, &Timeline::impactChosen, this, &TransportBar::impactChosen);

    connect(&playback, &Playback::stateChanged, this, &TransportBar::showState);
    connect(&playback, &Playback::moved, this, &TransportBar::showTime);
    showState();
    showTime();
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fullWidth == 0) m_fullWidth = layout()->sizeHint().width();
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setToolButtonStyle(width() < m_fullWidth ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

void TransportBar::showState() {
    const bool playing = m_playback.direction() == Direction::Forward;
    m_play->setIcon(icon(playing ? "pause" : "play"));
    m_play->setIconText(playing ? tr("Pause") : tr("Play"));
    m_reverse->setIcon(icon(m_playback.direction() == Direction::Reverse ? "pause" : "reverse"));
    m_speed->setCurrentIndex(m_speed->findData(m_playback.speed()));
}

void TransportBar::showTime() {
    m_clock->setText(tr("t = %L1 s").arg(m_playback.time(), 0, 'f', m_playback.time() < 1000 ? 3 : 1));
    for (QAction* action : std::as_const(m_backwards)) action->setEnabled(m_playback.state() != nullptr);
}

} // namespace carom
