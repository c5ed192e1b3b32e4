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

private:
    QWidget* makeImpactsTab(Workbench& workbench, Files& files);
};

} // namespace carom
