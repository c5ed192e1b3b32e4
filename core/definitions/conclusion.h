#pragma once

#include "core/definitions/workings.h"

namespace carom {

/// Ends a row's working with a step under its own name, and gives the row its value and its marks. `typed` is set
/// where exact forms are wanted.
void conclude(RowResult& row, const Definition& definition, const std::string& name, Worked worked, Recorder& trace,
              std::optional<TypedNumbers> typed);

/// The role whose colour that is.
Role roleOf(ShapeStyle::Color color);

} // namespace carom
