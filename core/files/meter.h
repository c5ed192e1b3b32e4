#pragma once

#include <exception>
#include <functional>

namespace carom {

/// Thrown through long work that the user has stopped.
struct Cancelled : std::exception {};

/// Long work tells this how far it has come, as often as it likes. The listener may throw Cancelled.
class Meter {
public:
    Meter() = default;
    explicit Meter(std::function<void(double share)> listener) : m_listener(std::move(listener)) {}

    void at(double share) const {
        if (m_listener) m_listener(m_from + share * m_span);
    }
    void at(std::size_t done, std::size_t all) const {
        at(all > 0 ? static_cast<double>(done) / static_cast<double>(all) : 1);
    }

    /// For a stage that takes the work from one share to another.
    Meter part(double from, double to) const {
        Meter stage = *this;
        stage.m_from += from * m_span;
        stage.m_span *= to - from;
        return stage;
    }

private:
    std::function<void(double)> m_listener;
    double m_from = 0;
    double m_span = 1;
};

} // namespace carom
