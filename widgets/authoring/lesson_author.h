#pragma once

#include "widgets/model/open_file.h"

namespace carom {

/// What one step of undo is called. Edits of one field, one after another, are one step.
struct EditStep {
    QString text;
    QString field{};
    bool restages = false; ///< The page is shown afresh, and its form is built anew.
};

/// Writes the open file's lesson: a teacher's edits, and what they do on the canvas, go into it and into one
/// history that outlasts the page. The edits that add a page start authoring; the rest need it to have begun.
class LessonAuthor : public QObject {
public:
    explicit LessonAuthor(OpenFile& file);

    OpenFile& file() const { return m_file; }
    QUndoStack& history() { return m_history; }

    void edit(const EditStep& step, const std::function<void(Exercise&)>& change);
    void editPage(const EditStep& step, const std::function<void(Page&)>& change);
    /// Changes the page and its rows together.
    void editRows(const EditStep& step, const std::function<void(Page&, Definitions&)>& change);

    /// A page's first part locks its givens.
    void addPart(Task task = {});
    void removePart(std::size_t part);
    /// These go after the current page, with scenes of their own.
    void addBlankPage();
    void copyPage();
    void addPagesOf(const Exercise& other);
    void removePage();
    void movePage(std::size_t from, std::size_t to);
    /// Gives the page the pair or impact, the method, the open rows, the step and the region map that are showing.
    void takeView();
    /// Asks for a step of the shown derivation, numbered from 1. That is a part of the current page, unless the
    /// page is about another derivation or asks for code.
    void makeTaskOfStep(std::size_t step);

private:
    class Revision;

    bool isAuthoring() const { return m_file.mode() == OpenFile::Mode::Authoring; }
    void showPage();
    void commit(const EditStep& step);
    void insertPages(const QString& what, std::vector<Page> pages);
    void followEdit();
    void followCode();
    void followRowRename(const std::string& from, const std::string& to);
    void followRename(const std::string& from, const std::string& to);

    OpenFile& m_file;
    Document& m_document = m_file.workbench().document();
    QUndoStack m_history;
    Exercise m_committed;        ///< As the last step of the history left it.
    std::size_t m_shownPage = 0; ///< Where undo returns to.
    std::size_t m_showings = 0;
    bool m_editsRows = false;
};

} // namespace carom
