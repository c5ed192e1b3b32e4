#pragma once

#include "core/exercise/parts.h"
#include "core/trace/named_steps.h"

#include <cstdint>
#include <map>

// A lesson is data. Its formulas are in the little language of formula.h, which can only do arithmetic on the
// scene.

namespace carom {

/// All of a scene that decides a number.
struct Arrangement : Environment {
    std::vector<NamedShape> shapes;
    UnknownFields unknown;
    Definitions definitions;
    friend bool operator==(const Arrangement&, const Arrangement&) = default;
};

struct Choice {
    std::string text;
    std::string when; ///< A formula that is true where this is the right choice.
    UnknownFields unknown;
    std::string why; ///< Shown when it is chosen.
    friend bool operator==(const Choice&, const Choice&) = default;
};

/// A wrong answer that the author expects.
struct Mistake {
    /// A formula for that answer, or else a condition that holds where the mistake has been made.
    std::string answer;
    std::string why;
    UnknownFields unknown;
    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// A function that a task's code builds on. The learner's own is put in its place, if they have written one.
struct Helper {
    std::string function;
    std::string source;
    UnknownFields unknown;
    friend bool operator==(const Helper&, const Helper&) = default;
};

/// How a number is to be given.
struct Precision {
    enum class Kind { Usual, Exact, Figures, Decimals };
    static constexpr std::size_t mostDigits = 12;

    Kind kind = Kind::Usual;
    std::size_t digits = 0; ///< Significant figures, or decimal places.
    friend bool operator==(const Precision&, const Precision&) = default;
};

struct Task {
    enum class Kind {
        Number,
        Vector,
        Point,  ///< A vector that may be given by a click, and so less exactly.
        Choice, ///< The first of `choices` whose condition holds is right.
        Goal,   ///< The scene is to be arranged until `answer` is true.
        Code,   ///< A function is to pass the audit, or a sketch the judge.
    };
    static constexpr std::array<std::string_view, 6> kindKeys{"number", "vector", "point",
                                                              "choice", "goal",   "code"};

    std::string id; ///< Names it in a student's work and in the table of marks.
    Kind kind = Kind::Number;
    std::string prompt;
    std::string answer; ///< A formula over the page's quantities.
    std::optional<double> tolerance;
    std::vector<Choice> choices;
    std::vector<std::string> hints;
    UnknownFields unknown;
    carom::Code code; ///< For that kind: the function to write, and what the learner starts from.
    std::vector<Mistake> mistakes;
    /// Said of a wrong answer that is none of the mistakes. In both, live values follow from that answer.
    std::string why;
    std::string solution; ///< Markdown.
    /// One way to do it: for code, the source; for a goal, a line "name = formula" for each value to set.
    std::string model;
    std::vector<std::string> reveals; ///< Rows that stay out of sight until it is answered.
    bool explore = false;             ///< In practice, what is not locked may be moved while it is open.
    std::vector<Helper> helpers;
    double marks = 1;
    Precision precision; ///< In place of a tolerance.
    std::string unit;
    /// A condition on `answer`, which there names what was given. The task's own answer is then only an example.
    std::string accepts;
    bool followsThrough = true; ///< It is right too where it follows from the student's own earlier answers.
    friend bool operator==(const Task&, const Task&) = default;

    /// Whether it is worked at until it is right, so that an attempt gives nothing away and any one can earn the
    /// mark.
    bool isOpenEnded() const { return kind == Kind::Goal || kind == Kind::Code; }
    bool isTyped() const { return !isOpenEnded() && kind != Kind::Choice; }
};

/// A value that differs from one variant to the next.
struct Range {
    std::string value; ///< A path, as in values.h: "circle.center.x".
    double from = 0;
    double to = 0;
    double step = 1;
    UnknownFields unknown;
    friend bool operator==(const Range&, const Range&) = default;
};

struct Page {
    std::string title;
    std::string text;                 ///< Markdown.
    std::optional<Arrangement> scene; ///< In place of the exercise's own.
    View view;
    std::size_t impact = 0; ///< Where it is not 0, the page is about this impact, and not the pair.
    std::string step;       ///< The last step to show at first. Empty is all that give no answer away.
    OpenRows rows;
    bool regions = false;
    std::vector<std::string> locked;               ///< Ids, or paths such as "ball.center".
    std::optional<std::vector<std::string>> tools; ///< The drawing tools that may be used, where not all.
    std::vector<Range> ranges;
    std::string require;     ///< A formula that every variant must make true.
    std::vector<Task> tasks; ///< The parts of one question, on the same numbers.
    UnknownFields unknown;
    Definitions definitions; ///< After those of its scene, or in place of one of the same name.
    friend bool operator==(const Page&, const Page&) = default;
};

/// Calls `visit` with each piece of Markdown on a page.
void forEachText(auto& page, const auto& visit) {
    visit(page.text);
    for (auto& task : page.tasks) {
        for (auto* text : {&task.prompt, &task.why, &task.solution}) visit(*text);
        for (auto& hint : task.hints) visit(hint);
        for (auto& choice : task.choices)
            for (auto* text : {&choice.text, &choice.why}) visit(*text);
        for (auto& mistake : task.mistakes) visit(mistake.why);
    }
}

/// A task for code is the only one on its page.
inline bool asksForCode(const Page& page) {
    return !page.tasks.empty() && page.tasks.front().kind == Task::Kind::Code;
}

inline double marksOf(const Page& page) {
    double marks = 0;
    for (const Task& task : page.tasks) marks += task.marks;
    return marks;
}

/// "a" for the first of several parts, and nothing for a task that is alone.
inline std::string letterOfPart(const Page& page, std::size_t part) {
    return page.tasks.size() > 1 ? std::string(1, static_cast<char>('a' + part)) : std::string();
}

struct Lesson {
    enum class Mode {
        FirstAttempt, ///< An attempt shows the answer, and only the first counts.
        Practice,     ///< A wrong answer may be tried again, and the solution comes on request.
        Homework,     ///< Every part is open, and there is no verdict until the work is handed back.
    };
    static constexpr std::array<std::string_view, 3> modeKeys{"first-attempt", "practice", "homework"};

    std::string summary;
    std::vector<Page> pages; ///< At least one.
    UnknownFields unknown;
    Mode mode = Mode::FirstAttempt;
    std::string chapter; ///< Of a course.
    friend bool operator==(const Lesson&, const Lesson&) = default;

    bool isPractice() const { return mode == Mode::Practice; }
    bool isHomework() const { return mode == Mode::Homework; }
};

struct Attempt {
    std::string answer; ///< As typed; "x; y" for a vector, a choice's number from 1, or the code.
    Arrangement scene;  ///< As it stood.
    UnknownFields unknown;
    /// For code and in practice, so that progress can be shown without marking it. Grading never goes by this.
    bool passed = false;
    std::size_t round = 0;  ///< In practice, which of the student's variants it is on.
    bool gaveUp = false;    ///< It is a request for the solution.
    bool typed = false;     ///< A point that was not clicked, and so is held to the digits of a vector.
    bool unchecked = false; ///< It has had no verdict, and so may still be changed. Only the last can be so.
    friend bool operator==(const Attempt&, const Attempt&) = default;
};

struct TaskWork {
    std::string task;
    std::size_t hints = 0;
    std::vector<Attempt> attempts;
    UnknownFields unknown;
    std::string draft;       ///< Code as it stands, checked or not.
    bool doneBefore = false; ///< Its like was solved in an earlier edition of the lesson.
    /// These two are the teacher's, on work that is handed back. Grading never goes by them.
    std::optional<double> mark;
    std::string comment;
    friend bool operator==(const TaskWork&, const TaskWork&) = default;
};

/// What a student has done. Marks are always worked out afresh from it.
struct Work {
    std::string student; ///< Also the seed of their variant.
    std::size_t page = 0;
    std::optional<Arrangement> scene; ///< That page's, where they have moved something and not yet answered.
    std::vector<TaskWork> tasks;
    UnknownFields unknown;
    bool returned = false; ///< It is marked and handed back, with only the attempt that counted at each task.
    friend bool operator==(const Work&, const Work&) = default;

    const TaskWork* find(std::string_view task) const {
        const auto found = std::ranges::find(tasks, task, &TaskWork::task);
        return found == tasks.end() ? nullptr : &*found;
    }
    /// Adds it where it is not there.
    TaskWork& on(const std::string& task) {
        const auto found = std::ranges::find(tasks, task, &TaskWork::task);
        return found != tasks.end() ? *found : tasks.emplace_back(TaskWork{task});
    }
};

} // namespace carom
