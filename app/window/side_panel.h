#pragma once

#include "widgets/files/files.h"

#include <QTabWidget>

namespace carom {

/// The tabs beside the canvas.
class SidePanel : public QTabWidget {
    Q_OBJECT

public:
    SidePanel(Course& course, Files& files, QWidget* parent = nullptr);

private:
    QWidget* makeImpactsTab(Workbench& workbench, Files& files);
};

} // namespace carom
