#include "core/judge/roles.h"

#include "core/geometry/outline.h"

#include <map>

namespace carom {
namespace {

using Standing = Actor::Standing;

constexpr Frame longestTrail = 600;

bool travels(const Actor& actor) {
    const Vec2 start = boundsOf(actor.showings.front().shape).center();
    return std::ranges::any_of(actor.showings, [&](const Actor::Showing& showing) {
        return length(boundsOf(showing.shape).center() - start) > 1e-9 * (1 + magnitude(start));
    });
}

/// Whether it is always within a larger ball or, as an arrow or a string is, always has a corner on it.
bool isPartOf(const Actor& part, const Actor& ball) {
    if (part.first() < ball.first() || part.last() > ball.last()) return false;
    return std::ranges::all_of(part.showings, [&](const Actor::Showing& showing) {
        const auto disc = ball.discAt(showing.first);
        if (!disc) return false;
        // It may be drawn before the ball is moved.
        const Vec2 step = ball.stepAt(showing.first, disc->center);
        const double reach = disc->radius * (1 + 1e-9) + length(step);
        if (const auto own = discOf(showing.shape))
            return own->radius < disc->radius &&
                   std::min(length(own->center - disc->center), length(own->center - disc->center + step)) +
                           own->radius <=
                       1.05 * disc->radius;
        return std::ranges::any_of(verticesOf(showing.shape),
                                   [&](Vec2 corner) { return length(corner - disc->center) <= reach; });
    });
}

/// Where balls have been, to know their trails by.
class Footprints {
public:
    void add(const Actor& ball) {
        for (const Actor::Showing& showing : ball.showings) m_prints.emplace(keyOf(showing), showing.first);
    }

    bool lieUnder(const Actor& circle) const {
        const auto count = std::ranges::count_if(circle.showings, [&](const Actor::Showing& showing) {
            const auto print = m_prints.find(keyOf(showing));
            return print != m_prints.end() && print->second <= showing.first + 1 &&
                   (circle.showings.size() > 1 || showing.first <= print->second + longestTrail);
        });
        return 10 * static_cast<std::size_t>(count) >=
               9 * circle.showings.size() - (circle.showings.size() > 2 ? 10 : 0);
    }

private:
    static std::pair<double, double> keyOf(const Actor::Showing& showing) {
        const Vec2 center = boundsOf(showing.shape).center();
        return {std::round(center.x * 1e6), std::round(center.y * 1e6)};
    }

    std::map<std::pair<double, double>, Frame> m_prints;
};

} // namespace

std::vector<Standing> standingsOf(const Game& game, const GameRules& rules) {
    std::map<std::string_view, Standing> said;
    for (const std::string& id : rules.walls) said[id] = Standing::StrictWall;
    for (const std::string& id : rules.scenery) said[id] = Standing::Scenery;
    for (const std::string& id : rules.balls) said[id] = Standing::Ball;

    std::vector<Standing> standings;
    std::vector<std::size_t> balls;
    std::vector<std::size_t> open;
    for (const Actor& actor : game.actors) {
        const auto word = said.find(actor.id);
        const Standing standing = actor.form == Actor::Form::Text ? Standing::Scenery
                                  : word != said.end()            ? word->second
                                                                  : actor.standing;
        if (standing == Standing::Ball) balls.push_back(standings.size());
        if (standing == Standing::Unknown && (actor.form == Actor::Form::Circle ||
                                              (actor.form == Actor::Form::Outline && actor.showings.size() > 2)))
            open.push_back(standings.size());
        standings.push_back(standing);
    }
    if (open.empty()) return standings;

    // A ball comes before its parts, which are smaller, and before its trail, which is drawn later.
    std::ranges::stable_sort(open, std::greater(), [&](std::size_t i) {
        const Actor& actor = game.actors[i];
        return std::tuple(actor.form == Actor::Form::Circle, actor.showings.size(),
                          actor.discAt(actor.first())->radius);
    });
    Footprints footprints;
    for (const std::size_t ball : balls) footprints.add(game.actors[ball]);
    for (const std::size_t i : open) {
        const Actor& actor = game.actors[i];
        const bool isCircle = actor.form == Actor::Form::Circle;
        if (isCircle && footprints.lieUnder(actor)) {
            standings[i] = Standing::Scenery;
        } else if (isCircle && travels(actor)) {
            standings[i] = Standing::Ball;
            balls.push_back(i);
            footprints.add(actor);
        }
    }
    for (const std::size_t i : open)
        if (game.actors[i].showings.size() > 2 && std::ranges::any_of(balls, [&](std::size_t ball) {
                return ball != i && isPartOf(game.actors[i], game.actors[ball]);
            }))
            standings[i] = Standing::Scenery;
    return standings;
}

} // namespace carom
