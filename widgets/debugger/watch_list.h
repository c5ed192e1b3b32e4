#pragma once

#include "widgets/model/workbench.h"
#include "widgets/style/controls.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace carom {

/// The position, velocity and energy of the selected ball, and of each that has been ticked to stay.
class WatchList : public QTreeWidget {
    Q_OBJECT

public:
    explicit WatchList(Workbench& workbench) : m_workbench(workbench) {
        setNames(this, "watches", tr("Watches"));
        setHeaderLabels({tr("Ball"), tr("Position"), tr("Velocity"), tr("Energy"), tr("Spin")});
        setToolTip(
            tr("Shows the selected ball. Tick one to keep it here. Its energy is m|v|²/2 + I ω²/2 − m g·x."));
        setRootIsDecorated(false);
        setSelectionMode(NoSelection);
        setFixedHeight(96);

        header()->setMinimumSectionSize(30);
        sizeColumns(*header(), {76, 118, 124, 60, 40});
        connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
            m_workbench.document().setWatched(item->text(0).toStdString(), item->checkState(0) == Qt::Checked);
        });
        connect(&workbench.document(), &Document::selectionChanged, this, &WatchList::refresh);
        connect(&workbench.playback(), &Playback::moved, this, &WatchList::refresh);
        connect(&workbench, &Workbench::optionsChanged, this, &WatchList::refresh);
    }

protected:
    void showEvent(QShowEvent* event) override {
        QTreeWidget::showEvent(event);
        refresh();
    }

private:
    void refresh() {
        if (!isVisible()) return;
        const Document& document = m_workbench.document();
        const Playback& playback = m_workbench.playback();
        const int digits = m_workbench.options().digits;
        const auto watched = playback.watched();
        const QSignalBlocker quiet(this);
        setColumnHidden(4, !playback.hasSpin());
        int row = 0;
        for (const std::size_t index : playback.balls()) {
            const std::string& id = document.shapes()[index].id;
            const bool kept = std::ranges::count(document.exercise().view.watches, id) > 0;
            if (index != watched && !kept) continue;
            const auto ball = std::get<Ball>(playback.shapeNow(index));
            QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
            item->setText(0, qt(id));
            item->setCheckState(0, kept ? Qt::Checked : Qt::Unchecked);
            item->setText(1, vectorText(ball.center, digits));
            item->setText(2, vectorText(ball.velocity, digits));
            item->setText(3, numberText(energyOf(ball, document.settings().gravity).total, digits));
            item->setText(4, numberText(ball.spin, digits));
            ++row;
        }
        while (topLevelItemCount() > row) delete takeTopLevelItem(row);
    }

    Workbench& m_workbench;
};

} // namespace carom
