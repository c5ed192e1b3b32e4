#include "core/import/svg_syntax.h"

#include "core/exercise/exercise.h"
#include "core/files/bytes.h"

#include <QCoreApplication>

#include <numbers>

namespace carom::svg {
namespace {

using std::numbers::pi;

/// Numbers here need nothing between them where they can be told apart: "1-2.5.5" is three.
class Scanner {
    Q_DECLARE_TR_FUNCTIONS(carom::svg::Scanner)

public:
    explicit Scanner(QStringView text) : m_rest(text) { skip(0); }

    bool atEnd() const { return m_rest.isEmpty(); }
    bool atNumber() const { return isDigit(0) || isAnyOf(0, u"+-."); }

    bool take(QStringView word) {
        if (!m_rest.startsWith(word, Qt::CaseInsensitive)) return false;
        skip(word.size());
        return true;
    }

    void expect(QStringView word) {
        if (!take(word)) fail(quoted(word));
    }

    char16_t command() {
        if (!isAnyOf(0, u"MmZzLlHhVvCcSsQqTtAa")) fail(tr("a path’s command"));
        const char16_t letter = m_rest.front().unicode();
        skip(1);
        return letter;
    }

    double number() {
        qsizetype end = afterDigits(isAnyOf(0, u"+-") ? 1 : 0);
        if (isAnyOf(end, u".")) end = afterDigits(end + 1);
        if (const qsizetype power = end + (isAnyOf(end + 1, u"+-") ? 2 : 1); isAnyOf(end, u"eE") && isDigit(power))
            end = afterDigits(power);
        bool valid = false;
        const double value = m_rest.first(end).toDouble(&valid);
        if (!valid) fail(tr("a number"));
        skip(end);
        return value;
    }

    Vec2 point() { return {number(), number()}; }

    bool flag() {
        if (take(u"1")) return true;
        if (!take(u"0")) fail(tr("0 or 1"));
        return false;
    }

    [[noreturn]] void fail(const QString& wanted) const {
        throw FileError(atEnd() ? tr("it ends where there should be %1").arg(wanted)
                                : tr("there should be %1 at %2").arg(wanted, quoted(m_rest.left(24))));
    }

private:
    bool isAnyOf(qsizetype at, QStringView set) const { return at < m_rest.size() && set.contains(m_rest[at]); }
    bool isDigit(qsizetype at) const { return at < m_rest.size() && m_rest[at] >= '0' && m_rest[at] <= '9'; }

    qsizetype afterDigits(qsizetype at) const {
        while (isDigit(at)) ++at;
        return at;
    }

    void skip(qsizetype count) {
        while (count < m_rest.size() && (m_rest[count].isSpace() || m_rest[count] == ',')) ++count;
        m_rest = m_rest.sliced(count);
    }

    QStringView m_rest;
};

void checkNodes(std::size_t count) {
    if (count > 2 * limits::vertices)
        throw FileError(Scanner::tr("past the limit of %1 vertices").arg(limits::vertices));
}

Transform readTransform(Scanner& text) {
    static constexpr std::array<QStringView, 6> names{u"matrix", u"translate", u"scale",
                                                      u"rotate", u"skewX",     u"skewY"};
    const auto name = std::ranges::find_if(names, [&](QStringView word) { return text.take(word); });
    if (name == names.end()) text.fail(Scanner::tr("matrix, translate, scale, rotate, skewX or skewY"));
    text.expect(u"(");
    const auto value = [&](std::optional<double> fallback = {}) {
        const double number = fallback && !text.atNumber() ? *fallback : text.number();
        // A style sheet's transforms have units.
        if (!text.take(u"px")) text.take(u"deg");
        return number;
    };

    Transform transform;
    const double first = value();
    if (*name == u"matrix") transform = {{first, value()}, {value(), value()}, {value(), value()}};
    if (*name == u"translate") transform = Transform::moving({first, value(0)});
    if (*name == u"scale") transform = Transform::scaling({first, value(first)});
    if (*name == u"rotate") transform = Transform::turning(first, {value(0), value(0)});
    if (*name == u"skewX") transform.yAxis.x = std::tan(first * pi / 180);
    if (*name == u"skewY") transform.xAxis.y = std::tan(first * pi / 180);
    text.expect(u")");
    return transform;
}

/// From SVG's ends, radii and flags to a centre and a sweep, by way of the space where the ellipse is a unit
/// circle.
Contour::Piece arcBetween(Vec2 from, Vec2 to, Vec2 radii, double degrees, bool large, bool positive) {
    if (radii.x == 0 || radii.y == 0 || from == to) return to;
    radii = {std::abs(radii.x), std::abs(radii.y)};
    Vec2 half =
        (Transform::scaling({1 / radii.x, 1 / radii.y}) * Transform::turning(-degrees)).along(0.5 * (to - from));
    // Radii that cannot span the gap grow until they just do.
    const double growth = std::max(length(half), 1.0);
    half = half / growth;
    const Transform ellipse = Transform::turning(degrees) * Transform::scaling(growth * radii);

    // The root would turn the rounding in a half circle's 1 − |half|² into an offset of 1e-8.
    const double squared = 1 - dot(half, half);
    const Vec2 center =
        (large == positive ? -1 : 1) * (squared > 1e-14 ? std::sqrt(squared) : 0) * perp(unitOr(half));
    const Vec2 start = -half - center;
    const double small = 2 * std::atan2(length(half), length(center));
    return Arc{midpoint(from, to) + ellipse.along(center), ellipse.along(start),
               ellipse.along((positive ? 1 : -1) * perp(start)), large ? 2 * pi - small : small, to};
}

class PathReader {
public:
    explicit PathReader(QStringView text) : m_text(text) {}

    std::vector<Contour> run() {
        char16_t command = 0;
        for (std::size_t nodes = 0; !m_text.atEnd(); checkNodes(++nodes)) {
            // Further numbers repeat the command, and after a move they draw lines.
            if (command == 0 || command == 'z' || command == 'Z' || !m_text.atNumber())
                command = m_text.command();
            else if (command == 'M' || command == 'm')
                command = command == 'M' ? 'L' : 'l';
            m_base = command >= 'a' ? m_at : Vec2{};
            follow(command >= 'a' ? static_cast<char16_t>(command - 'a' + 'A') : command);
        }
        return std::move(m_contours);
    }

private:
    Vec2 point() { return m_base + m_text.point(); }

    /// A smooth curve's first control point mirrors the last one of a curve of its own kind.
    Vec2 mirrored(const std::optional<Vec2>& control) const { return control ? 2 * m_at - *control : m_at; }

    void add(const Contour::Piece& piece) {
        if (!m_drawing) m_contours.push_back({m_at});
        m_drawing = true;
        m_contours.back().pieces.push_back(piece);
        m_at = m_contours.back().end();
    }

    void follow(char16_t command) {
        const auto lastCubic = std::exchange(m_cubicControl, std::nullopt);
        const auto lastQuadratic = std::exchange(m_quadraticControl, std::nullopt);
        switch (command) {
        case 'M':
            m_at = point();
            m_drawing = false;
            break;
        case 'Z':
            if (!std::exchange(m_drawing, false)) break;
            m_contours.back().closed = true;
            m_at = m_contours.back().start;
            break;
        case 'L': add(point()); break;
        case 'H': add(Vec2{m_base.x + m_text.number(), m_at.y}); break;
        case 'V': add(Vec2{m_at.x, m_base.y + m_text.number()}); break;
        case 'C':
        case 'S': {
            const Cubic cubic{command == 'C' ? point() : mirrored(lastCubic), point(), point()};
            m_cubicControl = cubic.control2;
            add(cubic);
            break;
        }
        case 'Q':
        case 'T': {
            const Vec2 control = command == 'Q' ? point() : mirrored(lastQuadratic);
            const Vec2 to = point();
            m_quadraticControl = control;
            add(Cubic{(m_at + 2 * control) / 3, (to + 2 * control) / 3, to});
            break;
        }
        default: {
            const Vec2 radii = m_text.point();
            const double degrees = m_text.number();
            const bool large = m_text.flag();
            const bool positive = m_text.flag();
            add(arcBetween(m_at, point(), radii, degrees, large, positive));
        }
        }
    }

    Scanner m_text;
    std::vector<Contour> m_contours;
    bool m_drawing = false;
    Vec2 m_at;
    Vec2 m_base; ///< What the current command's points are relative to.
    std::optional<Vec2> m_cubicControl;
    std::optional<Vec2> m_quadraticControl;
};

} // namespace

std::vector<double> parseNumbers(QStringView text) {
    std::vector<double> numbers;
    for (Scanner scanner(text); !scanner.atEnd(); checkNodes(numbers.size())) numbers.push_back(scanner.number());
    return numbers;
}

Points parsePoints(QStringView text) {
    Points points;
    for (Scanner scanner(text); !scanner.atEnd(); checkNodes(points.size())) points.push_back(scanner.point());
    return points;
}

double parseLength(QStringView text, double whole, FontSizes fonts) {
    const auto units = std::to_array<std::pair<QStringView, double>>({{u"px", 1},
                                                                      {u"in", 96},
                                                                      {u"cm", 96 / 2.54},
                                                                      {u"mm", 96 / 25.4},
                                                                      {u"pt", 96.0 / 72},
                                                                      {u"pc", 16},
                                                                      {u"em", fonts.own},
                                                                      {u"rem", fonts.root},
                                                                      {u"ex", fonts.own / 2},
                                                                      {u"%", whole / 100}});
    Scanner scanner(text);
    const double number = scanner.number();
    const auto unit = std::ranges::find_if(units, [&](const auto& entry) { return scanner.take(entry.first); });
    if (!scanner.atEnd()) throw FileError(Scanner::tr("should be a length, not %1").arg(quoted(text)));
    return unit == units.end() ? number : number * unit->second;
}

Transform parseTransform(QStringView text) {
    Transform transform;
    for (Scanner scanner(text); !scanner.atEnd() && !scanner.take(u"none");)
        transform = transform * readTransform(scanner);
    return transform;
}

std::vector<Contour> parsePathData(QStringView text) {
    return text == u"none" ? std::vector<Contour>() : PathReader(text).run();
}

} // namespace carom::svg
