#pragma once

#include "widgets/lesson/lesson_taker.h"
#include "widgets/style/controls.h"

#include <QLabel>
#include <QLineEdit>

namespace carom {

/// A lesson as a learner takes it, one page at a time.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(LessonTaker& taker);

Q_SIGNALS:
    /// Next was pressed on the last page.
    void finished();

private:
    /// Where the keyboard is in use here, takes it to the next thing to fill in or press.
    void keepFocus(bool newPage);
    void rebuild();
    void refresh();

    LessonTaker& m_taker;
    OpenFile& m_file = m_taker.file();
    QLabel* m_place;
    QWidget* m_nameRow = new QWidget;
    QLineEdit* m_name = new QLineEdit;
    QScrollArea* m_scroll = columnScroller();
    QAction* m_previous;
    QAction* m_next;
    QWidget* m_nextButton;
    QWidget* m_backToEditing;
};

} // namespace carom
