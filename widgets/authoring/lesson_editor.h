#pragma once

#include "widgets/model/course.h"
#include "widgets/style/controls.h"

#include <QComboBox>
#include <QLabel>

namespace carom {

/// Writes a lesson: its list of pages, the form of the current one, and what is wrong with it.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    explicit LessonEditor(Course& course, QWidget* parent = nullptr);

private:
    void rebuild();
    void listPages();
    void listProblems();
    void askAndRemovePage();

    Course& m_course;
    QComboBox* m_pages = new QComboBox;
    QScrollArea* m_scroll = columnScroller();
    QLabel* m_problems;
    QTimer m_checking;
    std::size_t m_shownPage = 0;
};

} // namespace carom
