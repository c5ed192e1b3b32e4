#pragma once

#include "widgets/debugger/impact_model.h"
#include "widgets/inspector/number_edit.h"
#include "widgets/style/choosing.h"
#include "widgets/style/controls.h"

#include <QHeaderView>
#include <QTableView>

namespace carom {

/// The filterable list of impacts.
class ImpactList : public QWidget {
    Q_OBJECT

public:
    ImpactList(Document& document, Playback& playback) : m_playback(playback), m_model(document, playback) {
        auto* filter = new QLineEdit;
        filter->setObjectName("filter");
        filter->setPlaceholderText(tr("Filter by shapes’ names"));
        filter->setAccessibleName(filter->placeholderText());
        filter->setClearButtonEnabled(true);
        connect(filter, &QLineEdit::textChanged, &m_model, &ImpactModel::setFilter);

        const auto openTyped = [this](std::optional<double> number) {
            if (number) Q_EMIT impactChosen(static_cast<std::size_t>(*number));
        };
        auto* goTo = new NumberEdit({"goTo", tr("The impact’s number"), [] { return std::nullopt; }, openTyped, 1,
                                     1e15, true, tr("Go to no.")});
        connect(goTo, &NumberEdit::refused, &document, &Document::refused);

        setNames(m_table, "impacts", tr("Impacts"));
        m_table->setModel(&m_model);
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setShowGrid(false);
        m_table->setWordWrap(false);
        m_table->setTabKeyNavigation(false);
        m_table->setAlternatingRowColors(true);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setDefaultSectionSize(22);
        sizeColumns(*m_table->horizontalHeader(), {52, 68, 68, 68});
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        m_table->horizontalHeader()->setHighlightSections(false);
        m_table->horizontalHeader()->setStretchLastSection(true);
        onChosen(*m_table, this,
                 [this](const QModelIndex& index) { Q_EMIT impactChosen(m_model.numberAt(index.row())); });

        QAction* save = makeAction(this, "exportImpacts", tr("Export CSV…"), {}, [this] { Q_EMIT exportWanted(); });
        setLayout(columnOf({rowOf({Slot(filter, 1), goTo, save}), Slot(m_table, 1)}, -1, QMargins()));

        connect(&playback, &Playback::moved, this, [this] {
            const bool atRest = m_playback.direction() == Direction::Paused && !m_playback.busy();
            if (atRest || ++m_frames % framesPerRefresh == 0) refresh();
        });
    }

    const ImpactModel& model() const { return m_model; }

Q_SIGNALS:
    void impactChosen(std::size_t number);
    void exportWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// A table that changed at every frame could not be read, and would slow the run.
    static constexpr unsigned framesPerRefresh = 12;

    void refresh() {
        if (!isVisible()) return;
        m_model.catchUp();
        if (const auto row = m_model.rowOf(m_playback.impactCount()))
            m_table->setCurrentIndex(m_model.index(*row, 0));
        else
            m_table->clearSelection();
    }

    Playback& m_playback;
    ImpactModel m_model;
    QTableView* m_table = new QTableView;
    unsigned m_frames = 0;
};

} // namespace carom
