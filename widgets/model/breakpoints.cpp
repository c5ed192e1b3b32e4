#include "widgets/model/breakpoints.h"

#include "widgets/model/numbers.h"

namespace carom {

std::optional<Breakpoints::Stop> Breakpoints::timeBetween(double from, double to) const {
    std::optional<Stop> stop;
    for (const Breakpoint& breakpoint : m_all) {
        const auto* time = std::get_if<breakpoint::Time>(&breakpoint);
        if (!time || time->seconds == from || time->seconds < std::min(from, to) ||
            time->seconds > std::max(from, to))
            continue;
        to = time->seconds;
        stop = Stop{Moment::at(to), breakpoint};
    }
    return stop;
}

std::optional<Breakpoints::Stop> Breakpoints::impactAmong(const Exercise& exercise, const History& history,
                                                          std::size_t first, std::size_t last, bool latest) const {
    if (m_all.empty()) return std::nullopt;
    std::optional<Stop> stop;
    history.forEachImpact(first, last, [&](const ImpactNote& note) {
        const Overloaded matches{
            [&](const breakpoint::ShapeHit& hit) {
                return hit.id == exercise.shapes[note.ball].id || hit.id == exercise.shapes[note.other].id;
            },
            [&](const breakpoint::ImpactNumber& impact) { return impact.number == note.number; },
            [](const breakpoint::Time&) { return false; }};
        for (const Breakpoint& breakpoint : m_all)
            if ((latest || !stop) && std::visit(matches, breakpoint))
                stop = Stop{Moment::after(note.number), breakpoint};
    });
    return stop;
}

QString Breakpoints::describe(const Breakpoint& breakpoint) {
    return std::visit(
        Overloaded{[](const breakpoint::ShapeHit& hit) { return tr("When %1 is hit").arg(qt(hit.id)); },
                   [](const breakpoint::ImpactNumber& impact) { return tr("At impact %1").arg(impact.number); },
                   [](const breakpoint::Time& time) { return tr("At %1 s").arg(exactText(time.seconds)); }},
        breakpoint);
}

} // namespace carom
