#include "core/simulation/overlaps.h"

#include "core/geometry/tolerance.h"
#include "core/simulation/engine/broad_phase.h"

namespace carom {

std::vector<bool> startsOverlapping(const Scene& scene, double slack) {
    const World world(scene);
    std::vector<bool> overlapping(scene.bodies.size());
    for (BallIndex ball = 0; ball < world.motions.size(); ++ball) {
        const Trajectory& motion = world.motions[ball];
        const double reach = (1 - slack) * motion.radius -
                             100 * touchingFraction * std::max(magnitude(motion.position), motion.radius);
        bool cuts = false;
        world.forEachNearWall(
            ball, [&](WallIndex, const Wall& wall) { cuts = cuts || distanceTo(wall, motion.position) < reach; });
        forEachNeighbour(world, ball, [&](BallIndex other) {
            cuts = cuts ||
                   length(world.motions[other].position - motion.position) < reach + world.motions[other].radius;
        });
        overlapping[world.records[ball].body] = cuts;
    }
    return overlapping;
}

} // namespace carom
