#pragma once

#include "core/geometry/outline.h"
#include "core/simulation/scene.h"
#include "core/sweeps/flight.h"

namespace carom {

/// Where a driven body is at one moment, against where the scene has it.
struct Pose {
    Vec2 home; ///< The pivot, in the scene.
    Vec2 shift;
    double angle = 0;
    Vec2 turn{1, 0};
    WallMotion motion;

    Vec2 along(Vec2 vector) const { return turn.x * vector + turn.y * perp(vector); }
    Vec2 place(Vec2 point) const { return angle == 0 ? point + shift : motion.pivot + along(point - home); }
    Vec2 unplace(Vec2 point) const {
        const Vec2 arm = point - motion.pivot;
        return home + turn.x * arm - turn.y * perp(arm);
    }
    Wall place(Wall wall) const {
        wall.edge = {place(wall.edge.from), place(wall.edge.to)};
        return wall;
    }
};

Vec2 pivotOf(const Body& body);

/// Whether a body is anything but a plain, fixed wall or a ball.
bool isDriven(const Body& body);

/// A body that moves by itself, is one-way or breaks.
class DrivenBody {
public:
    explicit DrivenBody(const Body& body);

    const Drive& drive() const { return m_drive; }
    /// Whether its outline changes place, as that of a circle spinning about its centre does not.
    bool travels() const { return m_travels; }
    /// Around the pivot, as the scene has it.
    const Circle& bounds() const { return m_bounds; }
    /// Null for a circle.
    const Outline* outline() const { return m_outline ? &*m_outline : nullptr; }

    WallMotion motionAt(double time) const;
    /// As it will be `ahead` later, if it does not reverse.
    Pose poseAt(double time, double ahead = 0) const;
    /// The first after `time`.
    double nextReversal(double time) const;

    /// Whether it stops a ball that touches it along `normal`. One that cuts it by more than `slack` is on its way
    /// through a one-way body.
    bool stops(double time, const Circle& ball, Vec2 normal, double slack) const;

private:
    /// The stretch of time between two reversals.
    struct Leg {
        double progress = 0; ///< How long it would have taken to get here with none.
        double sign = 1;
        double end = infinity;
    };

    Leg legAt(double time) const;

    Drive m_drive;
    Circle m_bounds;
    std::optional<Circle> m_circle;
    std::optional<Outline> m_outline;
    bool m_travels = false;
};

} // namespace carom
