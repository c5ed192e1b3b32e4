#pragma once

#include "widgets/lesson/lesson_taker.h"
#include <QColor>

// What is said of a task, alike on screen, on paper and in Moodle. Strings of the standard library are Markdown.

namespace carom {

/// Whether the page's parts go by letters, and state their marks.
bool lettersParts(const Lesson& lesson, const Page& page);
bool statesMarks(const Lesson& lesson, const Page& page);

/// For where all parts are read at once: a live value that is an earlier part's answer refers to that part.
std::string withoutEarlierAnswers(const std::string& markdown, const Page& page, std::size_t part);

/// The right answer in the form that is asked for, with its unit. Throws FormulaError.
std::string answerMarkdown(const Task& task, const Quantities& quantities);
/// What a student has given, as it is read.
std::string givenMarkdown(const Task& task, const std::string& answer);

/// What has come of the attempts at a task. All of it is empty before the first.
struct TaskOutcome {
    enum class Tone { Neutral, Right, Wrong };

    Tone tone = Tone::Neutral;
    QString headline;
    std::string detail;
    std::string why; ///< Its live values follow from the student's answer.
    std::string solution;
};
TaskOutcome outcomeOf(const LessonTaker& taker, std::size_t task);
QColor colorOf(TaskOutcome::Tone tone);

} // namespace carom
