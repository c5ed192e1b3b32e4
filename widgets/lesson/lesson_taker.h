#pragma once

#include "core/lesson/code_helpers.h"
#include "core/lesson/follow_through.h"
#include "widgets/model/open_file.h"

namespace carom {

/// How one task stands, on the variant that is showing.
struct TaskStanding {
    std::optional<Marking> marking; ///< Of the latest attempt, while that still applies.
    std::string answer;             ///< Checked or not.
    bool gaveUp = false;
    std::shared_ptr<const Quantities> asked; ///< As they were when it was marked.
    /// For a wrong answer: the quantities that follow from it, and where it leads on the figure.
    std::shared_ptr<const Quantities> consequences;
    std::vector<Mark> marks;

    bool isRight() const { return marking && marking->right; }
};

/// Takes the open file's lesson: shows each page as the student's variant, keeps its answers secret, and records
/// and marks their work. A page's tasks are taken in order, and the first that is open is the current one; but in
/// homework all are open, and in work that is handed back none is.
class LessonTaker : public QObject {
    Q_OBJECT

public:
    /// `elsewhere` has the functions that the learner has written in other lessons.
    explicit LessonTaker(OpenFile& file, OwnFunctions elsewhere = {});

    OpenFile& file() const { return m_file; }
    const Work& work() const { return m_work; }

    bool asksName() const;
    /// The name seeds the variant, so no page shows until there is one, and it is fixed by the first answer.
    bool isAskingName() const { return m_naming; }
    bool mayRename() const;
    /// For each change as it is typed.
    void setStudent(const std::string& name);
    /// Shows the page, if there is a name.
    void start();

    bool isReturned() const { return m_work.returned; }
    bool takesHomework() const { return m_file.lesson().isHomework() && !isReturned(); }
    /// "3b" for each task with no answer that can be read, by its page.
    QStringList unanswered() const;
    /// For a preview: marks the work so far, and shows it as it would be handed back.
    void handBack();

    /// The number of tasks, once all are closed.
    std::size_t current() const;
    bool isFinished() const { return current() == m_standings.size(); }
    const TaskStanding& standingOf(std::size_t task) const { return m_standings.at(task); }
    bool isOpen(std::size_t task) const { return takesHomework() || task == current(); }
    /// In homework, makes it the current one. In work that is handed back, only its answer is drawn.
    void turnTo(std::size_t task);
    std::size_t hintsShown(std::size_t task) const;
    void revealHint(std::size_t task);
    /// Keeps an answer as it stands, so that it counts though it is never checked.
    void keep(std::size_t task, const std::string& answer, bool typed);

    /// These are for the current task.
    /// Throws FormulaError where the answer cannot be read.
    void submit(const std::string& answer, bool typed = false);
    /// Records the document's code as an attempt, with its marking.
    void submitCode(const Marking& marking);
    /// Closes a question. A goal is arranged as in its model, and like code is still to be checked.
    void showSolution();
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
    std::size_t firstOpen() const { return takesHomework() ? 0 : current(); }
    void showCover();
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
    std::optional<std::size_t> m_turnedTo;
    bool m_naming = false;
    /// By task, after Try another, which hides the hints again. The work keeps the most that were ever shown.
    std::vector<std::size_t> m_hintsOfRound;
};

} // namespace carom
