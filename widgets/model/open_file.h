#pragma once

#include "core/lesson/quantities.h"
#include "widgets/model/workbench.h"
#include <QPoint>

namespace carom {

/// Where a student is in a lesson.
struct Sitting {
    Work work;
    bool anonymous = false; ///< The work needs no name.
    std::size_t round = 0;  ///< The variant of the page that is showing.
    bool answered = false;  ///< An attempt has the scene as it stands, or none needs it.
};

/// The file that is open. One with a lesson stays here as it was written, and the document holds only the scene of
/// the current page, so that nothing a learner drags changes the exercise. `LessonTaker` and `LessonAuthor` decide
/// what a page shows, and what an edit of it means.
class OpenFile : public QObject {
    Q_OBJECT

public:
    enum class Mode { NoLesson, Learning, Authoring, Previewing };

    explicit OpenFile(Workbench& workbench);

    Workbench& workbench() const { return m_workbench; }
    Mode mode() const { return m_mode; }
    /// Whether an edit of the lesson is what the user means: not while they are taking it.
    bool mayAuthor() const { return m_mode == Mode::NoLesson || m_mode == Mode::Authoring; }

    /// A student's homework, whose answers are not to be had from the menus before it is handed back.
    bool isSealed() const {
        return m_mode == Mode::Learning && lesson().isHomework() && !m_sitting.work.student.empty() &&
               !m_sitting.work.returned;
    }

    /// Shows the exercise; a lesson opens for learning, where its work left off.
    void open(Exercise exercise, bool anonymous = false);
    /// A file with no lesson gets one: homework, of one page.
    void startAuthoring();
    /// Takes the lesson as a student would, with answers that are not kept.
    void startPreview();

    /// The whole file as it should be saved. `area` is what the canvas shows.
    Exercise toSave(const Box& area) const;
    /// Whether there is anything that saving would keep.
    bool modified() const;
    void markSaved();
    /// For work that is no longer in its file, or never was.
    void markUnsaved();
    void setModified(bool modified);

    /// The rest need a lesson.
    const Exercise& source() const { return m_source; }
    const Lesson& lesson() const { return *m_source.lesson; }
    const Page& page() const { return lesson().pages[m_page]; }
    std::size_t pageIndex() const { return m_page; }
    void goTo(std::size_t page);
    void changeSource(const std::function<void(Exercise&)>& change);
    Sitting& sitting() { return m_sitting; }

    /// Of the current page, on the scene as it stands.
    const Quantities& quantities() const;
    /// Whether the formula's value would give away the answer to the open task.
    bool isSecret(const std::string& formula) const;

    /// Puts a scene for the current page in the document. `stage` then says how much of it may be seen and changed.
    void show(Exercise scene, const std::function<void()>& stage);
    /// What the page asks of the workbench while nothing is kept from the user.
    Staging plainStaging() const;
    /// The steps, from 1, that the page's text and task name.
    std::vector<std::size_t> mentionedSteps() const;

Q_SIGNALS:
    /// Another exercise is about to be shown.
    void opening();
    /// The current page is to be shown afresh.
    void pageWanted();
    /// Another page, mode or variant is showing.
    void pageChanged();
    /// The user has changed the page's scene.
    void sceneEdited();
    /// An answer, a hint or the name.
    void workChanged();
    /// An answer has been typed on, and is kept unchecked.
    void answerKept();
    /// What a live value would show.
    void valuesChanged();
    /// A term in the text has been clicked.
    void termWanted(const std::string& term, QPoint onScreen);
    void lessonEdited();
    void modifiedChanged();

private:
    Workbench& m_workbench;
    Mode m_mode = Mode::NoLesson;
    Exercise m_source;
    Sitting m_sitting;
    bool m_modified = false;
    bool m_isExample = false;
    bool m_showing = false; ///< The document is being replaced from here.
    std::size_t m_page = 0;
    std::size_t m_showings = 0;
    mutable std::optional<Quantities> m_quantities;
};

} // namespace carom
