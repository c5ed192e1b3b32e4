#pragma once

#include "widgets/model/open_file.h"

namespace carom {

/// Writes the open file's lesson: a teacher's edits, and what they do on the canvas, go into it. The edits that add
/// a page start authoring; the rest need it to have begun.
class LessonAuthor : public QObject {
public:
    explicit LessonAuthor(OpenFile& file);

    OpenFile& file() const { return m_file; }

    /// `restage` shows the current page afresh.
    void edit(const std::function<void(Exercise&)>& change, bool restage = false);
    void editPage(const std::function<void(Page&)>& change, bool restage = false);
    /// Which of the page's tasks is being written. The page must have one.
    std::size_t part() const { return std::min(m_part, m_file.page().tasks.size() - 1); }
    /// One past the last adds a task.
    void choosePart(std::size_t part);
    void editTask(const std::function<void(Task&)>& change, bool restage = false);
    /// After the current page, with its own copy of the scene and the present view.
    void addPage();
    void removePage();
    /// By one place, earlier or later.
    void movePage(bool later);
    /// Gives the page the pair or impact, the method, the open rows, the step and the region map that are showing.
    void takeView();
    /// Adds a page that asks for a step of the shown derivation, numbered from 1, on a locked copy of the scene.
    void makeTaskOfStep(std::size_t step);

private:
    bool isAuthoring() const { return m_file.mode() == OpenFile::Mode::Authoring; }
    void insertPage(Page page);
    void followEdit();
    void followCode();
    void followRowRename(const std::string& from, const std::string& to);
    void followRename(const std::string& from, const std::string& to);

    OpenFile& m_file;
    std::size_t m_part = 0;
};

/// A task with an id that no other has.
Task newTask(const Lesson& lesson, Task::Kind kind);

} // namespace carom
