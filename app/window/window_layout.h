#pragma once

#include <QMainWindow>
#include <QSplitter>

namespace carom {

/// The sizes of the window and its panes, which are remembered, and the presentation mode.
class WindowLayout {
public:
    /// `chrome` is hidden while presenting. F6 goes through the `panes` in turn; one within another comes after it.
    WindowLayout(QMainWindow& window, QWidgetList chrome, QWidgetList panes)
        : m_window(window), m_chrome(std::move(chrome)), m_panes(std::move(panes)) {}

    /// Remembers a splitter's sizes under its object name, and gives it these until there are some.
    void manage(QSplitter& splitter, const QList<int>& usualSizes);

    void restore();
    void remember();
    void reset();

    /// Full screen, with large type.
    bool presenting() const { return m_beforePresenting.has_value(); }
    void setPresenting(bool on);

    void focusNextPane(bool forwards) const;

private:
    struct Ordinary {
        Qt::WindowStates state;
        QByteArray columns; ///< Unlike `sizes`, a splitter's state keeps the width of a column that is hidden.
    };

    void resizeWindow() const;

    QMainWindow& m_window;
    QWidgetList m_chrome;
    QWidgetList m_panes;
    std::vector<std::pair<QSplitter*, QList<int>>>
        m_splitters; ///< The first parts the lesson, the canvas and the panels.
    std::optional<Ordinary> m_beforePresenting;
};

} // namespace carom
