#pragma once

#include "widgets/lesson/lesson_taker.h"
#include "widgets/style/controls.h"

#include <QLabel>
#include <QLineEdit>
#include <QPointer>

namespace carom {

/// A lesson as a learner takes it, one page at a time.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(LessonTaker& taker);

    /// What Next says where it leaves the lesson: on the last page, or with `fromHere` on this one. With nothing
    /// to say, it does not.
    void setSequel(const QString& text, bool fromHere = false);

Q_SIGNALS:
    /// Next was pressed where it leaves the lesson.
    void finished();
    /// Homework is to be saved, to be handed in.
    void saveWanted();

private:
    /// Where the keyboard is in use here, takes it to the next thing to fill in or press.
    void keepFocus(bool newPage);
    bool leavesLesson() const;
    bool handsIn() const;
    void goOn();
    QBoxLayout* cover();
    QBoxLayout* page();
    QString tally() const;
    void rebuild();
    void refresh();

    LessonTaker& m_taker;
    OpenFile& m_file = m_taker.file();
    QLabel* m_place;
    QLabel* m_tally;
    QWidget* m_nameRow = new QWidget;
    QLineEdit* m_name = new QLineEdit;
    QScrollArea* m_scroll = columnScroller();
    QAction* m_previous;
    QAction* m_next;
    QWidget* m_nextButton;
    QWidget* m_backToEditing;
    QPointer<QWidget> m_another;
    QString m_sequel;
    bool m_sequelFromHere = false;
};

} // namespace carom
