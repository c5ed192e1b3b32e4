#include "core/judge/passages.h"

#include "core/casts/piece_tree.h"
#include "core/queries/closest_point.h"
#include "core/queries/robust/robust.h"

namespace carom {
namespace {

/// Code that bounces a frame late leaves a fast ball wholly past a wall for two frames.
constexpr int framesPastKept = 3;

/// What a ball sees of one wall in one frame.
struct Sighting {
    double distance = infinity; ///< From its centre to the outline.
    Vec2 away;                  ///< From the outline to its centre; zero where that is on it.
    int crossings = 0;          ///< By its centre, in the step into this frame.
    double firstShare = infinity;
    Vec2 entry; ///< Of the first crossing, with the normal towards where it came from.
    Vec2 entryNormal;

    void noteCrossing(const Segment& way, double share, Vec2 normal) {
        ++crossings;
        if (share >= firstShare) return;
        firstShare = share;
        entry = way.from + share * (way.to - way.from);
        entryNormal = dot(normal, way.to - way.from) < 0 ? normal : -normal;
    }

    void noteNearest(Vec2 offset) {
        if (length(offset) >= distance) return;
        distance = length(offset);
        away = unitOr(offset, {});
    }

    void add(const Segment& way, const Segment& edge) {
        const Vec2 along = edge.to - edge.from;
        const Vec2 step = way.to - way.from;
        noteNearest(way.to - approach(edge, way.to).closest.point);
        const double before = cross(along, way.from - edge.from);
        const double after = cross(along, way.to - edge.from);
        if ((before > 0) != (after > 0) &&
            (cross(step, edge.from - way.from) > 0) != (cross(step, edge.to - way.from) > 0))
            noteCrossing(way, before / (before - after), perp(unitOr(along)));
    }

    void add(const Segment& way, const Circle& rim) {
        const Vec2 start = way.from - rim.center;
        const Vec2 end = way.to - rim.center;
        noteNearest((length(end) - rim.radius) * unitOr(end));
        const Vec2 step = end - start;
        const double discriminant =
            dot(start, step) * dot(start, step) - dot(step, step) * (dot(start, start) - rim.radius * rim.radius);
        const bool wasInside = length(start) < rim.radius;
        const bool isInside = length(end) < rim.radius;
        const bool skips =
            !wasInside && !isInside && discriminant > 0 && dot(start, step) < 0 && dot(end, step) > 0;
        if (wasInside == isInside && !skips) return;
        const double share =
            (-dot(start, step) + (wasInside ? 1 : -1) * std::sqrt(std::max(discriminant, 0.0))) / dot(step, step);
        noteCrossing(way, share, unitOr(start + share * step));
        crossings += skips ? 1 : 0;
    }
};

/// A passage that is going on.
struct OpenPassage {
    std::size_t index = 0;
    int crossings = 0; ///< Since it was last on its own side.
    Vec2 entry;
    Vec2 entryNormal;
    bool intoSolid = false;
    int framesPast = 0;
};

class PassageFinder {
public:
    PassageFinder(const Game& game, const std::vector<Actor::Standing>& standings,
                  const std::vector<BallPath>& paths)
        : m_game(game), m_paths(paths), m_passages(paths.size()), m_open(paths.size()) {
        std::vector<Shape> fixed;
        std::vector<std::size_t> numbers;
        for (std::size_t i = 0; i < game.actors.size(); ++i) {
            const Actor& actor = game.actors[i];
            if (standings[i] == Actor::Standing::Scenery) continue;
            if (actor.form == Actor::Form::CanvasEdge) {
                m_edges.push_back(i);
            } else if (actor.showings.size() > 1 || actor.last() - actor.first() < game.frames / 16) {
                m_waiting.push_back(i);
            } else {
                fixed.push_back(actor.showings[0].shape);
                numbers.push_back(i);
                m_widestMargin = std::max(m_widestMargin, actor.margin);
            }
        }
        m_fixed.emplace(fixed, numbers);
        std::ranges::sort(m_waiting, std::greater(), [&](std::size_t i) { return game.actors[i].first(); });
    }

    std::vector<std::vector<Passage>> run() {
        for (Frame frame = 1; frame <= m_game.frames; ++frame) {
            placeMovers(frame);
            for (std::size_t ball = 0; ball < m_paths.size(); ++ball) {
                if (!m_paths[ball].stepsTo(frame)) m_open[ball].clear();
                if (m_paths[ball].isDrawn(frame)) follow(ball, frame);
            }
        }
        return std::move(m_passages);
    }

private:
    /// A thing that moves, or is there only briefly.
    struct Mover {
        std::size_t actor;
        Box box; ///< Grown by its step.
    };

    void placeMovers(Frame frame) {
        for (; !m_waiting.empty() && m_game.actors[m_waiting.back()].first() <= frame; m_waiting.pop_back())
            m_live.push_back(m_waiting.back());
        std::erase_if(m_live, [&](std::size_t i) { return m_game.actors[i].last() + 1 < frame; });
        m_movers.clear();
        for (const std::size_t i : m_live) {
            const Shape* shape = m_game.actors[i].asWallAt(frame);
            if (!shape) continue;
            const Box box = boundsOf(*shape);
            const double step = std::max(ownStep(i, frame, box.low), ownStep(i, frame, box.high));
            m_movers.push_back({i, box.grown(step + m_game.actors[i].margin)});
        }
        std::ranges::sort(m_movers, {}, [](const Mover& mover) { return mover.box.low.x; });
        m_farthestRight.resize(m_movers.size());
        for (std::size_t i = 0; i < m_movers.size(); ++i)
            m_farthestRight[i] = std::max(i > 0 ? m_farthestRight[i - 1] : -infinity, m_movers[i].box.high.x);
    }

    /// Whether the wall was put somewhere else.
    bool jumps(std::size_t wall, Frame frame, Vec2 point) const {
        const Actor& actor = m_game.actors[wall];
        const double step = length(actor.stepAt(frame, point));
        if (step == 0) return false;
        const Vec2 size = boundsOf(*actor.at(frame)).size();
        return isJump(step, std::min(size.x, size.y), actor.stepAt(frame - 1, point),
                      actor.stepAt(frame + 1, point));
    }

    double ownStep(std::size_t wall, Frame frame, Vec2 point) const {
        const auto step = [&](Frame to) {
            return jumps(wall, to, point) ? 0 : length(m_game.actors[wall].stepAt(to, point));
        };
        return std::max(step(frame), step(frame + 1));
    }

    std::map<std::size_t, Sighting> look(const BallPath& path, Frame frame) const {
        const Circle& disc = path.at(frame);
        const Segment way{disc.center - path.step(frame), disc.center};
        const Box around = Box{disc.center, disc.center}.grown(disc.radius + path.reach(frame));
        std::map<std::size_t, Sighting> seen;
        const double whole = 1;
        m_fixed->forEach(SweptBox(around.grown(m_widestMargin), {}), whole, [&](const Piece& piece, double) {
            if (!m_game.actors[piece.body].asWallAt(frame)) return;
            Sighting& sighting = seen[piece.body];
            if (piece.form == Piece::Form::Rim) sighting.add(way, Circle{piece.edge.from, piece.radius});
            if (piece.form == Piece::Form::Edge) sighting.add(way, piece.edge);
            if (piece.form == Piece::Form::Block)
                for (const Segment& side : edgesOf(m_fixed->shapeOf(piece.body))) sighting.add(way, side);
        });
        for (auto i = static_cast<std::size_t>(std::ranges::lower_bound(m_farthestRight, around.low.x) -
                                               m_farthestRight.begin());
             i < m_movers.size() && m_movers[i].box.low.x <= around.high.x; ++i) {
            const std::size_t wall = m_movers[i].actor;
            if (wall == path.actor() || !m_movers[i].box.meets(around)) continue;
            const Actor& actor = m_game.actors[wall];
            const bool isNew = jumps(wall, frame, disc.center) || !actor.at(frame - 1) || !path.stepsTo(frame);
            const Segment relative{isNew ? way.to : way.from + actor.stepAt(frame, disc.center), way.to};
            const Shape& shape = *actor.asWallAt(frame);
            if (const auto rim = discOf(shape))
                seen[wall].add(relative, *rim);
            else
                for (const Segment& edge : edgesOf(shape)) seen[wall].add(relative, edge);
        }
        return seen;
    }

    OpenPassage& passageAt(std::size_t ball, std::size_t wall, Frame frame) {
        const auto [open, isNew] = m_open[ball].try_emplace(wall, OpenPassage{m_passages[ball].size()});
        if (isNew) m_passages[ball].push_back({wall, frame});
        return open->second;
    }

    void follow(std::size_t ball, Frame frame) {
        const BallPath& path = m_paths[ball];
        const Circle& disc = path.at(frame);
        std::map<std::size_t, Sighting> seen = look(path, frame);
        std::erase_if(m_open[ball], [&](const auto& entry) {
            return entry.second.framesPast >= framesPastKept || jumps(entry.first, frame, disc.center) ||
                   !m_game.actors[entry.first].asWallAt(frame);
        });
        for (const auto& [wall, open] : m_open[ball])
            if (open.crossings > 0) seen.try_emplace(wall);
        for (const auto& [wall, sighting] : seen) {
            const auto open = m_open[ball].find(wall);
            const double reach = path.reach(frame) + ownStep(wall, frame, disc.center) + m_game.actors[wall].margin;
            if (sighting.distance - disc.radius <= reach || sighting.crossings > 0 ||
                (open != m_open[ball].end() && open->second.crossings > 0))
                addSample(ball, passageAt(ball, wall, frame), sighting, frame);
        }
        for (const std::size_t wall : m_edges) {
            const auto& edge = std::get<Segment>(*m_game.actors[wall].at(frame));
            const Vec2 normal = perp(unitOr(edge.to - edge.from));
            const double height = dot(disc.center - edge.from, normal);
            if (height - disc.radius > path.reach(frame)) continue;
            const std::size_t index = passageAt(ball, wall, frame).index;
            m_passages[ball][index].samples.push_back(
                sampleOf(height - disc.radius, normal, height < 0, height < -disc.radius));
        }
        std::erase_if(m_open[ball],
                      [&](const auto& entry) { return m_passages[ball][entry.second.index].last() < frame; });
    }

    static Passage::Sample sampleOf(double gap, Vec2 normal, bool crossed, bool past) {
        return {static_cast<float>(gap), static_cast<float>(normal.x), static_cast<float>(normal.y), crossed, past};
    }

    void addSample(std::size_t ball, OpenPassage& open, const Sighting& sighting, Frame frame) {
        Passage& passage = m_passages[ball][open.index];
        const Actor& wall = m_game.actors[passage.wall];
        const Circle& disc = m_paths[ball].at(frame);
        if (open.crossings > 0) {
            open.entry += wall.stepAt(frame, open.entry);
        } else if (sighting.crossings > 0) {
            const Shape& shape = *wall.asWallAt(frame);
            const bool isSolid = hasInside(shape) || discOf(shape);
            open = {open.index, 0, sighting.entry, sighting.entryNormal,
                    isSolid && touches(shape, Point{disc.center}) == (sighting.crossings % 2 == 1)};
        }
        open.crossings += sighting.crossings;
        const double height = dot(disc.center - open.entry, open.entryNormal);
        const bool isOut = open.crossings % 2 == 0;
        if (isOut && (height >= 0 || dot(sighting.away, open.entryNormal) > 0.5)) open.crossings = 0;

        if (open.crossings == 0) {
            const Vec2 normal = sighting.away != Vec2{} || passage.samples.empty()
                                    ? sighting.away
                                    : passage.samples.back().normal();
            passage.samples.push_back(sampleOf(sighting.distance - disc.radius, normal, false, false));
            open.framesPast = 0;
            return;
        }
        // Once the face that it went in by is no longer the nearest, it is measured from that face's line.
        const bool byOwnFace = !isOut && dot(sighting.away, open.entryNormal) < -0.3;
        const bool past = (isOut || !open.intoSolid) && sighting.distance > disc.radius;
        if (isOut && open.framesPast == 0 && sighting.crossings == 1)
            passage.cutsCorner = dot(sighting.entryNormal, open.entryNormal) < 0.5;
        open.framesPast = past ? open.framesPast + 1 : 0;
        passage.samples.push_back(
            byOwnFace ? sampleOf(-sighting.distance - disc.radius, -sighting.away, true, past)
                      : sampleOf(std::min(height, 0.0) - disc.radius, open.entryNormal, true, past));
    }

    const Game& m_game;
    const std::vector<BallPath>& m_paths;
    std::vector<std::vector<Passage>> m_passages;
    std::vector<std::map<std::size_t, OpenPassage>> m_open; ///< For each ball, by wall.
    std::optional<PieceTree> m_fixed;
    double m_widestMargin = 0; ///< Of those.
    std::vector<std::size_t> m_edges;
    std::vector<std::size_t> m_waiting; ///< Movers that have not yet appeared, the next last.
    std::vector<std::size_t> m_live;
    std::vector<Mover> m_movers;         ///< Of this frame, from left to right.
    std::vector<double> m_farthestRight; ///< That any of them so far reaches.
};

} // namespace

std::vector<std::vector<Passage>> passagesOf(const Game& game, const std::vector<Actor::Standing>& standings,
                                             const std::vector<BallPath>& paths) {
    return PassageFinder(game, standings, paths).run();
}

} // namespace carom
