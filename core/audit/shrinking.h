#pragma once

#include "core/exercise/signature.h"

namespace carom {

/// Lower for fewer, smaller and rounder numbers.
double complexityOf(const Case& numbers);

/// Cases a little like this one and less complex, the least complex first. Not all are valid shapes.
std::vector<Case> simplerThan(Signature signature, const Case& numbers);

} // namespace carom
