#pragma once

#include "core/lesson/marking.h"
#include "widgets/model/workbench.h"

namespace carom {

/// The lesson of the open file, if it has one. The file stays here as it was written, and the document holds only
/// the scene of the current page, so that nothing a learner drags changes the exercise.
class Course : public QObject {
    Q_OBJECT

public:
    enum class Mode { NoLesson, Learning, Authoring, Previewing };

    explicit Course(Workbench& workbench);

    Workbench& workbench() const { return m_workbench; }
    Mode mode() const { return m_mode; }

    /// Shows the exercise; a lesson opens for learning, where its work left off. `anonymous` work needs no name.
    void open(Exercise exercise, bool anonymous = false);
    /// The whole file as it should be saved. `area` is what the canvas shows.
    Exercise toSave(const Box& area) const;
    /// Whether there is anything that saving would keep.
    bool modified() const;
    void markSaved();
    /// For work that is no longer in its file, or never was.
    void markUnsaved();

    /// These three need a lesson.
    const Exercise& source() const { return m_source; }
    const Lesson& lesson() const { return *m_source.lesson; }
    const Page& page() const { return lesson().pages[m_page]; }
    std::size_t pageIndex() const { return m_page; }
    void goTo(std::size_t page);

    /// Of the current page, on the scene as it stands.
    const Quantities& quantities() const;
    /// Whether the formula's value would give away the answer to the open task.
    bool isSecret(const std::string& formula) const;

    const Work& work() const { return m_work; }
    bool needsName() const { return m_mode == Mode::Learning && !m_anonymous && m_work.student.empty(); }
    bool asksName() const;
    /// The name seeds the variant, so it is fixed by the first answer.
    bool mayRename() const;
    void setStudent(const std::string& name);

    /// Of the attempt that is being shown; nothing while the task is open.
    const std::optional<Marking>& marking() const { return m_marking; }
    std::size_t hintsShown() const;
    void revealHint();
    /// Throws FormulaError where the answer cannot be read.
    void submit(const std::string& answer);
    /// Records the document's code as an attempt, with the outcome of its audit.
    void submitCode(bool passed);
    /// Opens the task again, with fresh numbers if it has ranges.
    void tryAnother();
    /// Shows a point that has been clicked and not yet checked.
    void showGuess(Vec2 point);

    /// Whether an edit of the lesson is what the user means: not while they are taking it.
    bool mayAuthor() const { return m_mode == Mode::NoLesson || m_mode == Mode::Authoring; }
    /// A file with no lesson gets one, of one page.
    void startAuthoring();
    /// Takes the lesson as a student would, with answers that are not kept.
    void startPreview();
    /// Changes the lesson while authoring. `restage` shows the current page afresh.
    void edit(const std::function<void(Exercise&)>& change, bool restage = false);

Q_SIGNALS:
    /// Another page, mode or variant is showing.
    void pageChanged();
    /// An answer, a hint or the name.
    void workChanged();
    /// What a live value would show.
    void valuesChanged();
    /// Check was pressed on a task that asks for code.
    void auditWanted();
    void lessonEdited();
    void modifiedChanged();

private:
    TaskWork& taskWork();
    void setModified(bool modified);
    void show(const std::optional<Arrangement>& scene, std::size_t round);
    void stage();
    void followEdit();
    void followCode();
    void followRename(const std::string& from, const std::string& to);

    Workbench& m_workbench;
    Mode m_mode = Mode::NoLesson;
    Exercise m_source;
    Work m_work;
    bool m_anonymous = false;
    bool m_modified = false;
    bool m_showing = false; ///< The document is being replaced from here.
    std::size_t m_page = 0;
    std::size_t m_showings = 0;
    std::optional<Marking> m_marking;
    mutable std::optional<Quantities> m_quantities;
};

} // namespace carom
