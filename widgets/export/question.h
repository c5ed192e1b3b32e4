#pragma once

#include "widgets/canvas/canvas_scene.h"
#include "widgets/lesson/lesson_taker.h"

namespace carom {

/// One variant of one task, set up on a workbench of its own just as a student would see it, for printing or
/// export.
class Question {
public:
    /// Variants count from 1. Variant N is the one that a student named "N" gets. Throws FileError, naming the
    /// page, where the task has no answer.
    Question(const Exercise& exercise, std::size_t page, int variant, QSizeF figureSize);

    const OpenFile& file() const { return m_file; }
    const Task& task() const { return *m_file.page().task; }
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
    Value m_answer;
};

/// The pages whose tasks can be answered on paper: all but goals and code. Throws FileError where there are none.
std::vector<std::size_t> printablePages(const Exercise& exercise);

} // namespace carom
