#pragma once

#include "widgets/lesson/lesson_taker.h"
#include "widgets/lesson/lesson_text.h"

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

private:
    void addInputs(QBoxLayout& layout);
    QLineEdit* addField(QBoxLayout& row, const char* name, const QString& label);
    QAction* addButton(QBoxLayout& row, const char* name, const QString& text, const std::function<void()>& run);
    std::optional<QString> answer() const;
    void check();
    void takePoint(Vec2 point);
    void showSolution();
    void refresh();
    void showVerdict(const TaskStanding& standing, bool open);
    QString rightAnswerText() const;
    std::string reasonFor(const Marking& marking) const;
    std::string solutionText() const;
    void say(const QString& headline, const QString& detail, const QColor& color);

    LessonTaker& m_taker;
    OpenFile& m_file = m_taker.file();
    std::size_t m_index;
    Task m_task = m_file.page().tasks[m_index];
    QList<QLineEdit*> m_fields;
    bool m_clicked = false; ///< The fields hold a point that was clicked, and not typed.
    QButtonGroup m_choices;
    QVBoxLayout* m_hints = new QVBoxLayout;
    QLabel* m_feedback = new QLabel;
    LessonText* m_why = new LessonText(m_file);
    LessonText* m_solution = new LessonText(m_file);
    QAction* m_check = nullptr;
    QAction* m_hint = nullptr;
    QAction* m_giveUp = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_takeModel = nullptr;
};

} // namespace carom
