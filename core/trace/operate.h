#pragma once

#include "core/trace/expression.h"
#include "core/trace/text.h"

#include <span>
#include <stdexcept>

namespace carom {

/// A formula cannot be read or worked out. `text` has `subject` for its %1.
class FormulaError : public std::runtime_error {
public:
    explicit FormulaError(const Text& text, const std::string& subject = {})
        : std::runtime_error(subject), m_text(text) {}

    const Text& text() const { return m_text; }
    std::string subject() const { return what(); }

private:
    Text m_text;
};

/// The formula is sound, but has no value as things stand: the crossing of parallel lines.
class UndefinedError : public FormulaError {
public:
    using FormulaError::FormulaError;
};

/// Carries out the expression's own operation on these operands. Angles are in degrees. Throws FormulaError.
Value operate(const Expression& e, std::span<const Value> x);

/// The value as that type. Throws FormulaError.
double asNumber(const Value& value);
Vec2 asVector(const Value& value);
bool asTruth(const Value& value);

} // namespace carom
