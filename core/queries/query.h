#pragma once

#include "core/queries/contact.h"
#include "core/trace/derivation.h"

#include <string_view>

namespace carom {

enum class Method {
    Robust,   ///< Right for every pair.
    Textbook, ///< The tests as learners first meet them, faults included. Gives only hit or miss.
    Sat,      ///< Separating axes, for convex shapes.
    Gjk,      ///< GJK, with EPA for the depth, for convex shapes.
};

inline constexpr std::array allMethods{Method::Robust, Method::Textbook, Method::Sat, Method::Gjk};

/// The name used in files and on the command line.
std::string_view keyOf(Method method);
std::optional<Method> methodFromKey(std::string_view key);

/// Why the method cannot test this pair, or nothing if it can.
std::optional<Text> whyNot(Method method, const Shape& a, const Shape& b);

/// Tests and measures a pair. `Method::Textbook` sets only `hit`.
/// Throws std::invalid_argument where `whyNot` has a reason.
Contact query(const Shape& a, const Shape& b, Method method = Method::Robust);

struct ExplainedContact {
    Contact contact; ///< The same bits as from `query`.
    Derivation derivation;
};

/// Runs the same code as `query`, and records it.
ExplainedContact explain(const Shape& a, const Shape& b, Method method = Method::Robust);

/// The dot product of two segments' directions, and all that follows from it.
Derivation explainDotProduct(const Segment& first, const Segment& second);

} // namespace carom
