#include "core/import/log_columns.h"

#include "core/judge/game.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

namespace carom {
namespace {

bool namesPosition(const QString& name, const QString& ball) {
    static const QRegularExpression word(
        R"(^(ball[._]?)?(global_)?(pos|position|loc|location|center|centre|at|p)?$)");
    return !name.isEmpty() && (word.match(name).hasMatch() || name == ball.toLower());
}

bool namesMotion(const QString& name) {
    static const QRegularExpression word(R"(^(v|d)[xy]?(\(|$)|vel|speed|acc|paddle|mouse)");
    return word.match(name).hasMatch();
}

bool namesFrame(const QString& name) {
    static const QRegularExpression word(R"(^(frame_?(count|no|number)?|tick|step)$)");
    return word.match(name).hasMatch();
}

bool namesClock(const QString& name) {
    static const QRegularExpression word(R"(^(f|n|i|t|dt|time|ms|millis|seconds)$)");
    return namesFrame(name) || word.match(name).hasMatch();
}

/// Whether it keeps stopping for a row or a few, as where drawing runs faster than the physics.
bool stutters(const Points& positions) {
    std::size_t stops = 0;
    for (std::size_t i = 2; i < positions.size(); ++i)
        stops += positions[i - 2] == positions[i - 1] && positions[i - 1] != positions[i] ? 1 : 0;
    return stops > 5 + positions.size() / 10;
}

} // namespace

bool namesAxis(const QString& name, QChar axis, const QString& ball) {
    static const QRegularExpression filler(
        R"(ball|global|position|pos|location|loc|cent(er|re)|transform|self|this|(?<=.)px$|[._ -])");
    QString bare = name;
    if (ball.size() > 1) bare.remove(ball.toLower());
    bare.remove(filler);
    return bare.endsWith(axis) && (bare.size() == 1 || (bare.size() == 2 && QStringView(u"bcp").contains(bare[0])));
}

bool LogColumns::counts(std::size_t column) const {
    const std::vector<double>& numbers = values[column];
    return numbers.size() > 2 && (numbers[0] == 0 || numbers[0] == 1) &&
           std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; }) == numbers.end();
}

LogColumns::Pair LogColumns::namedPosition(const QString& ball) const {
    std::array<std::size_t, 2> found{};
    for (const std::size_t axis : {0, 1}) {
        const auto rank = [&](const QString& name) {
            const QChar letter = axis == 0 ? 'x' : 'y';
            if (!namesAxis(name, letter, ball))
                return name.endsWith('.' + QString(letter)) && !namesMotion(name) ? 1 : 0;
            return ball.size() > 1 && name.contains(ball.toLower()) ? 4 : name.size() == 1 ? 3 : 2;
        };
        const auto best = std::ranges::max_element(names, {}, rank);
        if (rank(*best) == 0) return std::nullopt;
        if (std::ranges::count(names, rank(*best), rank) > 1)
            throw FileError(
                Phrase::tr("several numbers in a row are named like %1. Print only the ball’s").arg(quoted(*best)));
        found.at(axis) = static_cast<std::size_t>(best - names.begin());
    }
    return found;
}

LogColumns::Pair LogColumns::bracketedPosition(const QString& ball) const {
    std::vector<std::size_t> open;
    for (qsizetype i = 0; i + 1 < names.size(); ++i) {
        const auto column = static_cast<std::size_t>(i);
        const bool isBracket = names[i].endsWith("(0") && names[i + 1].endsWith("(1");
        if (!isBracket && (names[i].isEmpty() || !names[i + 1].isEmpty())) continue;
        if (namesPosition(isBracket ? names[i].chopped(2) : names[i], ball) && !counts(column))
            return Pair({column, column + 1});
        if (isBracket && !namesMotion(names[i]) && !names.value(i + 2).endsWith("(2")) open.push_back(column);
    }
    return open.size() == 1 ? Pair({open[0], open[0] + 1}) : std::nullopt;
}

int LogColumns::likelihood(const QString& ball) const {
    const auto any = [&](const auto& holds) { return std::ranges::any_of(names, holds) ? 1 : 0; };
    return 4 * any([&](const QString& name) {
               return ball.size() > 1 && name.contains(ball.toLower()) && !namesMotion(name);
           }) +
           2 * any([&](const QString& name) {
               return namesAxis(name, 'x', ball) || namesPosition(name.section('(', 0, 0), ball);
           }) -
           any(namesMotion);
}

/// Whether one column is, nearly always, in proportion to the steps of another.
bool LogColumns::isRateOf(std::size_t rate, std::size_t column) const {
    std::size_t agreeing = 0;
    for (std::size_t row = 1; row < lines.size(); ++row) {
        const double step = values[column][row] - values[column][row - 1];
        const auto fits = [&](double speed) { return step * speed > 0 || (step == 0 && std::abs(speed) < 1); };
        agreeing += fits(values[rate][row]) || fits(values[rate][row - 1]) ? 1 : 0;
    }
    const auto [least, greatest] = std::ranges::minmax(values[rate]);
    const auto steps = std::views::iota(std::size_t{1}, lines.size());
    const bool turns =
        std::ranges::any_of(steps, [&](std::size_t row) { return values[column][row] < values[column][row - 1]; });
    return 10 * agreeing >= 9 * (lines.size() - 1) && (turns || greatest == least || least >= 0);
}

LogColumns::Pair LogColumns::unnamedPosition() const {
    std::vector<std::size_t> open(values.size());
    std::iota(open.begin(), open.end(), 0);
    const auto drop = [&](const auto& isNoPosition) {
        for (std::size_t i = open.size(); i-- > 0 && open.size() > 2;)
            if (isNoPosition(open[i])) open.erase(open.begin() + static_cast<std::ptrdiff_t>(i));
    };
    const auto nameOf = [&](std::size_t column) { return names[static_cast<qsizetype>(column)]; };
    const auto rises = [&](std::size_t column) {
        return std::ranges::adjacent_find(values[column], std::greater_equal()) == values[column].end();
    };
    drop([&](std::size_t column) {
        return namesClock(nameOf(column)) ||
               (nameOf(column).endsWith("(0") && !names.value(static_cast<qsizetype>(column) + 1).endsWith("(1"));
    });
    drop([&](std::size_t column) { return counts(column); });
    // The z of a vector in three dimensions.
    drop([&](std::size_t column) {
        return column >= 2 && std::ranges::count(values[column], 0.0) == std::ssize(lines);
    });
    if (open.size() % 2 == 1 && rises(open[0]) &&
        !std::ranges::all_of(values[open.back()], [&](double z) { return z == values[open.back()][0]; }))
        open.erase(open.begin());
    drop([&](std::size_t column) {
        return open.size() == 3 && column == open[2] && !rises(open[0]) &&
               std::ranges::count(values[column], values[column][0]) == std::ssize(lines);
    });
    const bool hasRates = open.size() == 4 && isRateOf(open[2], open[0]) && isRateOf(open[3], open[1]);
    return open.size() == 2 || hasRates ? Pair({open[0], open[1]}) : std::nullopt;
}

BallLog LogColumns::log(const QString& ball) const {
    if (lines.empty()) throw FileError(Phrase::tr("the log has no rows"));
    Pair position = namedPosition(ball);
    if (!position) position = bracketedPosition(ball);
    if (!position) position = unnamedPosition();
    if (!position)
        throw FileError(Phrase::tr("line %1").arg(lines[0]),
                        Phrase::tr("it has %1 numbers, and nothing says which two are the ball’s position. Add a "
                                   "first line that names the columns, with x and y among them")
                            .arg(names.size()));
    const auto [x, y] = *position;
    BallLog log;
    if (values.size() > 2)
        log.notes << Phrase::tr("Of the %1 numbers in a row, x is number %2 and y is number %3.")
                         .arg(values.size())
                         .arg(x + 1)
                         .arg(y + 1);
    if (skipped > 0) log.notes << Phrase::tr("Lines passed over, as they have no position: %L1.").arg(skipped);

    const auto frames = static_cast<std::size_t>(std::ranges::find_if(names, namesFrame) - names.begin());
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const double advance =
            row > 0 && frames < values.size() ? values[frames][row] - values[frames][row - 1] : 1;
        if (advance <= 0)
            throw FileError(
                Phrase::tr("line %1").arg(lines[row]),
                Phrase::tr(
                    "the frame’s number does not go up. Give one run of one ball, with a row for each frame"));
        if (static_cast<double>(log.positions.size()) + advance > limits::logFrames)
            throw FileError(Phrase::tr("the log is past the limit of %L1 frames").arg(limits::logFrames));
        if (advance >= 2)
            log.positions.insert(log.positions.end(), static_cast<std::size_t>(advance) - 1, BallLog::missing);
        log.positions.push_back({values[x][row], values[y][row]});
    }
    const std::size_t gaps = log.positions.size() - lines.size();
    if (gaps > lines.size() / 2)
        throw FileError(Phrase::tr("most frames have no row. Print the position in every frame"));
    if (gaps > 0) log.notes << Phrase::tr("Frames with no row, near which nothing is judged: %L1.").arg(gaps);
    if (stutters(log.positions))
        log.notes << Phrase::tr("Many rows repeat the one before, and that hides faults. Print once for each step "
                                "of the physics, with all the digits.");
    return log;
}

} // namespace carom
