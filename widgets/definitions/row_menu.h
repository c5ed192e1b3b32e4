#pragma once

#include "widgets/model/row_sheet.h"

class QAction;
class QMenu;

namespace carom {

/// Adds what can be done to a row, for the list's context menu and the canvas's.
void fillRowMenu(QMenu& menu, RowSheet& sheet, std::size_t row);

/// An item that does nothing if the rows have changed while the menu was open, as its row may be another by then.
QAction* addRowAction(QMenu& menu, const RowSheet& sheet, const char* name, const QString& text,
                      const std::function<void()>& run);

} // namespace carom
