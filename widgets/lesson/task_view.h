#pragma once

#include "widgets/lesson/lesson_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace carom {

/// The current page's task: its question, a way to answer, its hints, and what came of the attempt.
class TaskView : public QFrame {
    Q_OBJECT

public:
    explicit TaskView(LessonTaker& taker);

private:
    void addInputs(QBoxLayout& layout);
    QLineEdit* addField(QHBoxLayout& row, const char* name, const QString& label);
    std::optional<QString> answer() const;
    void check();
    void refresh();
    void say(const QString& headline, const QString& detail, const QColor& color);

    LessonTaker& m_taker;
    OpenFile& m_file = m_taker.file();
    Task m_task;
    QList<QLineEdit*> m_fields;
    QButtonGroup m_choices;
    QVBoxLayout* m_hints = new QVBoxLayout;
    QLabel* m_feedback = new QLabel;
    QAction* m_check;
    QAction* m_hint;
    QAction* m_another;
};

} // namespace carom
