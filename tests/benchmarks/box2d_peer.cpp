#include "tests/benchmarks/peers.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>
#include <memory>

namespace carom::test {

std::vector<Ball> runBox2d(const PeerJob& job) {
    const auto vec = [](Vec2 v) { return b2Vec2(static_cast<float>(v.x), static_cast<float>(v.y)); };
    b2World world(vec(job.scene.gravity));
    world.SetAllowSleeping(job.sleeping);
    const auto attach = [&](b2Body* body, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = static_cast<float>(job.scene.friction);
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
            definition.fixedRotation = job.scene.friction == 0;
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

// Its dynamic tree is used bare, with no world around it. It has no circle cast of its own, so each edge in the
// swept box gets `b2ShapeCast`.
Caster box2dCaster(const std::vector<Segment>& walls) {
    struct Level {
        b2DynamicTree tree;
        std::vector<b2EdgeShape> edges;
        b2ShapeCastInput sweep{};
        float least = 1;

        const b2EdgeShape& edge(int32 proxy) const {
            return *static_cast<const b2EdgeShape*>(tree.GetUserData(proxy));
        }

        float RayCastCallback(const b2RayCastInput& ray,
                              int32 proxy) { // NOLINT(readability-identifier-naming): Box2D's.
            b2RayCastOutput hit{};
            if (edge(proxy).RayCast(&hit, ray, sweep.transformA, 0)) least = hit.fraction;
            return least;
        }
        bool QueryCallback(int32 proxy) { // NOLINT(readability-identifier-naming): Box2D's.
            sweep.proxyA.Set(&edge(proxy), 0);
            if (b2ShapeCastOutput hit{}; b2ShapeCast(&hit, &sweep)) least = std::min(least, hit.lambda);
            return true;
        }
    };
    const auto vec = [](Vec2 v) { return b2Vec2(static_cast<float>(v.x), static_cast<float>(v.y)); };
    const auto level = std::make_shared<Level>();
    level->sweep.transformA.SetIdentity();
    level->sweep.transformB.SetIdentity();
    level->edges.resize(walls.size());
    for (std::size_t i = 0; i < walls.size(); ++i) {
        level->edges[i].SetTwoSided(vec(walls[i].from), vec(walls[i].to));
        level->tree.CreateProxy({vec(boundsOf(walls[i]).low), vec(boundsOf(walls[i]).high)}, &level->edges[i]);
    }
    return [level, vec](const Circle& start, Vec2 move) {
        level->least = 1;
        if (start.radius == 0) {
            level->tree.RayCast(level.get(), {vec(start.center), vec(start.center + move), 1});
        } else {
            const b2Vec2 center = vec(start.center);
            level->sweep.proxyB.Set(&center, 1, static_cast<float>(start.radius));
            level->sweep.translationB = vec(move);
            const Box box = Box::around(start.center, start.center + move).grown(start.radius);
            level->tree.Query(level.get(), {vec(box.low), vec(box.high)});
        }
        return level->least;
    };
}

} // namespace carom::test
