#include "app/window/window_layout.h"

#include "widgets/style/controls.h"
#include "widgets/style/theme.h"

#include <QLayout>
#include <QScreen>
#include <QSettings>

namespace carom {
namespace {

/// The window manager's title bar and borders, whose size is not known before the window is shown.
constexpr QSize frameAllowance{8, 32};
constexpr double projectorMagnification = 1.5;

QString keyOf(const QSplitter& splitter) {
    return "layout/" + splitter.objectName();
}

} // namespace

void WindowLayout::manage(QSplitter& splitter, const QList<int>& usualSizes) {
    splitter.setChildrenCollapsible(false);
    splitter.setSizes(usualSizes);
    m_splitters.emplace_back(&splitter, usualSizes);
}

void WindowLayout::resizeWindow() const {
    const QSize wanted(1440, 900);
    m_window.resize(wanted.boundedTo(m_window.screen()->availableSize() - frameAllowance));
    // Only the window manager knows just how much room its frames and panels leave.
    if (m_window.size() != wanted) m_window.setWindowState(Qt::WindowMaximized);
}

void WindowLayout::restore() {
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("layout/geometry").toByteArray())) resizeWindow();
    for (const auto& [splitter, usual] : m_splitters)
        splitter->restoreState(settings.value(keyOf(*splitter)).toByteArray());
}

void WindowLayout::remember() {
    setPresenting(false);
    QSettings settings;
    settings.setValue("layout/geometry", m_window.saveGeometry());
    for (const auto& [splitter, usual] : m_splitters) settings.setValue(keyOf(*splitter), splitter->saveState());
}

void WindowLayout::reset() {
    setPresenting(false);
    QSettings().remove("layout");
    m_window.showNormal();
    resizeWindow();
    for (const auto& [splitter, usual] : m_splitters) splitter->setSizes(usual);
}

void WindowLayout::setPresenting(bool on) {
    if (on == presenting()) return;
    QSplitter& columns = *m_splitters.front().first;
    const auto before =
        std::exchange(m_beforePresenting,
                      on ? std::optional(Ordinary{m_window.windowState(), columns.saveState()}) : std::nullopt);
    // A least size wider than the projector would take the window out of full screen.
    m_window.layout()->setSizeConstraint(on ? QLayout::SetNoConstraint : QLayout::SetMinimumSize);
    if (on) m_window.setMinimumSize(0, 0);
    // Before any bar comes or goes, as this is when the canvas notes what it has in sight.
    setMagnification(on ? projectorMagnification : 1);
    for (QWidget* bar : std::as_const(m_chrome)) bar->setVisible(!on);
    m_window.setWindowState(on ? Qt::WindowFullScreen : before->state);
    if (!on) return void(columns.restoreState(before->columns));
    const QList<int>& usual = m_splitters.front().second;
    const bool hasLesson = !columns.widget(0)->isHidden();
    const double growth = (hasLesson ? 0.75 : 0.9) * projectorMagnification;
    const int lesson = qRound(usual.front() * growth);
    const int panel = qRound(usual.back() * growth);
    columns.setSizes({lesson, columns.width() - panel - (hasLesson ? lesson : 0), panel});
}

void WindowLayout::focusNextPane(bool forwards) const {
    const QWidget* focus = m_window.focusWidget();
    qsizetype at = forwards ? m_panes.size() - 1 : 0;
    for (qsizetype pane = 0; pane < m_panes.size(); ++pane)
        if (m_panes[pane]->isAncestorOf(focus)) at = pane;
    for (qsizetype tries = 0; tries < m_panes.size(); ++tries) {
        at = (at + (forwards ? 1 : m_panes.size() - 1)) % m_panes.size();
        if (focusInto(*m_panes[at])) return;
    }
}

} // namespace carom
