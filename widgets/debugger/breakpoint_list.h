#pragma once

#include "widgets/model/playback.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace carom {

/// Lists the breakpoints, and adds and removes them.
class BreakpointList : public QWidget {
    Q_OBJECT

public:
    BreakpointList(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    enum Kind { ShapeHit, ImpactNumber, Time };

    void suggestValue();
    void add();
    void refresh();

    Document& m_document;
    Playback& m_playback;
    QComboBox* m_kind = new QComboBox;
    QLineEdit* m_value = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QAction* m_remove;
    std::vector<Breakpoint> m_shown;
};

} // namespace carom
