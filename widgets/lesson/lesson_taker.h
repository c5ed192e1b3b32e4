#pragma once

#include "widgets/model/open_file.h"

namespace carom {

/// Takes the open file's lesson: shows each page as the student's variant, keeps its answer secret, and records and
/// marks their work.
class LessonTaker : public QObject {
    Q_OBJECT

public:
    explicit LessonTaker(OpenFile& file);

    OpenFile& file() const { return m_file; }
    const Work& work() const { return m_work; }

    bool needsName() const { return isLearning() && !m_file.sitting().anonymous && m_work.student.empty(); }
    bool asksName() const;
    /// The name seeds the variant, so it is fixed by the first answer.
    bool mayRename() const;
    void setStudent(const std::string& name);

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

Q_SIGNALS:
    /// Check was pressed on a task that asks for code.
    void auditWanted();

private:
    /// And not only previewing, whose work is not kept.
    bool isLearning() const { return m_file.mode() == OpenFile::Mode::Learning; }
    const Page& page() const { return m_file.page(); }
    TaskWork& taskWork();
    void resumePage();
    void show(const std::optional<Arrangement>& scene, std::size_t round);
    void stage();
    void followEdit();
    void followCode();

    OpenFile& m_file;
    Workbench& m_workbench = m_file.workbench();
    Work& m_work = m_file.sitting().work;
    std::optional<Marking>& m_marking = m_file.sitting().marking;
};

} // namespace carom
