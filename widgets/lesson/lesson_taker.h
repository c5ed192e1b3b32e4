#pragma once

#include "core/lesson/code_helpers.h"
#include "core/lesson/marking.h"
#include "widgets/model/open_file.h"

namespace carom {

/// How one task stands, on the variant that is showing.
struct TaskStanding {
    std::optional<Marking> marking; ///< Of the latest attempt, while that still applies.
    std::string answer;
    bool gaveUp = false;
    /// For a wrong answer: the quantities that follow from it, and where it leads on the figure.
    std::shared_ptr<const Quantities> consequences;
    std::vector<Mark> marks;

    bool isRight() const { return marking && marking->right; }
};

/// Takes the open file's lesson: shows each page as the student's variant, keeps its answers secret, and records
/// and marks their work. A page's tasks are taken in order, and the first that is open is the current one.
class LessonTaker : public QObject {
    Q_OBJECT

public:
    /// `elsewhere` has the functions that the learner has written in other lessons.
    explicit LessonTaker(OpenFile& file, OwnFunctions elsewhere = {});

    OpenFile& file() const { return m_file; }
    const Work& work() const { return m_work; }

    bool needsName() const { return isLearning() && !m_file.sitting().anonymous && m_work.student.empty(); }
    bool asksName() const;
    /// The name seeds the variant, so it is fixed by the first answer.
    bool mayRename() const;
    void setStudent(const std::string& name);

    /// The number of tasks, once all are closed.
    std::size_t current() const;
    bool isFinished() const { return current() == m_standings.size(); }
    const TaskStanding& standingOf(std::size_t task) const { return m_standings.at(task); }
    std::size_t hintsShown(std::size_t task) const;

    /// These are for the current task.
    void revealHint();
    /// Throws FormulaError where the answer cannot be read.
    void submit(const std::string& answer, bool typed = false);
    /// Records the document's code as an attempt, with its marking.
    void submitCode(const Marking& marking);
    /// Closes a question. A goal is arranged as in its model, and like code is still to be checked.
    void showSolution();
    /// Shows a point that has been clicked and not yet checked.
    void showGuess(Vec2 point);
    /// With the helpers that the page's code builds on.
    std::string withOwnHelpers(const std::string& source) const;

    bool mayTryAnother() const;
    /// Opens the page's tasks again, with fresh numbers if it has ranges.
    void tryAnother();

Q_SIGNALS:
    /// Check was pressed on a task that asks for code.
    void auditWanted();
    /// An attempt has been marked, or its solution shown. These marks of a wrong one should be in view.
    void outcomeShown(const std::vector<carom::Mark>& marks);
    /// The editor should hold this, as an edit that can be undone.
    void codeWanted(const QString& source);

private:
    /// And not only previewing, whose work is not kept.
    bool isLearning() const { return m_file.mode() == OpenFile::Mode::Learning; }
    bool isPractice() const { return m_file.lesson().isPractice(); }
    const Page& page() const { return m_file.page(); }
    TaskWork& taskWork(std::size_t task);
    void record(std::size_t task, Attempt attempt);
    void mark(std::size_t task, const Attempt& attempt, const Quantities& quantities);
    std::optional<Arrangement> takeUpRound();
    void resumePage();
    void show(const std::optional<Arrangement>& scene);
    void stage();
    Locks locksFor(bool asking) const;
    void showOutcome(std::size_t task);
    void followEdit();
    void followCode();

    OpenFile& m_file;
    OwnFunctions m_elsewhere;
    Workbench& m_workbench = m_file.workbench();
    Sitting& m_sitting = m_file.sitting();
    Work& m_work = m_sitting.work;
    std::vector<TaskStanding> m_standings;
};

} // namespace carom
