#pragma once

#include "widgets/model/workbench.h"

#include <QTreeWidget>

#include <set>

namespace carom {

/// The position, velocity and energy of the selected ball, and of each that has been ticked to stay.
class WatchList : public QTreeWidget {
    Q_OBJECT

public:
    explicit WatchList(Workbench& workbench, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workbench& m_workbench;
    std::set<std::string> m_kept;
};

} // namespace carom
