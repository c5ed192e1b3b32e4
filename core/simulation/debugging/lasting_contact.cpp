#include "core/simulation/debugging/lasting_contact.h"

#include "core/simulation/debugging/scenery.h"
#include "core/simulation/engine/slow_contact.h"
#include "core/sweeps/slope.h"
#include "core/trace/recorder.h"

namespace carom {

std::optional<LastingContact> explainLastingContact(const Scene& scene, const Simulation& state, std::size_t ball) {
    if (state.ball(ball).mode == BallMode::Flying) return std::nullopt;
    MovingBall moving = state.movingBall(ball);
    const Flight flight = moving.flight;
    const double radius = moving.radius;
    // A ball whose flight accelerates is on a track, which it touches exactly. The solver leaves small gaps.
    const double reach = (flight.straight() ? tuning::allowedOverlap : tuning::slideGap) * radius;
    std::vector<std::pair<std::size_t, Proximity>> touched;
    const Scenery scenery(scene);
    for (const Wall& wall : scenery.walls()) {
        const Proximity near = proximity(scenery.placed(wall, state.time()), flight.position, radius);
        if (near.gap <= reach && !state.isBroken(wall.body)) touched.emplace_back(wall.body, near);
    }
    for (std::size_t i = 0; i < state.ballCount(); ++i) {
        const Proximity near = aroundCenter(flight.position - state.ball(i).center,
                                            radius + state.movingBall(i).radius, RimSide::Outside);
        if (i != ball && near.gap <= reach) touched.emplace_back(state.ball(i).body, near);
    }
    const auto lift = [&](const auto& entry) {
        return std::pair(entry.second.gap <= tuning::slideGap * radius, -dot(scene.gravity, entry.second.normal));
    };
    std::erase_if(touched, [&](const auto& entry) {
        return std::abs(lift(entry).second) <= speedNoiseFraction * length(scene.gravity);
    });
    if (touched.empty()) return std::nullopt;
    const auto lowest = std::ranges::max(touched, {}, lift);
    const Proximity& near = lowest.second;

    Recorder trace(SceneScale{std::max(magnitude(flight.position), radius)});
    const DrivenBody* driven = scenery.driven(lowest.first);
    const WallMotion motion = driven ? driven->motionAt(state.time()) : WallMotion{};
    moving.flight.velocity -= motion.velocityAt(flight.position - radius * near.normal);
    const double friction = frictionBetween(scene, state.ball(ball).body, lowest.first);
    const Slide slide = slideOn(trace, moving, scene.gravity, near.normal, friction,
                                1e-6 * std::sqrt(radius * length(scene.gravity)));
    const Vec2 a = slide.acceleration;
    LastingContact contact{lowest.first, {trace.take()}};
    const bool level = length(a) <= 1e-12 * length(scene.gravity);
    const auto isOther = [&](const auto& entry) { return length(entry.second.normal - near.normal) > 0.05; };
    if (std::ranges::any_of(touched, isOther))
        contact.derivation.detail =
            Text::tr("Other things touch it too, so this is what the one contact alone would do.");
    else if (motion.spin != 0)
        contact.derivation.detail =
            Text::tr("The wall is turning, so it pushes the ball with more or less than this.");
    else if (near.curve != Proximity::Curve::Flat)
        contact.derivation.detail = Text::tr("The surface is curved, so its push also turns the ball.");
    contact.derivation.verdict = level ? Text::tr("The surface is level, and bears all the weight.")
                                       : Text::tr("The slope gives an acceleration of %1.").arg(length(a));
    if (friction > 0)
        contact.derivation.verdict = (slide.rolls ? Text::tr("It rolls, with an acceleration of %1.")
                                                  : Text::tr("It slips, with an acceleration of %1."))
                                         .arg(level ? 0 : length(a));
    if (slide.slipsFor < infinity && contact.derivation.detail.empty())
        contact.derivation.detail = Text::tr("It will be rolling after %1 s.").arg(slide.slipsFor);
    return contact;
}

} // namespace carom
