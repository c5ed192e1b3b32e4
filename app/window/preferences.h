#pragma once

#include "widgets/model/workbench.h"

// What is remembered from one launch to the next, apart from files and the window's layout.

namespace carom {

/// The theme chosen last, or else the one nearer to the desktop's.
void restoreTheme();
void chooseTheme(bool dark);

Options restoredOptions();
void rememberOptions(const Options& options);

} // namespace carom
