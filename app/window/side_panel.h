#pragma once

#include "widgets/authoring/lesson_author.h"
#include "widgets/files/files.h"

#include <QTabWidget>

namespace carom {

/// The tabs beside the canvas.
class SidePanel : public QTabWidget {
    Q_OBJECT

public:
    SidePanel(LessonAuthor& author, Files& files);

    /// A lesson's page may leave it nothing to show.
    bool isNeeded() const { return m_needed; }

Q_SIGNALS:
    void needChanged();

private:
    QWidget* makeImpactsTab(Workbench& workbench, Files& files);

    bool m_needed = true;
};

} // namespace carom
