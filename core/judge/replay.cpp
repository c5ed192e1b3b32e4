#include "core/judge/replay.h"

#include "core/geometry/kinds.h"
#include "core/geometry/outline.h"

namespace carom {
namespace {

constexpr std::size_t mostOtherWalls = 6;
constexpr Frame mostFramesShown = 40;
constexpr double logFramesPerSecond = 60;

NamedShape bodyOf(const Actor& actor, bool isBall, Frame frame, double rate) {
    const Shape& shape = *actor.asWallAt(frame);
    const Vec2 middle = boundsOf(shape).center();
    const Vec2 step = actor.stepAt(actor.at(frame - 1) ? frame : frame + 1, middle);
    if (const auto disc = actor.discAt(frame); disc && isBall)
        return {actor.id, Ball{disc->center, disc->radius, rate * step}};
    NamedShape wall(actor.id, shape);
    const double spin = (actor.stepAt(frame, middle + Vec2{1, 0}) - actor.stepAt(frame, middle)).y;
    wall.drive.velocity = rate * step;
    wall.drive.spin = std::abs(spin) > 1e-9 ? rate * spin : 0;
    return wall;
}

} // namespace

std::pair<Frame, Frame> framesAround(const Game& game, const GameFault& fault) {
    // Enough for a slow ball's path to reach well out of the ball itself.
    const auto disc = fault.ball ? game.actors[*fault.ball].discAt(fault.from) : std::nullopt;
    const double speed = length(fault.velocity);
    const auto around =
        static_cast<Frame>(disc && speed > 0 ? std::clamp(2.6 * disc->radius / speed, 2.0, 15.0) : 2);
    const Frame last = std::min(fault.frame + around, game.frames);
    return {std::max({fault.from + 1, around + 1, last - std::min(last, mostFramesShown)}) - around, last};
}

Exercise replayOf(const Game& game, const GameVerdict& verdict, const GameFault& fault, double framesPerSecond) {
    const Actor& actor = game.actors.at(fault.ball.value());
    const Frame frame = std::clamp(fault.from, actor.first(), actor.last());
    const Circle disc = actor.discAt(frame).value_or(*actor.discAt(actor.first()));
    // What is left of a subtraction of equal steps is no gravity.
    const auto clean = [&](Vec2 vector) {
        const auto part = [&](double x) { return std::round(x * 1e9) / 1e9 + 0.0; };
        return Vec2{part(vector.x), part(vector.y)};
    };
    Exercise replay{
        .settings = {{framesPerSecond * framesPerSecond * clean(fault.gravity), fault.restitution},
                     {},
                     YAxis::Down},
        .shapes = {{actor.id, Ball{disc.center, disc.radius, framesPerSecond * clean(fault.velocity)}}}};

    std::vector<std::pair<double, std::size_t>> walls;
    for (std::size_t i = 0; i < game.actors.size(); ++i) {
        const Shape* shape = game.actors[i].asWallAt(frame);
        const Actor::Standing standing = verdict.standings[i];
        if (shape && i == fault.other)
            walls.emplace_back(-1, i);
        else if (shape && standing != Actor::Standing::Ball && standing != Actor::Standing::Scenery)
            walls.emplace_back(distance(boundsOf(*shape), boundsOf(disc)), i);
    }
    std::ranges::sort(walls);
    walls.resize(std::min(walls.size(), 1 + mostOtherWalls));
    for (const auto& [apart, i] : walls)
        replay.shapes.push_back(
            bodyOf(game.actors[i], verdict.standings[i] == Actor::Standing::Ball, frame, framesPerSecond));

    Box area;
    const auto [first, last] = framesAround(game, fault);
    for (Frame shown = first; shown <= last; ++shown)
        if (const auto place = actor.discAt(shown)) area.include(boundsOf(*place));
    area.include(boundsOf(disc));
    replay.view.area = area.grown(magnitude(area.size()) / 10);
    return replay;
}

std::vector<std::size_t> ballsForLog(const Exercise& scene) {
    for (const std::string& id : scene.code.rules.balls)
        if (const auto named = findShape(scene, id); named && discOf(scene.shapes[*named].shape)) return {*named};
    std::vector<std::size_t> balls;
    for (std::size_t i = 0; i < scene.shapes.size(); ++i)
        if (moves(scene.shapes[i].shape)) balls.push_back(i);
    return balls;
}

std::optional<Game> gameOfLog(const Points& positions, const Exercise& scene, std::size_t ball) {
    std::size_t movingPoints = 0;
    for (const NamedShape& named : scene.shapes)
        movingPoints += named.drive.moves() ? verticesOf(named.shape).size() : 0;
    if (movingPoints * positions.size() > limits::recordedPoints) return std::nullopt;

    Game game{.frames = positions.size()};
    Actor mover{scene.shapes[ball].id, Actor::Form::Circle, Actor::Standing::Ball};
    const double radius = discOf(scene.shapes[ball].shape).value().radius;
    mover.showings.reserve(positions.size());
    for (Frame frame = 1; frame <= game.frames; ++frame) {
        const Vec2 center = positions[frame - 1];
        if (std::isfinite(center.x + center.y)) {
            if (magnitude(center) <= limits::gameReach) mover.show(frame, Circle{center, radius});
        } else if (game.losses.empty()) {
            game.losses.push_back({frame, mover.showings.empty() ? std::nullopt : std::optional<std::size_t>(0)});
        }
    }
    if (!mover.showings.empty()) game.actors.push_back(std::move(mover));
    for (std::size_t i = 0; i < scene.shapes.size(); ++i) {
        const NamedShape& named = scene.shapes[i];
        if (i == ball || moves(named.shape) || isPoint(named.shape) || game.frames == 0) continue;
        Actor& wall = game.actors.emplace_back(Actor{
            named.id, discOf(named.shape) ? Actor::Form::Circle : Actor::Form::Outline,
            named.drive.oneWay || named.drive.breaksAfter ? Actor::Standing::PassableWall : Actor::Standing::Wall});
        if (!named.drive.moves()) wall.showings = {{1, game.frames, named.shape}};
        for (Frame frame = 1; named.drive.moves() && frame <= game.frames; ++frame)
            wall.show(frame, posedAt(named, static_cast<double>(frame) / logFramesPerSecond));
    }
    return game;
}

} // namespace carom
