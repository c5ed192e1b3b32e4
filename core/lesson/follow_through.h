#pragma once

#include "core/lesson/marking.h"

namespace carom {

/// How each of a page's parts has been answered, on one variant.
using PartMarkings = std::vector<std::optional<Marking>>;

/// Marks an attempt at one of the page's parts. It is right too where it follows from the student's own answers to
/// earlier parts, be they wrong or only rounded. Nothing follows from a wrong zero, which would make the rest
/// trivial. Throws FormulaError where the answer cannot be read.
Marking markPart(const Page& page, std::size_t part, const Quantities& quantities, const Attempt& attempt,
                 const PartMarkings& earlier);

/// Whether another answer to the earlier part would change this one's.
bool restsOn(const Page& page, std::size_t part, std::size_t earlier, const Quantities& quantities);

} // namespace carom
