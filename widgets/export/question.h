#pragma once

#include "widgets/canvas/canvas_scene.h"
#include "widgets/lesson/lesson_taker.h"

namespace carom {

struct TaskPlace {
    std::size_t page = 0;
    std::size_t part = 0;
};

/// One variant of one task, set up on a workbench of its own just as a student would see it, for printing or
/// export.
class Question {
public:
    /// Variants count from 1. Variant N is the one that a student named "N" gets. Throws FileError, naming the
    /// page, where the task has no answer.
    Question(const Exercise& exercise, TaskPlace place, int variant, QSizeF figureSize);

    const OpenFile& file() const { return m_file; }
    const Task& task() const { return m_file.page().tasks[m_part]; }
    const Explanation& explanation() { return m_workbench.explanation(); }
    const Value& answer() const { return m_answer; }

    /// The page's text and the task's question, as Markdown.
    QString wording() const;
    /// The numbers that a reader needs and the derivation does not give: the listed rows, and the shapes where the
    /// page has no derivation.
    QString sceneNumbers() const;
    void paintFigure(QPainter& painter);

    /// Answers it rightly, so that the whole derivation shows.
    void solve();

private:
    QString shapeNumbers() const;

    Workbench m_workbench;
    OpenFile m_file{m_workbench};
    LessonTaker m_taker{m_file};
    CanvasScene m_canvas{m_workbench};
    std::size_t m_part;
    Value m_answer;
};

/// The tasks that can be answered on paper: all but goals and code, and what follows a goal. Throws FileError where
/// there are none.
std::vector<TaskPlace> printableTasks(const Exercise& exercise);

} // namespace carom
