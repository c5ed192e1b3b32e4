#pragma once

#include "core/simulation/drive.h"
#include "core/simulation/engine/wall_map.h"

#include <map>

namespace carom {

/// A wall where it is at one moment, with how it is moving.
struct MovingWall : Wall {
    WallMotion motion;
};

/// A scene's walls in one plain list, for the simple loops that explain the engine or stand beside it.
class Scenery {
public:
    explicit Scenery(const Scene& scene) : m_walls(wallsOf(scene)) {
        for (std::size_t body = 0; body < scene.bodies.size(); ++body)
            if (isDriven(scene.bodies[body])) m_driven.emplace(body, DrivenBody(scene.bodies[body]));
    }

    const std::vector<Wall>& walls() const { return m_walls; }
    bool anyDriven() const { return !m_driven.empty(); }

    /// Null for a plain wall.
    const DrivenBody* driven(std::size_t body) const {
        const auto found = m_driven.find(body);
        return found == m_driven.end() ? nullptr : &found->second;
    }

    MovingWall placed(const Wall& wall, double time) const {
        const DrivenBody* own = driven(wall.body);
        if (!own) return {wall};
        const Pose pose = own->poseAt(time);
        return {pose.place(wall), pose.motion};
    }

private:
    std::vector<Wall> m_walls;
    std::map<std::size_t, DrivenBody> m_driven;
};

} // namespace carom
