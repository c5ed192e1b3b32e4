#pragma once

#include "core/trace/derivation.h"

namespace carom {

/// The numbers that some working starts from. A recorded input is known again by its bits, so a computed number is
/// never taken for the fraction that it is near.
class TypedNumbers {
public:
    /// One that stands for the decimal that it reads as.
    void add(const Value& value) { m_entries.push_back({value}); }

    /// One that a formula gave, with or without an exact form.
    void add(const Value& value, ExactPtr exact) { m_entries.push_back({value, std::move(exact)}); }

    /// Null where it is not among them, or is two of them that differ. Zero is always exact.
    ExactPtr find(const Value& value) const;

private:
    struct Input {
        Value value;
        std::optional<ExactPtr> exact{};
    };
    std::vector<Input> m_entries;
};

/// The same working, with an exact form on each value that has one, in rows that are opened later too. A leaf that
/// has its exact form already keeps it.
Section withExactForms(Section section, TypedNumbers typed);

/// The same for one formula, whose leaves have theirs already.
ExpressionPtr withExactForms(const ExpressionPtr& formula);

} // namespace carom
