#pragma once

#include "widgets/authoring/lesson_author.h"
#include "widgets/files/files.h"
#include "widgets/lesson/lesson_browser.h"
#include "widgets/lesson/lesson_panel.h"

#include <deque>

namespace carom {

/// Leads through the built-in course: from the browser into a lesson, from each lesson to the next, and round the
/// pages that need practice.
class CourseGuide : public QObject {
    Q_OBJECT

public:
    CourseGuide(Files& files, LessonTaker& taker, LessonAuthor& author, LessonPanel& panel);

    void browse(LessonBrowser::Shelf shelf);
    void practise();

private:
    void copyExercise(const QString& path);
    /// Empty after the last lesson, and outside the course.
    QString nextLesson() const;
    void offerNextLesson();
    void goOn();

    Files& m_files;
    LessonTaker& m_taker;
    LessonAuthor& m_author;
    LessonPanel& m_panel;
    /// While practising: the page that is showing, and then those to come.
    std::deque<Course::Place> m_round;
};

} // namespace carom
