#pragma once

#include "widgets/files/files.h"

// The teachers' dialogs of the Lessons menu.

namespace carom {

void exportWorksheet(const OpenFile& file, Files& files, QWidget& window);

enum class AnswersIn { Folder, Zip };
/// Asks where they are, and opens the marking view.
void markAnswers(const OpenFile& file, Files& files, QWidget& window, AnswersIn source);

} // namespace carom
