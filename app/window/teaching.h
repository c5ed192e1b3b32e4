#pragma once

#include "widgets/files/files.h"
#include "widgets/lesson/lesson_browser.h"

// The dialogs of the Lessons menu.

namespace carom {

void browseLessons(LessonBrowser::Shelf shelf, Files& files, QWidget& window);
void exportWorksheet(const OpenFile& file, Files& files, QWidget& window);
void gradeFolder(const OpenFile& file, Files& files, QWidget& window);

} // namespace carom
