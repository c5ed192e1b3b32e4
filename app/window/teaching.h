#pragma once

#include "widgets/files/files.h"

// The teachers' dialogs of the Lessons menu.

namespace carom {

void exportWorksheet(const OpenFile& file, Files& files, QWidget& window);
void gradeFolder(const OpenFile& file, Files& files, QWidget& window);

} // namespace carom
