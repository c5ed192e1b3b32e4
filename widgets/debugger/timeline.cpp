#include "widgets/debugger/timeline.h"

#include "widgets/canvas/surface.h"
#include "widgets/model/numbers.h"
#include "widgets/style/shaped_text.h"

#include <QMouseEvent>

namespace carom {
namespace {

constexpr double sideMargin = 10;
constexpr double trackY = 17;
constexpr double tickReach = 4;

} // namespace

Timeline::Timeline(Workbench& workbench) : m_workbench(workbench) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFixedHeight(40);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    for (const Player* one : workbench.players())
        for (const auto signal : {&Player::moved, &Player::stateChanged})
            connect(one, signal, this, qOverload<>(&QWidget::update));
}

double Timeline::span() const {
    return m_heldSpan.value_or(RoundStep::atLeast(std::max(10.0, 1.02 * player().reach())).length());
}

double Timeline::xOf(double time) const {
    return sideMargin + time / span() * (width() - 2 * sideMargin);
}

double Timeline::timeAt(double x) const {
    return span() * std::clamp((x - sideMargin) / (width() - 2 * sideMargin), 0.0, 1.0);
}

std::size_t Timeline::firstTickFrom(double time) const {
    std::size_t first = 0;
    for (std::size_t end = player().tickCount(); first < end;) {
        const std::size_t middle = (first + end) / 2;
        player().tickTime(middle) < time ? first = middle + 1 : end = middle;
    }
    return first;
}

/// One with a flag comes before any that is nearer.
std::optional<std::size_t> Timeline::tickNear(double x) const {
    for (const double flag : player().flags())
        if (const std::size_t tick = firstTickFrom(flag);
            std::abs(xOf(flag) - x) <= tickReach && tick < player().tickCount() && player().tickTime(tick) == flag)
            return tick;
    const auto distance = [&](std::size_t tick) {
        return tick < player().tickCount() ? std::abs(xOf(player().tickTime(tick)) - x) : infinity;
    };
    std::size_t nearest = firstTickFrom(timeAt(x));
    if (nearest > 0 && distance(nearest - 1) < distance(nearest)) --nearest;
    return distance(nearest) <= tickReach ? std::optional(nearest) : std::nullopt;
}

void Timeline::paintImpacts(QPainter& painter) const {
    // One search for each pixel that has any, however many impacts there are.
    for (std::size_t tick = 0; tick < player().tickCount();) {
        const double x = std::floor(xOf(player().tickTime(tick)));
        const std::size_t next = std::max(tick + 1, firstTickFrom(timeAt(x + 1)));
        painter.fillRect(QRectF(x, 3, 1, trackY - 6),
                         withAlpha(Theme::current().orange, next - tick > 3 ? 110 : 255));
        tick = next;
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setFont(textFont(10));
    painter.setPen(theme.quietInk);
    const RoundStep step = RoundStep::atLeast(span() * 55 / width());
    for (int i = 0; step.times(i) <= span(); ++i) {
        const QStaticText text = shapedText(player().scaleText(step.times(i)), painter.font());
        const double half = text.size().width() / 2;
        painter.drawStaticText(QPointF(std::min(xOf(step.times(i)) - half, width() - 2 * half), trackY + 9), text);
    }
    paintImpacts(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    const auto bar = [&](double until, const QColor& color) {
        painter.setPen(solidPen(color, 4));
        painter.drawLine(QPointF(xOf(0), trackY), QPointF(xOf(until), trackY));
    };
    bar(span(), theme.border);
    if (player().reach() > 0) bar(std::min(player().reach(), span()), withAlpha(theme.blue, 90));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.red);
    for (const double flag : player().flags())
        if (flag <= span()) painter.drawRect(QRectF(xOf(flag) - 3.5, trackY - 3.5, 7, 7));
    painter.setBrush(theme.blue);
    painter.setPen(hasFocus() ? solidPen(theme.ink, 2) : solidPen(theme.chrome, 1.5));
    painter.drawEllipse(QPointF(xOf(player().time()), trackY), 7, 7);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    m_pressedX = event->position().x();
    m_heldSpan = span();
    const auto tick = tickNear(m_pressedX);
    tick ? player().seekTick(*tick) : player().seekTime(timeAt(m_pressedX));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (m_heldSpan && std::abs(x - m_pressedX) >= 2) {
        m_pressedX = -infinity;
        player().seekTime(timeAt(x));
    }
    const auto tick = m_heldSpan ? std::nullopt : tickNear(x);
    setCursor(tick ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(tick ? player().tickText(*tick) : QString());
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const Playback& playback = m_workbench.playback();
    // A tick was clicked, and not dragged from.
    if (const auto tick = std::isfinite(m_pressedX) && &player() == &playback && playback.atImpact()
                              ? tickNear(m_pressedX)
                              : std::nullopt)
        m_workbench.openImpact(playback.history()->notes()[*tick].number);
    m_heldSpan.reset();
    update();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left)
        player().seekTime(player().time() - span() / 50);
    else if (event->key() == Qt::Key_Right)
        player().seekTime(player().time() + span() / 50);
    else
        QWidget::keyPressEvent(event);
}

} // namespace carom
