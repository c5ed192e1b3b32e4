#include "core/judge/game_recorder.h"

#include "core/geometry/outline.h"
#include "core/geometry/tolerance.h"

namespace carom {
namespace {

constexpr std::size_t mostLosses = 20;
/// Shapes come and go a few at a time, so one that stays is looked for only so far ahead in the list.
constexpr std::size_t placesSearched = 24;
/// What an actor itself takes, as so many points.
constexpr std::size_t pointsInActor = 4;

std::string stemOf(const Drawn& drawn) {
    if (drawn.form == Actor::Form::Text) return "text";
    if (drawn.form == Actor::Form::Circle) return "circle";
    if (!hasInside(*drawn.shape)) return "line";
    const Points corners = verticesOf(*drawn.shape);
    const bool isBox = corners.size() == 4 &&
                       length(corners[0] + corners[2] - corners[1] - corners[3]) <= 1e-9 * magnitude(*drawn.shape);
    return isBox ? "rect" : "shape";
}

/// How far a shape is from where an actor was heading, as a share of its size.
double strangeness(const Actor& actor, const Drawn& drawn) {
    const Shape& last = actor.showings.back().shape;
    if (actor.words != drawn.words) return infinity;
    if (last == *drawn.shape) return 0;
    const Box from = boundsOf(last);
    const Box to = boundsOf(*drawn.shape);
    const Vec2 step = actor.stepAt(actor.last(), from.center());
    const Vec2 move = to.center() - from.center();
    return (std::min(length(move), length(move - step)) + 4 * length(to.size() - from.size())) /
           std::max(length(from.size()) + length(step), 1.0);
}

} // namespace

void GameRecorder::add(std::vector<Drawn> picture, Vec2 canvasSize, bool steered) {
    ++m_game.frames;
    if (steered) m_game.steered.push_back(m_game.frames);
    showCanvas(canvasSize);
    for (const Drawn& drawn : picture)
        if (!drawn.shape && drawn.form == Actor::Form::Circle) noteLoss(drawn);
    std::erase_if(picture,
                  [](const Drawn& drawn) { return !drawn.shape || magnitude(*drawn.shape) > limits::gameReach; });
    m_picture = std::move(picture);
    m_actorOf.assign(m_picture.size(), 0);

    // First by all that is known of a shape's source. Then without the owner, which may be made anew in each frame,
    // and last without the line, as each branch of an "if" may draw the same thing.
    std::map<Source, std::pair<Indices, Indices>> groups;
    for (auto& [source, actors] : m_live) groups[source].first = std::move(actors);
    for (std::size_t i = 0; i < m_picture.size(); ++i)
        groups[{m_picture[i].form, m_picture[i].line, m_picture[i].owner}].second.push_back(i);
    for (const int round : {0, 1, 2}) {
        std::map<Source, std::pair<Indices, Indices>> wider;
        for (auto& [source, group] : groups) {
            pairOff(group.first, group.second, round < 2 ? infinity : 1);
            if (group.first.empty() && group.second.empty()) continue;
            auto& [actors, drawn] = wider[{std::get<0>(source), round == 0 ? std::get<1>(source) : 0, 0}];
            actors.insert(actors.end(), group.first.begin(), group.first.end());
            drawn.insert(drawn.end(), group.second.begin(), group.second.end());
        }
        groups = std::move(wider);
    }
    for (auto& [source, group] : groups) {
        std::ranges::sort(group.second);
        for (const std::size_t drawn : group.second) show(actorFor(m_picture[drawn]), drawn);
    }
    m_live.clear();
    for (std::size_t i = 0; i < m_picture.size(); ++i)
        m_live[{m_picture[i].form, m_picture[i].line, m_picture[i].owner}].push_back(m_actorOf[i]);
}

/// Takes the pairs that it finds out of both lists.
void GameRecorder::pairOff(Indices& actors, Indices& drawn, double farthest) {
    const auto apart = [&](std::size_t actor, std::size_t shape) {
        return strangeness(m_game.actors[actors[actor]], m_picture[drawn[shape]]);
    };
    // In the order drawn, the likest first, so that one which has gone does not take its neighbour's place.
    for (const double limit : {0.0, 0.05, 0.5, farthest}) {
        if (actors.empty() || drawn.empty()) return;
        // Far apart, they are the same only where nothing else has come or gone.
        if (limit == infinity && actors.size() != drawn.size()) return;
        Indices actorsLeft;
        Indices drawnLeft;
        std::size_t next = 0;
        for (std::size_t shape = 0; shape < drawn.size(); ++shape) {
            const std::size_t end = std::min(
                actors.size(),
                next + placesSearched + (limit == 0 ? actors.size() - std::min(actors.size(), drawn.size()) : 0));
            std::size_t actor = next;
            while (actor < end && apart(actor, shape) > std::min(limit, std::numeric_limits<double>::max()))
                ++actor;
            if (actor == end) {
                drawnLeft.push_back(drawn[shape]);
                continue;
            }
            for (; next < actor; ++next) actorsLeft.push_back(actors[next]);
            show(actors[next++], drawn[shape]);
        }
        for (; next < actors.size(); ++next) actorsLeft.push_back(actors[next]);
        actors = std::move(actorsLeft);
        drawn = std::move(drawnLeft);
    }
}

void GameRecorder::show(std::size_t actor, std::size_t drawn) {
    m_actorOf[drawn] = actor;
    const Shape& shape = *m_picture[drawn].shape;
    if (m_game.actors[actor].show(m_game.frames, shape)) m_points += verticesOf(shape).size();
}

std::size_t GameRecorder::actorFor(const Drawn& drawn) {
    const auto [latest, isNew] = m_latest.try_emplace({drawn.form, drawn.line, drawn.owner}, m_game.actors.size());
    if (!isNew && m_game.actors[latest->second].last() + 1 < m_game.frames &&
        m_game.actors[latest->second].words == drawn.words)
        return latest->second;
    const std::string stem = stemOf(drawn);
    m_game.actors.push_back(
        {stem + std::to_string(++m_counts[stem]), drawn.form, {}, drawn.line, drawn.margin, drawn.words});
    m_points += pointsInActor + drawn.words.size() / sizeof(Vec2);
    return latest->second = m_game.actors.size() - 1;
}

void GameRecorder::noteLoss(const Drawn& drawn) {
    const auto live = m_live.find({drawn.form, drawn.line, drawn.owner});
    const bool isKnown = live != m_live.end() && live->second.size() == 1;
    if (m_game.losses.size() < mostLosses &&
        (isKnown || std::ranges::count(m_game.losses, drawn.line, &Game::Loss::line) == 0))
        m_game.losses.push_back(
            {m_game.frames, isKnown ? std::optional(live->second[0]) : std::nullopt, drawn.line});
}

void GameRecorder::showCanvas(Vec2 size) {
    m_game.canvas = Box::around({}, size);
    if (m_game.actors.empty())
        for (const char* id : {"top_edge", "right_edge", "bottom_edge", "left_edge"})
            m_game.actors.push_back({id, Actor::Form::CanvasEdge});
    const std::array corners = m_game.canvas.corners();
    for (std::size_t i = 0; i < corners.size(); ++i)
        m_game.actors[i].show(m_game.frames, Segment{corners.at(i), corners.at((i + 1) % corners.size())});
}

} // namespace carom
