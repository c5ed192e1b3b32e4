#pragma once

#include "core/trace/expression.h"

namespace carom {

/// A vector operation in terms of components: a·b becomes aₓbₓ + a_y b_y. Null for any other operation.
ExpressionPtr unfolded(const Expression& expression);

} // namespace carom
