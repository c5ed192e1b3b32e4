#include "core/casts/usual_ways.h"

#include "core/queries/query.h"

#include <set>

namespace carom {
namespace {

constexpr std::size_t mostPushes = 16;
constexpr int slabRounds = 3;

class WayMaker {
public:
    WayMaker(const PieceTree& tree, const Shape& shape, const Journey& journey)
        : m_tree(tree), m_shape(shape), m_journey(journey) {}

    UsualWay pushOut() const {
        UsualWay way{Text::tr("Move, then push out")};
        add(way, {Text::tr("make the whole move"), {}, 1, m_move});
        std::set<std::size_t> bodies;
        for (const Piece& piece : piecesAlong(way.moved, {})) bodies.insert(piece.body);
        for (const CastHit& hit : m_hits) bodies.insert(hit.other);
        for (const std::size_t body : bodies)
            for (const Shape& part : solidPartsOf(body, way.moved)) {
                const Contact contact = query(translated(m_shape, way.moved), part);
                if (!contact.hit || contact.depth <= m_tolerance || way.acts.size() > mostPushes) continue;
                const Vec2 normal = -contact.normal;
                add(way, {Text::tr("push out by the least overlap"), body, contact.depth, normal});
                if (isRightNormal(normal)) continue;
                blame(way, dot(normal, m_move) > 0
                               ? Text::tr("it went in too deep, and is pushed out on the far side")
                               : Text::tr("the least overlap is along a side that it never hit"));
            }
        const auto wasSeen = [&](const CastHit& hit) {
            return std::ranges::any_of(way.acts, [&](const UsualWay::Act& act) { return act.body == hit.other; });
        };
        if (way.acts.size() == 1 || (!way.parting && std::ranges::none_of(m_hits, wasSeen))) {
            way.parting = 0;
            way.acts[0].fault = Text::tr("it steps over what was in the way, as only the end is tested");
        }
        blame(way, Text::tr("pushing out of one thing at a time does not find where it would have slid"));
        return judged(std::move(way));
    }

    UsualWay axisByAxis() const {
        UsualWay way{Text::tr("One axis at a time")};
        for (const bool alongX : {true, false}) {
            const Vec2 part = alongX ? Vec2{m_move.x, 0} : Vec2{0, m_move.y};
            if (part == Vec2{}) continue;
            const auto stop = firstStop(m_tree, {Mover(translated(m_shape, way.moved)), part});
            add(way,
                {alongX ? Text::tr("move along x") : Text::tr("move along y"),
                 stop ? std::optional(stop->probe.piece.body) : std::nullopt, stop ? stop->arrival.t : 1, part});
            if (!stop) continue;
            const Vec2 normal = stop->arrival.normal;
            if (!isRightNormal(normal))
                blame(way, Text::tr("going round two sides of the move, it meets what the straight move does not"));
            else if (std::abs(normal.x * normal.y) > 1e-9)
                blame(way, Text::tr("it stops on a slant, where it should slide along"));
        }
        blame(way, Text::tr("going round two sides of the move, it passes what the straight move meets"));
        return judged(std::move(way));
    }

    /// Only where boxes are all that it meets.
    std::optional<UsualWay> closedSlabs() const {
        const auto isBox = [&](const CastHit& hit) { return isUnturnedBox(m_tree.shapeOf(hit.other)); };
        if (!m_start.mover.isBox() || m_journey.end == Journey::End::Held || !std::ranges::all_of(m_hits, isBox))
            return std::nullopt;
        UsualWay way{Text::tr("A slab test that counts a touch as a hit")};
        const Text catches = Text::tr("it catches where a corner meets a corner, as at a tile's joint");
        Vec2 move = m_move;
        for (int round = 0; round < slabRounds && move != Vec2{}; ++round) {
            const auto hit = firstClosedHit(way.moved, move);
            add(way, {hit ? Text::tr("move to the hit, and drop that axis") : Text::tr("make the rest of the move"),
                      hit ? std::optional(hit->other) : std::nullopt, hit ? hit->t : 1, move});
            if (!hit) break;
            if (!isRightNormal(hit->normal)) blame(way, catches);
            move = (1 - hit->t) * (hit->normal.x != 0 ? Vec2{0, move.y} : Vec2{move.x, 0});
        }
        blame(way, catches);
        return judged(std::move(way));
    }

private:
    static void add(UsualWay& way, const UsualWay::Act& act) {
        way.acts.push_back(act);
        way.moved += act.amount * act.direction;
    }

    /// The latest act, unless an earlier one is at fault.
    static void blame(UsualWay& way, const Text& fault) {
        if (way.parting || way.acts.empty()) return;
        way.parting = way.acts.size() - 1;
        way.acts.back().fault = fault;
    }

    UsualWay judged(UsualWay way) const {
        if (way.parting && length(way.moved - m_journey.moved) <= m_tolerance) {
            way.acts[*way.parting].fault = {};
            way.parting.reset();
        }
        return way;
    }

    bool isRightNormal(Vec2 normal) const {
        return std::ranges::any_of(m_hits, [&](const CastHit& hit) { return length(hit.normal - normal) < 1e-6; });
    }

    std::vector<Piece> piecesAlong(Vec2 shift, Vec2 move) const {
        std::vector<Piece> pieces;
        const Box& home = m_start.mover.bounds();
        m_tree.forEach({{home.low + shift, home.high + shift}, move}, 1,
                       [&](const Piece& piece, double) { pieces.push_back(piece); });
        std::ranges::sort(pieces, {}, [](const Piece& piece) { return std::pair(piece.body, piece.edgeIndex); });
        return pieces;
    }

    /// The obstacle itself; or of the room that the shape is in, the edges near it.
    std::vector<Shape> solidPartsOf(std::size_t body, Vec2 shift) const {
        const Shape& whole = m_tree.shapeOf(body);
        if (const Contact start = query(m_shape, whole); !start.hit || start.depth <= m_tolerance) return {whole};
        std::vector<Shape> edges;
        for (const Piece& piece : piecesAlong(shift, {})) {
            if (piece.body != body) continue;
            if (piece.form == Piece::Form::Edge) edges.emplace_back(piece.edge);
            if (piece.form == Piece::Form::Block)
                for (const Piece& side : piece.sides()) edges.emplace_back(side.edge);
            if (piece.form != Piece::Form::Rim) continue;
            const Vec2 out = unitOr(m_start.mover.bounds().center() + shift - piece.edge.from);
            const Vec2 at = piece.edge.from + piece.radius * out;
            edges.emplace_back(Segment{at - piece.radius * perp(out), at + piece.radius * perp(out)});
        }
        return edges;
    }

    /// The swept box test as it is mostly written: no strict comparison, and x wins a tie.
    std::optional<CastHit> firstClosedHit(Vec2 shift, Vec2 move) const {
        std::optional<CastHit> first;
        const Box& home = m_start.mover.bounds();
        for (const Piece& piece : piecesAlong(shift, move)) {
            if (piece.form != Piece::Form::Block) continue;
            const auto slab = [&](double Vec2::* axis) {
                const double low = beyond(piece.bounds().low.*axis - home.high.*axis - shift.*axis, m_tolerance);
                const double high = beyond(piece.bounds().high.*axis - home.low.*axis - shift.*axis, m_tolerance);
                if (move.*axis == 0) return std::pair(low <= 0 && 0 <= high ? -infinity : infinity, infinity);
                return std::pair<double, double>(std::minmax({low / move.*axis, high / move.*axis}));
            };
            const auto [xIn, xOut] = slab(&Vec2::x);
            const auto [yIn, yOut] = slab(&Vec2::y);
            const double t = std::max(xIn, yIn) + 0.0;
            if (t < 0 || t > std::min({xOut, yOut, 1.0}) || (first && first->t <= t)) continue;
            first = {t,
                     piece.body,
                     {},
                     xIn >= yIn ? Vec2{move.x > 0 ? -1.0 : 1.0, 0} : Vec2{0, move.y > 0 ? -1.0 : 1.0}};
        }
        return first;
    }

    const PieceTree& m_tree;
    const Shape& m_shape;
    const Journey& m_journey;
    const Stride& m_start = m_journey.rounds[0].stride;
    Vec2 m_move = m_start.move;
    std::vector<CastHit> m_hits = castOf(m_journey).hits;
    double m_tolerance = 1000 * touchingFraction * std::max(magnitude(m_start.bounds()), magnitude(m_move));
};

} // namespace

std::vector<UsualWay> usualWays(const PieceTree& tree, const Shape& shape, const Journey& journey) {
    const WayMaker maker(tree, shape, journey);
    std::vector<UsualWay> ways{maker.pushOut(), maker.axisByAxis()};
    if (auto slabs = maker.closedSlabs()) ways.push_back(std::move(*slabs));
    return ways;
}

} // namespace carom
