#pragma once

#include "widgets/debugger/impact_model.h"

#include <QTableView>

namespace carom {

/// The filterable list of impacts.
class ImpactList : public QWidget {
    Q_OBJECT

public:
    ImpactList(Document& document, Playback& playback, QWidget* parent = nullptr);

    const ImpactModel& model() const { return m_model; }

Q_SIGNALS:
    void impactChosen(std::size_t number);
    void exportWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Playback& m_playback;
    ImpactModel m_model;
    QTableView* m_table = new QTableView;
    unsigned m_frames = 0;
};

} // namespace carom
