#pragma once

#include "widgets/canvas/canvas_view.h"

#include <QPointer>
#include <QToolBar>

namespace carom {

/// Owns the tools, and gives the chosen one to the canvas. After a shape is made it goes back to Select. Tools of
/// one kind share a button, which shows the latest of them.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(CanvasView& view);
    ~ToolBar() override;

    /// With a separator between groups.
    const QList<QAction*>& tools() const { return m_listed; }

    Tool& current() const { return *m_current; }
    QString currentName() const { return m_currentName; }
    /// The current tool's settings, which its preview follows.
    Fields fields() const;
    void chooseSelect() { m_select->trigger(); }

Q_SIGNALS:
    void toolChanged();
    void noteMade();

private:
    QAction* add(const char* name, const QString& text, const QKeySequence& key, std::unique_ptr<Tool> tool);
    void addGroup(const QList<QAction*>& tools);
    void showAllowed();

    QPointer<CanvasView> m_view;
    QActionGroup* m_group;
    QAction* m_select = nullptr;
    QList<QAction*> m_listed;
    QList<QAction*> m_rowTools;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_current = nullptr;
    QString m_currentName;
};

} // namespace carom
