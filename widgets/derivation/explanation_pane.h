#pragma once

#include "widgets/model/explanation.h"
#include "widgets/style/controls.h"

#include <QToolButton>

namespace carom {

/// An explanation's title, steps and verdict, with the buttons that step through it. The panels that are built on
/// it add their own controls.
class ExplanationPane : public QWidget {
    Q_OBJECT

public:
    explicit ExplanationPane(Explanation& explanation);

    /// A lesson has its own Back and Next, and two of each would be one too many.
    void setStepButtons(bool shown);
    void addBesideTitle(QWidget* widget) { m_titleRow->addWidget(widget); }

Q_SIGNALS:
    /// The step's number is from 1.
    void stepMenuRequested(std::size_t step, QPoint onScreen);

protected:
    void addBesideSubtitle(QWidget* widget) { m_subtitleRow->addWidget(widget); }
    void addAboveSteps(QWidget* widget) { m_header->addWidget(widget); }

private:
    void refresh();

    Explanation& m_explanation;
    QBoxLayout* m_titleRow = rowOf({});
    QBoxLayout* m_subtitleRow = rowOf({});
    QBoxLayout* m_header = columnOf({m_titleRow, m_subtitleRow}, 2, QMargins(16, 8, 12, 0));
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_progress;
    QToolButton* m_back;
    QToolButton* m_next;
    QToolButton* m_showAll;
    QWidget* m_buttons;
    bool m_stepButtons = true;
};

} // namespace carom
