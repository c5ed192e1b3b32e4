#pragma once

#include "widgets/model/workbench.h"

// Changes to a lesson's pages, as plain values.

namespace carom {

/// A page that shows what the window shows, with a scene of its own.
Page pageShowing(Workbench& workbench);
/// The page with its own copy of all that it shares with others.
Page standingAlone(const Exercise& exercise, Page page);

/// A page's subject is the pair or the impact that it derives.
inline bool hasSubject(const Page& page) {
    return page.impact > 0 || page.view.pair;
}
void takeSubject(Page& page, const Page& from);

/// For a page's first question: nothing may be moved or drawn, and rows that derive nothing show only their figure.
void lockGivens(Page& page, const Exercise& scene);

/// Stores a page's edited scene. Each page with questions on it locks what is new, and forgets what is gone.
void storeKeepingLocks(Exercise& exercise, std::size_t page, const Arrangement& scene);

/// On that page, and on all that share its scene.
void renameShape(Exercise& exercise, std::size_t page, const std::string& from, const std::string& to);

/// `wanted`, or one like it, that no task has.
std::string freshTaskId(const Lesson& lesson, const std::string& wanted = {});

/// Gives a part the kind of its answer. Choices that the teacher has written, and a goal, stay what they are.
void inferKind(Task& task, const std::string& answerBefore, const Quantities& quantities);

Task taskOfStep(const Step& step);

/// "Yes" where the condition holds, and "No".
std::vector<Choice> yesOrNo(const std::string& condition);

} // namespace carom
