#pragma once

#include <QDialog>
#include <QMenuBar>

namespace carom {

/// Every key, gathered from the menus so that none can be missed, after those of the canvas and the panels.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QMenuBar& menus, QWidget* parent);
};

} // namespace carom
