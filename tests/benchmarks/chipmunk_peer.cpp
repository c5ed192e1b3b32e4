#include "tests/benchmarks/peers.h"

#include <chipmunk/chipmunk.h>
#include <memory>

namespace carom::test {

std::vector<Ball> runChipmunk(const PeerJob& job) {
    const auto vect = [](Vec2 v) { return cpv(v.x, v.y); };
    const std::vector<Body>& bodies = job.scene.bodies;
    cpSpace* space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, 0.6, 10 * static_cast<int>(bodies.size()));
    cpSpaceSetGravity(space, vect(job.scene.gravity));
    // The default suits pixels: it would let balls of 0.1 m sink in by a whole radius.
    cpSpaceSetCollisionSlop(space, 0.002);
    if (job.sleeping) cpSpaceSetSleepTimeThreshold(space, 0.5);

    cpBody* ground = cpSpaceGetStaticBody(space);
    std::vector<cpShape*> shapes;
    std::vector<cpBody*> moving;
    std::vector<Ball> balls;
    for (const Body& body : bodies) {
        cpShape* shape = nullptr;
        if (const auto* ball = std::get_if<Ball>(&body.shape)) {
            balls.push_back(*ball);
            moving.push_back(
                cpSpaceAddBody(space, cpBodyNew(ball->mass, job.scene.friction > 0 ? momentOf(*ball) : infinity)));
            cpBodySetPosition(moving.back(), vect(ball->center));
            cpBodySetVelocity(moving.back(), vect(ball->velocity));
            shape = cpCircleShapeNew(moving.back(), ball->radius, cpvzero);
        } else if (const auto* circle = std::get_if<Circle>(&body.shape)) {
            shape = cpCircleShapeNew(ground, circle->radius, vect(circle->center));
        } else if (const auto& segment = std::get<Segment>(body.shape); shapes.size() < 4) {
            const Box slab = outerWall(segment);
            shape = cpBoxShapeNew2(ground, cpBBNew(slab.low.x, slab.low.y, slab.high.x, slab.high.y), 0);
        } else {
            shape = cpSegmentShapeNew(ground, vect(segment.from), vect(segment.to), 0);
        }
        // Chipmunk multiplies the two shapes' values.
        cpShapeSetElasticity(shape, std::sqrt(job.scene.restitution));
        cpShapeSetFriction(shape, std::sqrt(job.scene.friction));
        shapes.push_back(cpSpaceAddShape(space, shape));
    }

    for (int step = 0; step < job.seconds * peerStepsPerSecond; ++step)
        cpSpaceStep(space, 1.0 / peerStepsPerSecond);

    for (std::size_t i = 0; i < balls.size(); ++i) {
        balls[i].center = {cpBodyGetPosition(moving[i]).x, cpBodyGetPosition(moving[i]).y};
        balls[i].velocity = cpBodyIsSleeping(moving[i])
                                ? Vec2{}
                                : Vec2{cpBodyGetVelocity(moving[i]).x, cpBodyGetVelocity(moving[i]).y};
    }
    cpSpaceFree(space);
    std::ranges::for_each(shapes, cpShapeFree);
    std::ranges::for_each(moving, cpBodyFree);
    return balls;
}

Caster chipmunkCaster(const std::vector<Segment>& walls) {
    const auto shapes = std::make_shared<std::vector<cpShape*>>();
    const std::shared_ptr<cpSpace> space(cpSpaceNew(), [shapes](cpSpace* own) {
        cpSpaceFree(own);
        std::ranges::for_each(*shapes, cpShapeFree);
    });
    const auto vect = [](Vec2 v) { return cpv(v.x, v.y); };
    shapes->reserve(walls.size());
    for (const Segment& wall : walls)
        shapes->push_back(cpSpaceAddShape(
            space.get(), cpSegmentShapeNew(cpSpaceGetStaticBody(space.get()), vect(wall.from), vect(wall.to), 0)));
    return [space, vect](const Circle& start, Vec2 move) {
        cpSegmentQueryInfo hit{};
        return cpSpaceSegmentQueryFirst(space.get(), vect(start.center), vect(start.center + move), start.radius,
                                        CP_SHAPE_FILTER_ALL, &hit)
                   ? hit.alpha
                   : 1;
    };
}

} // namespace carom::test
