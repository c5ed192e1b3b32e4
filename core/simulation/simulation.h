#pragma once

#include "core/simulation/impact.h"
#include "core/simulation/scene.h"

#include <optional>

namespace carom {

struct World;

enum class BallMode : std::uint8_t {
    Flying,    ///< Exact, from impact to impact.
    Supported, ///< In lasting contact: exact if alone on a straight edge, or else stepped by the solver.
    Asleep,    ///< At rest until something touches it.
};

struct BallState {
    std::size_t body = 0;
    Vec2 center;
    Vec2 velocity;
    BallMode mode = BallMode::Flying;
    double spin = 0;
    double angle = 0; ///< How far it has turned since the start, in radians.
};

/// Why `Simulation::advance` came back.
enum class Halt {
    Reached,     ///< The time asked for.
    AtImpact,    ///< The impact asked for.
    OutOfEvents, ///< The work allowed. Call again to go on.
    Quiet,       ///< The time asked for is infinite, and nothing more will happen.
    Stalled,     ///< The scene has no finite answer past this moment.
};

struct AdvanceOptions {
    static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

    std::size_t events = unlimited;     ///< Bounds the work: an event takes about a microsecond.
    std::size_t lastImpact = unlimited; ///< Stop after the impact with this number.
    std::function<void(const Impact&)> onImpact;
};

/// Bounces a scene's balls, jumping from one predicted impact to the next. The state at any time is the same,
/// bit for bit, however the run was divided into calls. A copy goes on independently.
class Simulation {
public:
    explicit Simulation(const Scene& scene);
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation other) noexcept;
    ~Simulation();

    /// Impacts at exactly `until` are taken. Time never goes back.
    Halt advance(double until, const AdvanceOptions& options = {});

    double time() const;
    std::size_t impactCount() const;
    /// A measure of the work done since the start, in the units of `AdvanceOptions::events`.
    std::size_t eventCount() const;
    /// Whether nothing more will ever happen.
    bool quiet() const;
    /// The memory that a copy takes.
    std::size_t bytes() const;

    /// Balls are numbered in the order of their bodies.
    std::size_t ballCount() const;
    BallState ball(std::size_t index) const;

    /// The ball's present flight, with time 0 now. Under the contact solver it is straight, until the next tick.
    MovingBall movingBall(std::size_t index) const;

    /// Whether a body has taken all the impacts that it could. `posedAt` says where a driven one is.
    bool isBroken(std::size_t body) const;

    /// The sum of m|v|²/2 + I ω²/2 − m g·x over the balls.
    double energy() const;

    /// After `Halt::Stalled`, the bodies of the balls that are caught in endless impacts.
    const std::vector<std::size_t>& stalledBalls() const;
    /// The driven body that has left them no room, if that is why.
    std::optional<std::size_t> crushingBody() const;

private:
    std::unique_ptr<World> m_world;
};

} // namespace carom
