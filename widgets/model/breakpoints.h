#pragma once

#include "core/exercise/exercise.h"
#include "core/simulation/history/history.h"

#include <QCoreApplication>

namespace carom {

/// Where playing stops, in either direction.
class Breakpoints {
    Q_DECLARE_TR_FUNCTIONS(carom::Breakpoints)

public:
    struct Stop {
        Moment moment;
        Breakpoint cause;
    };

    explicit Breakpoints(const std::vector<Breakpoint>& all) : m_all(all) {}

    const std::vector<Breakpoint>& all() const { return m_all; }
    bool has(const Breakpoint& breakpoint) const { return std::ranges::find(m_all, breakpoint) != m_all.end(); }

    /// The first time to stop at on the way from `from`, which is left out, to `to`.
    std::optional<Stop> timeBetween(double from, double to) const;
    /// The earliest, or the latest, impact to stop at among those numbered `first` to `last`.
    std::optional<Stop> impactAmong(const Exercise& exercise, const History& history, std::size_t first,
                                    std::size_t last, bool latest) const;

    /// "When ball is hit".
    static QString describe(const Breakpoint& breakpoint);

private:
    const std::vector<Breakpoint>& m_all;
};

} // namespace carom
