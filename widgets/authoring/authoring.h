#pragma once

#include "widgets/model/course.h"

// A teacher's edits to the lesson. Those that add a page start authoring; the rest need it to have begun.

namespace carom {

void editPage(Course& course, const std::function<void(Page&)>& change, bool restage = false);

/// After the current page, with its own copy of the scene and the present view.
void addPage(Course& course);
void removePage(Course& course);
/// By one place, earlier or later.
void movePage(Course& course, bool later);

/// Gives the page the pair or impact, the method, the open rows, the step and the region map that are showing.
void takeView(Course& course);

/// A task with an id that no other has.
Task newTask(const Lesson& lesson, Task::Kind kind);

/// Adds a page that asks for a step of the shown derivation, numbered from 1, on a locked copy of the scene.
void makeTaskOfStep(Course& course, std::size_t step);

} // namespace carom
