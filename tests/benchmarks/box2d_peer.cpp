#include "tests/benchmarks/peers.h"

#include <box2d/box2d.h>

namespace carom::test {

std::vector<Ball> runBox2d(const PeerJob& job) {
    const auto vec = [](Vec2 v) { return b2Vec2(static_cast<float>(v.x), static_cast<float>(v.y)); };
    b2World world(vec(job.scene.gravity));
    world.SetAllowSleeping(job.sleeping);
    const auto attach = [&](b2Body* body, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = static_cast<float>(job.scene.restitution);
        // By default a bounce under 1 m/s is dropped, which would freeze an elastic gas.
        if (job.scene.restitution == 1) fixture.restitutionThreshold = 0;
        body->CreateFixture(&fixture);
    };
    const auto disc = [&](Vec2 center, double radius) {
        b2CircleShape shape;
        shape.m_p = vec(center);
        shape.m_radius = static_cast<float>(radius);
        return shape;
    };

    const b2BodyDef fixed;
    b2Body* ground = world.CreateBody(&fixed);
    std::vector<b2Body*> moving;
    std::vector<Ball> balls;
    for (std::size_t i = 0; i < job.scene.bodies.size(); ++i) {
        const Shape& shape = job.scene.bodies[i].shape;
        if (const auto* ball = std::get_if<Ball>(&shape)) {
            b2BodyDef definition;
            definition.type = b2_dynamicBody;
            definition.fixedRotation = true;
            definition.position = vec(ball->center);
            definition.linearVelocity = vec(ball->velocity);
            balls.push_back(*ball);
            attach(moving.emplace_back(world.CreateBody(&definition)), disc({}, ball->radius));
        } else if (const auto* circle = std::get_if<Circle>(&shape)) {
            attach(ground, disc(circle->center, circle->radius));
        } else if (const auto& segment = std::get<Segment>(shape); i < 4) {
            const Box slab = outerWall(segment);
            b2PolygonShape wall;
            wall.SetAsBox(vec(slab.size()).x / 2, vec(slab.size()).y / 2, vec(slab.center()), 0);
            attach(ground, wall);
        } else {
            b2EdgeShape edge;
            edge.SetTwoSided(vec(segment.from), vec(segment.to));
            attach(ground, edge);
        }
    }

    for (int step = 0; step < job.seconds * peerStepsPerSecond; ++step) world.Step(1.0F / peerStepsPerSecond, 8, 3);

    for (std::size_t i = 0; i < balls.size(); ++i) {
        balls[i].center = {moving[i]->GetPosition().x, moving[i]->GetPosition().y};
        balls[i].velocity = {moving[i]->GetLinearVelocity().x, moving[i]->GetLinearVelocity().y};
    }
    return balls;
}

} // namespace carom::test
