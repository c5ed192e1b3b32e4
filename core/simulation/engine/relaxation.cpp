#include "core/simulation/engine/relaxation.h"

#include "core/trace/plain.h"

#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace carom {

// The contacts are coloured so that no two of a colour share a ball, and are swept a colour at a time. Then one
// contact need not wait for the result of the last, and the processor works on several at once.
void Relaxation::take(std::span<SlowContact> island) {
    constexpr int lastColour = 63;
    m_island = island;
    m_ballOf.assign(1, 0);
    m_colours.assign(1, 0);
    m_rowOf.resize(island.size());
    const auto moverOf = [&](std::uint32_t ball) {
        if (ball != 0 && m_moverOf[ball] == 0) {
            m_moverOf[ball] = static_cast<std::uint32_t>(m_ballOf.size());
            m_ballOf.push_back(ball);
            m_colours.push_back(0);
        }
        return m_moverOf[ball];
    };
    std::array<std::uint32_t, lastColour + 2> firstRows{};
    for (std::size_t i = 0; i < island.size(); ++i) {
        const std::uint32_t a = moverOf(island[i].a);
        const std::uint32_t b = moverOf(island[i].b);
        const auto colour =
            static_cast<std::uint32_t>(std::min(std::countr_one(m_colours[a] | m_colours[b]), lastColour));
        m_colours[a] |= std::uint64_t{1} << colour;
        m_colours[b] |= static_cast<std::uint64_t>(b != 0) << colour;
        m_rowOf[i] = colour;
        ++firstRows[colour + 1];
    }
    std::partial_sum(firstRows.begin(), firstRows.end(), firstRows.begin());
    for (std::uint32_t& row : m_rowOf) row = firstRows[row]++;

    m_movers.resize(m_ballOf.size());
    m_pushes.resize(island.size());
    m_drags.resize(m_problem.drags.empty() ? 0 : island.size());
}

template <bool Rough>
inline void Relaxation::apply(Mover* movers, const PushRow& row, double push, double drag) {
    Mover& a = movers[row.a];
    Mover& b = movers[row.b];
    Lanes impulse = push * row.normal;
    if constexpr (Rough) {
        impulse += drag * perp(row.normal);
        a.rim -= drag * a.inverseRimMass;
        b.rim -= drag * b.inverseRimMass;
    }
    a.velocity += a.inverseMass * impulse;
    b.velocity -= b.inverseMass * impulse;
}

// Velocities are linear in the impulses, so both are carried on by the same share of their last change.
template <bool Rough>
double Relaxation::sweep(double momentum) {
    const auto carryOn = [momentum](auto& value, auto& last) {
        const auto further = momentum * (value - last);
        last = value;
        value += further;
    };
    for (Mover& mover : m_movers) {
        carryOn(mover.velocity, mover.lastVelocity);
        if constexpr (Rough) carryOn(mover.rim, mover.lastRim);
    }
    Mover* const movers = m_movers.data();
    [[maybe_unused]] DragRow* nextDrag = m_drags.data();
    double worst = 0;
    for (PushRow& row : m_pushes) {
        carryOn(row.impulse, row.lastImpulse);
        const Lanes velocity = movers[row.a].velocity - movers[row.b].velocity;
        const double push = std::max((row.leastSpeed - dot(velocity, row.normal)) * row.mass, -row.impulse);
        row.impulse += push;
        double drag = 0;
        if constexpr (Rough) {
            DragRow& rub = *nextDrag++;
            carryOn(rub.impulse, rub.lastImpulse);
            const double slip = cross(row.normal, velocity) - rub.wallSpeed - movers[row.a].rim - movers[row.b].rim;
            const double limit = rub.friction * row.impulse;
            const double held = std::min(std::max(rub.impulse - slip * rub.mass, -limit), limit);
            drag = held - std::exchange(rub.impulse, held);
        }
        apply<Rough>(movers, row, push, drag);
        worst = std::max(worst, (Rough ? square(push) + square(drag) : square(push)) * square(row.inverseMass));
    }
    return worst;
}

template <bool Rough>
bool Relaxation::sweepUntil(std::size_t sweeps, double precision) {
    for (std::size_t i = 0; i < m_pushes.size(); ++i)
        apply<Rough>(m_movers.data(), m_pushes[i], m_pushes[i].impulse, Rough ? m_drags[i].impulse : 0);
    for (std::size_t done = 0; done < sweeps; ++done) {
        const auto k = static_cast<double>(done);
        if (sweep<Rough>(std::max(k - 1, 0.0) / (k + 2)) <= square(precision)) return true;
    }
    return false;
}

bool Relaxation::relaxVelocities(std::size_t sweeps, double precision) {
    auto& [balls, contacts, rims, drags] = m_problem;
    const bool rough = !drags.empty();
    for (std::size_t i = 1; i < m_movers.size(); ++i) {
        const SolverRim rim = rough ? rims[m_ballOf[i]] : SolverRim{};
        m_movers[i] = {.velocity = lanesOf(balls[m_ballOf[i]].velocity),
                       .rim = rim.speed,
                       .inverseMass = balls[m_ballOf[i]].inverseMass,
                       .inverseRimMass = rim.inverseMass};
    }
    for (std::size_t i = 0; i < m_island.size(); ++i) {
        const SlowContact& contact = m_island[i];
        m_pushes[m_rowOf[i]] = {.normal = lanesOf(contact.normal),
                                .leastSpeed = contact.leastSpeed,
                                .mass = contact.mass,
                                .inverseMass = balls[contact.a].inverseMass + balls[contact.b].inverseMass,
                                .impulse = contact.impulse,
                                .a = m_moverOf[contact.a],
                                .b = m_moverOf[contact.b]};
        if (rough) m_drags[m_rowOf[i]] = {drags[contact.drag]};
    }

    const bool settled = rough ? sweepUntil<true>(sweeps, precision) : sweepUntil<false>(sweeps, precision);

    for (std::size_t i = 1; i < m_movers.size(); ++i) {
        balls[m_ballOf[i]].velocity = vectorOf(m_movers[i].velocity);
        if (rough) rims[m_ballOf[i]].speed = m_movers[i].rim;
    }
    for (std::size_t i = 0; i < m_island.size(); ++i) {
        m_island[i].impulse = m_pushes[m_rowOf[i]].impulse;
        if (rough) drags[m_island[i].drag].impulse = m_drags[m_rowOf[i]].impulse;
    }
    return settled;
}

// The same problem, with shifts for velocities.
void Relaxation::relaxShifts(std::span<const double> openings, std::size_t sweeps) {
    std::ranges::fill(std::span(m_movers).subspan(1), Mover{.inverseMass = 1});
    for (std::size_t i = 0; i < m_island.size(); ++i) {
        const SlowContact& contact = m_island[i];
        m_pushes[m_rowOf[i]] = {.normal = lanesOf(contact.normal),
                                .leastSpeed = openings[i],
                                .mass = contact.b == 0 ? 1 : 0.5,
                                .inverseMass = contact.b == 0 ? 1.0 : 2.0,
                                .a = m_moverOf[contact.a],
                                .b = m_moverOf[contact.b]};
    }
    sweepUntil<false>(sweeps, 0);
    for (std::size_t i = 1; i < m_movers.size(); ++i)
        m_problem.balls[m_ballOf[i]].shift = vectorOf(m_movers[i].velocity);
}

} // namespace carom
