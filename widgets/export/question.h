#pragma once

#include "core/files/meter.h"
#include "widgets/canvas/canvas_scene.h"
#include "widgets/lesson/lesson_markup.h"
#include "widgets/lesson/lesson_taker.h"

namespace carom {

/// One page of a lesson on a workbench of its own, just as a student would see it, for printing or export.
class Question {
public:
    /// On these numbers, and not yet answered. Throws FileError, naming the page, where a part has no answer.
    Question(const Exercise& exercise, std::size_t page, const Exercise& variant, QSizeF figureSize);
    /// With the work that the exercise holds.
    Question(Exercise exercise, std::size_t page, QSizeF figureSize);

    const OpenFile& file() const { return m_file; }
    const Page& page() const { return m_file.page(); }
    const LessonTaker& taker() const { return m_taker; }

    /// As Markdown that makes sense away from the screen: the page's text, what else the screen gives with it, and
    /// a part's question.
    QString text() const;
    QString givens() const;
    QString prompt(std::size_t part) const;

    /// It has none where nothing is drawn.
    bool hasFigure();
    void paintFigure(QPainter& painter);

    /// Shows the page as it is once the parts before this one are answered rightly. Homework shows no more for
    /// that.
    void reach(std::size_t part);
    /// Shows all that the answers reveal.
    void solve();

private:
    void open(Exercise exercise);
    QString shapeNumbers() const;

    Workbench m_workbench;
    OpenFile m_file{m_workbench};
    LessonTaker m_taker{m_file};
    CanvasScene m_canvas{m_workbench};
    Exercise m_unanswered;
};

/// How many of a page's parts can be answered on paper: those before its first goal or code.
std::size_t printableParts(const Page& page);

inline MarkupSetting settingFor(const Task& task) {
    return {.exact = task.precision.kind == Precision::Kind::Exact};
}

/// "(a)". Nothing on a page of one part.
QString partLabel(const Page& page, std::size_t part);
/// The same in bold, as Markdown, with a space after it.
QString boldLetterOf(const Page& page, std::size_t part);

/// A page that has such parts, with up to so many variants that differ from one another.
struct PrintablePage {
    std::size_t index = 0;
    std::vector<Exercise> variants;
};
/// Throws FileError where there are none.
std::vector<PrintablePage> printablePages(const Exercise& exercise, int variants, const Meter& meter);

/// Runs an export in the light theme, and gives it a meter under which the window still paints in its own.
void onPaper(const Meter& meter, const std::function<void(const Meter&)>& work);

} // namespace carom
