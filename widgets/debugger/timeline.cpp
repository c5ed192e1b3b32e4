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

Timeline::Timeline(Playback& playback) : m_playback(playback) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFixedHeight(40);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&playback, &Playback::moved, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::stateChanged, this, qOverload<>(&QWidget::update));
}

double Timeline::span() const {
    return m_heldSpan.value_or(
        RoundStep::atLeast(std::max(10.0, m_playback.history() ? 1.02 * m_playback.history()->reach() : 0))
            .length());
}

double Timeline::xOf(double time) const {
    return sideMargin + time / span() * (width() - 2 * sideMargin);
}

double Timeline::timeAt(double x) const {
    return span() * std::clamp((x - sideMargin) / (width() - 2 * sideMargin), 0.0, 1.0);
}

const ImpactNote* Timeline::impactNear(double x) const {
    if (!m_playback.history()) return nullptr;
    const auto& notes = m_playback.history()->notes();
    const auto after = std::ranges::lower_bound(notes, timeAt(x), {}, &ImpactNote::time);
    const ImpactNote* nearest = after != notes.end() ? &*after : nullptr;
    const auto distance = [&](const ImpactNote* note) { return note ? std::abs(xOf(note->time) - x) : infinity; };
    if (after != notes.begin() && distance(&*(after - 1)) < distance(nearest)) nearest = &*(after - 1);
    return distance(nearest) <= tickReach ? nearest : nullptr;
}

void Timeline::paintImpacts(QPainter& painter) const {
    const auto& notes = m_playback.history()->notes();
    // One search for each pixel that has any, however many impacts there are.
    for (auto note = notes.begin(); note != notes.end();) {
        const double x = std::floor(xOf(note->time));
        const auto next = std::ranges::lower_bound(note + 1, notes.end(), timeAt(x + 1), {}, &ImpactNote::time);
        painter.fillRect(QRectF(x, 3, 1, trackY - 6),
                         withAlpha(Theme::current().orange, next - note > 3 ? 110 : 255));
        note = next;
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setFont(textFont(10));
    painter.setPen(theme.quietInk);
    const RoundStep step = RoundStep::atLeast(span() * 55 / width());
    for (int i = 0; step.times(i) <= span(); ++i) {
        const QStaticText text = shapedText(tr("%1 s").arg(numberText(step.times(i))), painter.font());
        const double half = text.size().width() / 2;
        painter.drawStaticText(QPointF(std::min(xOf(step.times(i)) - half, width() - 2 * half), trackY + 9), text);
    }
    if (m_playback.history()) paintImpacts(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    const auto bar = [&](double until, const QColor& color) {
        painter.setPen(solidPen(color, 4));
        painter.drawLine(QPointF(xOf(0), trackY), QPointF(xOf(until), trackY));
    };
    bar(span(), theme.border);
    if (m_playback.history()) bar(std::min(m_playback.history()->reach(), span()), withAlpha(theme.blue, 90));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.red);
    for (const Breakpoint& breakpoint : m_playback.breakpoints().all())
        if (const auto* time = std::get_if<breakpoint::Time>(&breakpoint); time && time->seconds <= span())
            painter.drawRect(QRectF(xOf(time->seconds) - 3.5, trackY - 3.5, 7, 7));
    painter.setBrush(theme.blue);
    painter.setPen(hasFocus() ? solidPen(theme.ink, 2) : solidPen(theme.chrome, 1.5));
    painter.drawEllipse(QPointF(xOf(m_playback.time()), trackY), 7, 7);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    m_pressedX = event->position().x();
    m_heldSpan = span();
    const ImpactNote* note = impactNear(m_pressedX);
    m_playback.seek(note ? Moment::after(note->number) : Moment::at(timeAt(m_pressedX)));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (m_heldSpan && std::abs(x - m_pressedX) >= 2) {
        m_pressedX = -infinity;
        m_playback.seek(Moment::at(timeAt(x)));
    }
    const ImpactNote* note = m_heldSpan ? nullptr : impactNear(x);
    setCursor(note ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(note ? tr("Impact %1, at %2 s").arg(note->number).arg(numberText(note->time)) : QString());
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const ImpactNote* note =
            std::isfinite(m_pressedX) && m_playback.atImpact() ? impactNear(m_pressedX) : nullptr)
        Q_EMIT impactChosen(note->number);
    m_heldSpan.reset();
    update();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left)
        m_playback.seek(Moment::at(m_playback.time() - span() / 50));
    else if (event->key() == Qt::Key_Right)
        m_playback.seek(Moment::at(m_playback.time() + span() / 50));
    else
        QWidget::keyPressEvent(event);
}

} // namespace carom
