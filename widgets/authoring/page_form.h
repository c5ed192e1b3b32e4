#pragma once

#include "widgets/authoring/part_card.h"

#include <map>

// The forms about the current page, one to a tab. Each is built anew for each page.

namespace carom {

/// The page as a student will see it, in which each piece can be edited. `drafts` go by the parts' ids.
QWidget* makePageForm(LessonAuthor& author, std::map<std::string, PartDraft>& drafts);

/// Which givens vary and how, over a table of what students will get.
QWidget* makeVariantsForm(LessonAuthor& author);

/// What a student sees and may do, and what holds for the whole lesson.
QWidget* makeSetupForm(LessonAuthor& author);

} // namespace carom
