#include "widgets/canvas/figure_layout.h"

#include "core/geometry/tolerance.h"
#include "core/trace/exact/exact.h"
#include "core/trace/markup.h"
#include "widgets/model/numbers.h"
#include "widgets/style/shaped_text.h"

namespace carom {
namespace {

using Style = Figure::Stroke::Style;
using Spots = std::vector<LabelPlacer::Spot>;

constexpr int labelSize = 19;
constexpr double directionLength = 36;
constexpr std::size_t mostEdgesAvoided = 64;
/// More could not be read, and would take long to place.
constexpr std::size_t mostLabels = 40;
/// Among so many marks only the first few are drawn in full. The rest are hairlines, which are quick to paint.
constexpr std::size_t crowdOfMarks = 120;
constexpr std::size_t fullMarksInCrowd = 16;

class Layout {
public:
    explicit Layout(const FigureSetting& setting) : m_setting(setting), m_placer(setting.room) {
        for (const QRectF& area : setting.covered) m_placer.avoid(area);
    }

    Figure run(const std::vector<Mark>& marks, const std::vector<Shape>& shapes) {
        const QRectF shown = m_camera.toScreen(boundsOf(marks)).intersected(m_camera.frame());
        m_middle = shown.isEmpty() ? m_camera.frame().center() : shown.center();
        for (const Shape& shape : shapes) avoid(shape);
        for (const Mark& mark : marks)
            if (const auto* point = std::get_if<mark::Dot>(&mark.figure);
                point && mark.manner != Mark::Manner::LabelOnly)
                m_dots.push_back(point->at);
        for (const Mark& mark : marks) {
            m_owner = {mark.name, mark.meaning};
            m_mark = &mark;
            m_slight = marks.size() > crowdOfMarks && &mark >= &marks[fullMarksInCrowd];
            std::visit([&](const auto& figure) { add(figure); }, mark.figure);
        }
        std::ranges::stable_sort(m_figure.strokes, {}, &Figure::Stroke::style);
        placeLabels();
        return std::move(m_figure);
    }

private:
    /// Points have the least choice of room, so they go first. A spare label is for a name that has no other.
    enum class Rank { Point, Line, Spare };
    /// The quantity that a piece is drawn for.
    struct Owner {
        std::string name;
        Meaning meaning;
    };

    struct Request {
        Rank rank;
        Owner owner;
        Notation text;
        Spots spots;
    };

    QPointF at(Vec2 point) const { return m_camera.toScreen(point); }
    QPointF way(Vec2 vector) const { return directionOf(m_camera.along(vector)); }

    void avoid(const Shape& shape) {
        const auto disc = discOf(shape);
        const std::vector<Segment> edges =
            edgesOf(disc ? regularPolygon(disc->center, disc->center + Vec2{disc->radius, 0}, 10) : shape);
        if (edges.size() > mostEdgesAvoided) return;
        for (const Segment& edge : edges) m_placer.avoid(QLineF(at(edge.from), at(edge.to)));
    }

    void stroke(Style style, const QLineF& line) {
        if (m_slight && (style == Style::Guide || style == Style::Tick || style == Style::Band)) return;
        m_figure.strokes.push_back({m_owner.name, m_owner.meaning.role, style, line, m_slight});
        if (!m_slight) m_placer.avoid(line);
    }

    void dot(QPointF point, bool hollow = false) {
        m_figure.dots.push_back({m_owner.name, m_owner.meaning.role, point, hollow, m_slight});
        if (!m_slight) m_placer.avoid(point);
    }

    bool isLabelled() const {
        return m_mark->manner != Mark::Manner::Unlabelled && !m_slight && m_requests.size() < mostLabels;
    }

    void request(Rank rank, Notation text, Spots spots) {
        if (!isLabelled()) return;
        const QPointF anchor = spots.front().anchor;
        const bool repeats = std::ranges::any_of(m_requests, [&](const Request& other) {
            return lengthOf(other.spots.front().anchor - anchor) < 1 &&
                   toPlainText(other.text) == toPlainText(text);
        });
        if (!repeats && m_camera.frame().contains(anchor) && !m_setting.leftOut.contains(m_camera.toWorld(anchor)))
            m_requests.push_back({rank, m_owner, std::move(text), std::move(spots)});
    }

    Notation symbol(bool isVector) const {
        return m_owner.name.empty() ? Notation() : symbolFor(m_owner.name, isVector, m_owner.meaning);
    }

    Notation withValue(double value) const {
        constexpr std::size_t longestExactLabel = 24;
        Expression quantity{
            .value = value, .name = m_owner.name, .meaning = m_owner.meaning, .exact = m_mark->exact};
        if (quantity.exact && toPlainText(writeValue(quantity, m_setting.style)).size() > longestExactLabel)
            quantity.exact = nullptr;
        if (value == 0) quantity.exact = exactAsTyped(0.0);
        return {Notation::Kind::Row,
                {},
                {symbol(false), equalsSignFor(quantity, m_setting.style), writeValue(quantity, m_setting.style)}};
    }

    /// From the point of it nearest to the view, so that it keeps its direction however far off it is given.
    QLineF endless(const mark::Guide& guide) const {
        const Vec2 unit = unitOr(guide.direction);
        const QPointF nearest = at(guide.through + carom::dot(m_camera.center - guide.through, unit) * unit);
        const QPointF reach = (m_camera.size.width() + m_camera.size.height()) * way(unit);
        return {nearest - reach, nearest + reach};
    }

    /// Where two quantities are one point, it has one label: "Q = B".
    void add(const mark::Dot& mark) {
        if (m_setting.leftOut.contains(mark.at)) return;
        if (m_mark->manner != Mark::Manner::LabelOnly) dot(at(mark.at));
        if (!isLabelled()) return;
        for (const auto& [point, index] : m_pointLabels) {
            if (magnitude(point - mark.at) > touchingFraction * magnitude(m_camera.visible().size())) continue;
            Notation& text = m_requests[index].text;
            const std::vector<Notation> names = text.parts.empty() ? std::vector{text} : text.parts;
            if (std::ranges::count(names, symbol(false).text, &Notation::text) > 0) return;
            text = {.parts = {symbol(false), {Notation::Kind::Relation, "="}}};
            text.parts.insert(text.parts.end(), names.begin(), names.end());
            m_requests[index].owner = m_owner;
            return;
        }
        const std::size_t index = m_requests.size();
        request(Rank::Point, symbol(false),
                LabelPlacer::around(at(mark.at), at(mark.at) - m_middle + QPointF(1, -1)));
        if (index < m_requests.size()) m_pointLabels.emplace_back(mark.at, index);
    }

    void add(const mark::Arrow& mark) {
        QLineF line(at(mark.from), at(mark.from + mark.vector));
        // It stops short of a dot at its end.
        const auto isAtEnd = [&](Vec2 point) {
            return magnitude(point - mark.from - mark.vector) < 3 * m_camera.pixel();
        };
        if (line.length() > 20 && std::ranges::any_of(m_dots, isAtEnd)) line.setLength(line.length() - 5);
        stroke(Style::Arrow, line);
        if (isLabelled())
            request(Rank::Line, symbol(m_owner.meaning.role != Role::Count), m_placer.beside(line, m_middle));
    }

    void add(const mark::Pointer& mark) {
        if (m_setting.leftOut.contains(mark.from) || !m_camera.frame().contains(at(mark.from))) return;
        const auto scale = m_setting.arrows.pixelsFor(m_owner.meaning.dimension, m_camera);
        const QLineF line(at(mark.from), at(mark.from) + (scale ? *scale * length(mark.vector) : directionLength) *
                                                             way(mark.vector));
        if (mark.vector == Vec2{}) {
            Notation label = withValue(0);
            label.parts.front() = symbol(true);
            return request(Rank::Line, label, LabelPlacer::around(line.p1(), line.p1() - m_middle));
        }
        stroke(scale ? Style::Pointer : Style::Direction, line);
        const QPointF tip = clipped(line, m_camera.frame().adjusted(1, 1, -1, -1)).value_or(line).p2();
        m_placer.avoid(tip);
        request(Rank::Line, symbol(true), LabelPlacer::around(tip, way(mark.vector)));
    }

    void add(const mark::Shadow& mark) {
        const QPointF foot = at(mark.origin + mark.amount * mark.direction);
        const QPointF caster = at(mark.caster);
        const QLineF shadow(at(mark.origin), foot);
        stroke(Style::Guide, endless({mark.origin, mark.direction}));
        stroke(Style::Band, shadow);
        stroke(Style::Guide, {caster, foot});
        if (lengthOf(caster - foot) > 16) {
            const QPointF up = 11 * directionOf(caster - foot);
            const QPointF along = (mark.amount < 0 ? -11 : 11) * way(mark.direction);
            stroke(Style::Tick, {foot + up, foot + up + along});
            stroke(Style::Tick, {foot + along, foot + up + along});
        }
        if (mark.ruled) addScale(mark);
        if (mark.ruled && (mark.amount < 0 || mark.amount > 1)) dot(foot, true);
        if (isLabelled()) request(Rank::Line, withValue(mark.amount), m_placer.beside(shadow, caster));
    }

    void addScale(const mark::Shadow& mark) {
        const double pixels = length(mark.direction) * m_camera.scale;
        const int parts = pixels > 220 ? 4 : pixels > 100 ? 2 : 1;
        QPointF side = quarterTurn(way(mark.direction));
        if (QPointF::dotProduct(side, at(mark.caster) - at(mark.origin)) > 0) side = -side;
        // The scale runs on past an end as far as the shadow does.
        const int first = static_cast<int>(std::clamp(std::ceil(mark.amount * parts), -40.0, 0.0));
        const int last = static_cast<int>(std::clamp(std::floor(mark.amount * parts), 1.0 * parts, 40.0));
        for (int i = first; i <= last && pixels > 24; ++i) {
            const double t = static_cast<double>(i) / parts;
            const QPointF point = at(mark.origin + t * mark.direction);
            m_figure.strokes.push_back(
                {m_owner.name, m_owner.meaning.role, Style::Tick, {point + 7 * side, point + 13 * side}});
            m_scale.emplace_back(numberText(t), LabelPlacer::Spot{point + 8 * side, side});
        }
    }

    void add(const mark::Measure& mark) {
        const QLineF line(at(mark.from), at(mark.to));
        stroke(Style::Measure, line);
        const QPointF across = 5 * quarterTurn(directionOf(line.p2() - line.p1()));
        for (const QPointF end : {line.p1(), line.p2()})
            if (line.length() > 2) stroke(Style::Arc, {end - across, end + across});
        if (isLabelled()) request(Rank::Line, withValue(mark.value), m_placer.beside(line, m_middle));
    }

    void add(const mark::Guide& mark) {
        QLineF line = endless(mark);
        if (m_mark->manner == Mark::Manner::Ray) {
            const auto isAhead = [&](QPointF end) {
                return QPointF::dotProduct(end - at(mark.through), way(mark.direction)) > 0;
            };
            if (!isAhead(line.p2())) return;
            if (!isAhead(line.p1())) line.setP1(at(mark.through));
        }
        const bool aid = m_mark->manner != Mark::Manner::Line && m_mark->manner != Mark::Manner::Ray;
        stroke(aid ? Style::Guide : Style::Line, line);
        if (aid) return request(Rank::Spare, symbol(false), m_placer.beside(line, m_middle));
        // Towards the edge of the view, clear of what is built on it.
        const QLineF shown = clipped(line, m_setting.room).value_or(line);
        request(Rank::Line, symbol(false), m_placer.beside({shown.pointAt(0.8), shown.p2()}, m_middle));
    }

    void add(const mark::Ghost& mark) {
        const bool solid = m_mark->manner == Mark::Manner::Line;
        m_figure.ghosts.push_back({m_owner.name, m_owner.meaning.role, mark.shape, solid});
        avoid(mark.shape);
        // A ball goes by its centre's name, and a path needs none.
        if (solid || discOf(mark.shape) || !hasInside(mark.shape)) return;
        const std::vector<Segment> edges = edgesOf(mark.shape);
        const Segment longest =
            std::ranges::max(edges, {}, [](const Segment& edge) { return length(edge.to - edge.from); });
        const QRectF bounds = m_camera.toScreen(boundsOf(mark.shape));
        // Beyond its longest edge is the side away from its middle; the label goes within.
        const QPointF outside = 2 * at(midpoint(longest.from, longest.to)) - bounds.center();
        request(Rank::Spare, symbol(false), m_placer.beside({at(longest.from), at(longest.to)}, outside));
    }

    void add(const mark::Angle& mark) {
        const double radius =
            std::clamp(0.45 * m_camera.scale * std::min(length(mark.first), length(mark.second)), 14.0, 44.0);
        const Vec2 across = (cross(mark.first, mark.second) < 0 ? -1 : 1) * perp(mark.first);
        const auto towards = [&](double share) {
            const Vec2 turn = heading(share * mark.degrees);
            return way(turn.x * mark.first + turn.y * across);
        };
        constexpr int pieces = 18;
        const QPointF vertex = at(mark.vertex);
        for (int i = 0; i < pieces; ++i)
            stroke(Style::Arc,
                   {vertex + radius * towards(1.0 * i / pieces), vertex + radius * towards((i + 1.0) / pieces)});
        Notation label = withValue(mark.degrees);
        label.parts.push_back({Notation::Kind::Number, "°", {}, m_owner.name, false, m_owner.meaning.role});
        // Further out in the angle, where it is wider, is better than beside it.
        const QPointF bisector = towards(0.5);
        Spots spots = LabelPlacer::around(vertex + radius * bisector, bisector);
        for (const double further : {30, 20, 10})
            spots.insert(spots.begin() + 1, {vertex + (radius + further) * bisector, bisector});
        request(Rank::Line, label, std::move(spots));
    }

    void add(const mark::Span& mark) {
        const Vec2 unit = unitOr(mark.axis.direction);
        const QPointF side = mark.lane * quarterTurn(way(unit));
        const auto footOf = [&](Vec2 caster) {
            return at(mark.axis.through + carom::dot(caster - mark.axis.through, unit) * unit) + 7 * side;
        };
        const QLineF band(footOf(mark.lowCaster), footOf(mark.highCaster));
        const std::string name = m_owner.name;
        for (const auto& [end, letter, caster, half] :
             {std::tuple("_1", "_min", mark.lowCaster, QLineF(band.p1(), band.center())),
              std::tuple("_2", "_max", mark.highCaster, QLineF(band.p2(), band.center()))}) {
            // An interval of time has ends of its own names, such as t_x0.
            const bool ofTime = m_owner.meaning.dimension == Dimension::Time;
            m_owner.name = name + (!ofTime ? end : half.p1() == band.p1() ? "0" : "1");
            Notation label = symbol(false);
            if (!ofTime) label.text = name + letter;
            stroke(Style::Band, half);
            stroke(Style::Guide, {at(caster), half.p1()});
            stroke(Style::Arc, {half.p1() - 5 * side, half.p1() + 5 * side});
            request(Rank::Point, label, LabelPlacer::around(half.p1(), side));
        }
    }

    void placeLabels() {
        for (const auto& [text, spot] : m_scale)
            if (const auto area = m_placer.placeIfFree({shapedText(text, textFont(11)).size().width(), 11}, spot))
                m_figure.numbers.push_back({text, *area});
        std::ranges::stable_sort(m_requests, {}, &Request::rank);
        for (const Request& request : m_requests) {
            if (request.rank == Rank::Spare &&
                std::ranges::count(m_figure.labels, request.owner.name, &Figure::Label::name) > 0)
                continue;
            Formula text(request.text, request.text.parts.empty() ? labelSize : labelSize - 2);
            const LabelPlacer::Place place = m_placer.place(text.size(), request.spots);
            m_figure.labels.push_back({request.owner.name, request.owner.meaning.role, std::move(text), place});
        }
    }

    const FigureSetting& m_setting;
    const Camera& m_camera = m_setting.camera;
    LabelPlacer m_placer;
    QPointF m_middle;

    Figure m_figure;
    Points m_dots;
    const Mark* m_mark = nullptr;
    bool m_slight = false;
    Owner m_owner; ///< Of the mark that is being laid out.
    std::vector<Request> m_requests;
    std::vector<std::pair<Vec2, std::size_t>> m_pointLabels; ///< With their places among the requests.
    std::vector<std::pair<QString, LabelPlacer::Spot>> m_scale;
};

} // namespace

Figure layOutFigure(const std::vector<Mark>& marks, const std::vector<Shape>& shapes,
                    const FigureSetting& setting) {
    return marks.empty() ? Figure{} : Layout(setting).run(marks, shapes);
}

Box boundsOf(const Mark& mark) {
    const auto onAxis = [](const mark::Guide& axis, Vec2 point) {
        return axis.through + dot(point - axis.through, unitOr(axis.direction)) * unitOr(axis.direction);
    };
    const Overloaded bounds{
        [](const mark::Dot& m) { return Box{m.at, m.at}; },
        [](const mark::Arrow& m) { return Box::around(m.from, m.from + m.vector); },
        [](const mark::Pointer& m) { return Box{m.from, m.from}; },
        [](const mark::Shadow& m) { return Box::around(m.origin, m.origin + m.amount * m.direction); },
        [](const mark::Measure& m) { return Box::around(m.from, m.to); },
        [](const mark::Guide&) { return Box{}; },
        [](const mark::Ghost& m) { return boundsOf(m.shape); },
        [](const mark::Angle& m) { return Box{m.vertex, m.vertex}; },
        [&](const mark::Span& m) {
            // An interval of time may run on far past the move.
            if (mark.meaning.dimension == Dimension::Time) return Box{};
            return Box::around(onAxis(m.axis, m.lowCaster), onAxis(m.axis, m.highCaster));
        }};
    return std::visit(bounds, mark.figure);
}

Box boundsOf(const std::vector<Mark>& marks) {
    Box box;
    for (const Mark& mark : marks) box.include(boundsOf(mark));
    return box;
}

Box widenedFor(Box area, const std::vector<Mark>& marks) {
    const Box furthest{area.low - area.size(), area.high + area.size()};
    const Box wanted = boundsOf(marks);
    if (wanted.empty() || (area.contains(wanted.low) && area.contains(wanted.high))) return area;
    const Box roomy = wanted.grown(magnitude(area.size()) / 20);
    for (const Vec2 corner : {roomy.low, roomy.high})
        area.include(Vec2{std::clamp(corner.x, furthest.low.x, furthest.high.x),
                          std::clamp(corner.y, furthest.low.y, furthest.high.y)});
    return area;
}

} // namespace carom
