#pragma once

#include "core/exercise/exercise.h"
#include "core/simulation/history/history.h"

#include <QCoreApplication>

namespace carom {

namespace breakpoint {

/// A ball or a fixed shape, by id, takes part in an impact.
struct ShapeHit {
    std::string id;
    friend bool operator==(const ShapeHit&, const ShapeHit&) = default;
};
struct ImpactNumber {
    std::size_t number = 1;
    friend bool operator==(const ImpactNumber&, const ImpactNumber&) = default;
};
struct Time {
    double seconds = 0;
    friend bool operator==(const Time&, const Time&) = default;
};

} // namespace breakpoint

using Breakpoint = std::variant<breakpoint::ShapeHit, breakpoint::ImpactNumber, breakpoint::Time>;

/// Where playing stops, in either direction.
class Breakpoints {
    Q_DECLARE_TR_FUNCTIONS(carom::Breakpoints)

public:
    struct Stop {
        Moment moment;
        Breakpoint cause;
    };

    const std::vector<Breakpoint>& all() const { return m_all; }
    bool has(const Breakpoint& breakpoint) const { return std::ranges::find(m_all, breakpoint) != m_all.end(); }
    void set(const Breakpoint& breakpoint, bool wanted);

    /// The first time to stop at on the way from `from`, which is left out, to `to`.
    std::optional<Stop> timeBetween(double from, double to) const;
    /// The earliest, or the latest, impact to stop at among those numbered `first` to `last`.
    std::optional<Stop> impactAmong(const Exercise& exercise, const History& history, std::size_t first,
                                    std::size_t last, bool latest) const;

    /// "When ball is hit".
    static QString describe(const Breakpoint& breakpoint);

private:
    std::vector<Breakpoint> m_all;
};

} // namespace carom
