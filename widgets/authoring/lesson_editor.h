#pragma once

#include "widgets/authoring/lesson_author.h"
#include "widgets/style/controls.h"

#include <QComboBox>
#include <QLabel>

namespace carom {

/// Writes a lesson: its list of pages, the form of the current one, and what is wrong with it.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    explicit LessonEditor(LessonAuthor& author);

private:
    void rebuild();
    void listPages();
    void listProblems();
    void askAndRemovePage();

    LessonAuthor& m_author;
    OpenFile& m_file = m_author.file();
    QComboBox* m_pages = new QComboBox;
    QScrollArea* m_scroll = columnScroller();
    QLabel* m_problems;
    QTimer m_checking;
    std::size_t m_shownPage = 0;
};

} // namespace carom
