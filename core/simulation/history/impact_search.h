#pragma once

#include "core/simulation/simulation.h"

namespace carom {

/// Looks for the impact with a given number, a slice of work at a time. The bound is on the work since the last
/// impact found: a far impact of a busy scene is reached, and a ball that slides for ever is given up on.
class ImpactSearch {
public:
    static constexpr std::size_t mostFruitlessEvents = 3'000'000;

    /// `from` must be before that impact.
    ImpactSearch(Simulation from, std::size_t number) : m_run(std::move(from)), m_number(number) {}

    bool searching() const { return m_halt == Halt::OutOfEvents && m_fruitlessEvents < mostFruitlessEvents; }
    const std::optional<Impact>& found() const { return m_found; }
    const Simulation& run() const { return m_run; }

    void proceed(std::size_t events) {
        const std::size_t impacts = m_run.impactCount();
        const auto keep = [this](const Impact& impact) {
            if (impact.number == m_number) m_found = impact;
        };
        m_halt = m_run.advance(infinity, {events, m_number, keep});
        m_fruitlessEvents = m_run.impactCount() > impacts ? 0 : m_fruitlessEvents + events;
    }

private:
    Simulation m_run;
    std::size_t m_number;
    Halt m_halt = Halt::OutOfEvents;
    std::size_t m_fruitlessEvents = 0;
    std::optional<Impact> m_found;
};

} // namespace carom
