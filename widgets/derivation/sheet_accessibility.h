#pragma once

namespace carom {

/// Has screen readers see each SheetView as a list, with an item for each line that reads out its formula.
void installSheetAccessibility();

} // namespace carom
