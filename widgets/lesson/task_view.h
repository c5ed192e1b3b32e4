#pragma once

#include "widgets/lesson/lesson_text.h"
#include "widgets/lesson/task_wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace carom {

/// One of the current page's tasks: its question, a way to answer, its hints, and what came of the attempt. It is
/// hidden until the tasks before it are closed.
class TaskView : public QFrame {
    Q_OBJECT

public:
    TaskView(LessonTaker& taker, std::size_t index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override { m_taker.turnTo(m_index); }

private:
    void addInputs(QBoxLayout& layout);
    QLineEdit* addField(QBoxLayout& row, const char* name, const QString& label);
    QAction* addButton(QBoxLayout& row, const char* name, const QString& text, const std::function<void()>& run);
    QString terms() const;
    QString answer() const;
    bool isComplete() const;
    void keep();
    void check();
    void takePoint(Vec2 point);
    void showSolution();
    void refresh();
    void fillIn(const QString& given);
    void showReading();
    void showOutcome(const TaskOutcome& outcome);
    void say(const QString& headline, const QString& detail = {});

    LessonTaker& m_taker;
    OpenFile& m_file = m_taker.file();
    std::size_t m_index;
    Task m_task = m_file.page().tasks[m_index];
    QList<QLineEdit*> m_fields;
    QLabel* m_unit = nullptr;
    bool m_clicked = false; ///< The fields hold a point that was clicked, and not typed.
    QButtonGroup m_choices;
    QVBoxLayout* m_hints = new QVBoxLayout;
    LessonText* m_feedback = new LessonText(m_file);
    LessonText* m_comment = new LessonText(m_file);
    LessonText* m_why = new LessonText(m_file);
    LessonText* m_solution = new LessonText(m_file);
    QAction* m_check = nullptr;
    QAction* m_hint = nullptr;
    QAction* m_giveUp = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_takeModel = nullptr;
};

} // namespace carom
