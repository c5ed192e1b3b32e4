#pragma once

#include "core/simulation/debugging/scenery.h"
#include "core/simulation/impact.h"
#include "core/simulation/scene.h"

namespace carom {

/// How a beginner's simulator is written.
struct NaiveRules {
    double step = 1.0 / 60;
    bool checksApproach = true; ///< Without this it reflects at every overlap, even of a ball that is leaving.
    bool faceNormalAtCorners = false; ///< With this it takes an edge's normal even where the ball touches its end.

    friend bool operator==(const NaiveRules&, const NaiveRules&) = default;
};

/// The simulator that beginners write: at a fixed step, move, test for overlap, and reflect.
class NaiveSimulation {
public:
    struct Mover {
        std::size_t body = 0;
        Ball ball;
    };

    /// `scene` must outlive it.
    NaiveSimulation(const Scene& scene, NaiveRules rules);

    void step();

    const std::vector<Mover>& balls() const { return m_balls; }
    const Scenery& scenery() const { return m_scenery; }
    double time() const { return static_cast<double>(m_steps) * m_rules.step; }
    bool isBroken(std::size_t body) const;

private:
    std::optional<Vec2> overlapNormal(const Ball& ball, Vec2 before, const Wall& wall) const;

    void rebound(Mover& first, Mover* second, const MovingWall* wall, Vec2 normal) const;

    const Scene& m_scene;
    NaiveRules m_rules;
    std::vector<Mover> m_balls;
    Scenery m_scenery;
    std::size_t m_steps = 0;
    std::map<std::size_t, double> m_impactsTaken; ///< By the bodies that break.
};

} // namespace carom
