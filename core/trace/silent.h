#pragma once

#include "core/trace/derivation.h"
#include "core/trace/plain.h"
#include "core/trace/quantity.h"

namespace carom {

/// The tracer that keeps no record: a query run with it compiles to the bare arithmetic. Recorder documents the
/// members.
struct Silent {
    using Scalar = double;
    using Vector = Vec2;

    static constexpr void showRounding() {}
    static constexpr void plan(std::initializer_list<const Stage*> /*stages*/) {}
    static constexpr void stage(const Stage& /*stage*/) {}
    static constexpr void routine() {}
    static constexpr void carryOn() {}
    static constexpr void reletter(const char* /*name*/, const char* /*letter*/) {}
    static constexpr double slack(double allowance) { return allowance; }
    static constexpr Quantity vertex(Quantity quantity, Vec2 /*at*/) { return quantity; }
    static constexpr Vec2 knownPoint(const Quantity& /*quantity*/, Vec2 value) { return value; }
    static constexpr auto given(const Quantity& /*quantity*/, auto value) { return value; }
    static constexpr auto known(const Quantity& /*quantity*/, auto value) { return value; }
    static constexpr Vec2 givenPoint(const Quantity& /*quantity*/, Vec2 value) { return value; }
    static constexpr auto let(const Quantity& /*quantity*/, const Text& /*text*/, auto value) { return value; }
    static constexpr Vec2 letPoint(const Quantity& /*quantity*/, const Text& /*text*/, Vec2 value) { return value; }
    static constexpr bool check(const Quantity& /*quantity*/, const Text& /*text*/, bool truth, const Text& /*yes*/,
                                const Text& /*no*/) {
        return truth;
    }
    static constexpr bool guard(const Quantity& /*quantity*/, const Text& /*text*/, bool truth,
                                const Text& /*yes*/) {
        return truth;
    }
    static constexpr double solve(const Quantity& /*quantity*/, const Text& /*text*/, double root,
                                  const auto& /*equation*/, std::initializer_list<double> /*polynomial*/) {
        return root;
    }

    static constexpr void rows(std::size_t /*count*/, const auto& /*work*/, const auto& /*heading*/) {}
    auto decidingRow(std::size_t /*count*/, std::size_t deciding, const auto& work, const auto& /*heading*/) {
        return work(*this, deciding);
    }

    static constexpr void point(const auto&... /*unused*/) {}
    static constexpr void arrow(const auto&... /*unused*/) {}
    static constexpr void unitVector(const auto&... /*unused*/) {}
    static constexpr void velocity(const auto&... /*unused*/) {}
    static constexpr void force(const auto&... /*unused*/) {}
    static constexpr void measure(const auto&... /*unused*/) {}
    static constexpr void draw(const auto&... /*unused*/) {}
};

/// It has no state, so one serves all.
inline Silent silent;

template <class Trace>
using ScalarOf = typename Trace::Scalar;
template <class Trace>
using VectorOf = typename Trace::Vector;

} // namespace carom
