#include "core/import/log_reader.h"

#include "core/import/log_columns.h"
#include "core/import/table.h"
#include "core/judge/game.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace carom {
namespace {

constexpr qsizetype linesBeforeHeader = 60;
constexpr qsizetype mostNumbersInLine = 64;
constexpr std::size_t mostPatterns{1000};

using LineText = std::pair<qsizetype, QStringView>; // Its number, and its text.
using LineTexts = std::vector<LineText>;
using MaybeNumber = std::optional<double>;

[[noreturn]] void failAtLine(qsizetype line, const QString& cause) {
    throw FileError(Phrase::tr("line %1").arg(line), cause);
}

MaybeNumber numberOfLog(QString text) {
    static const QRegularExpression lost(R"(^[-+]?(nan|inf|infinity|undefined|∞)(\(\w*\))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    bool isNumber = false;
    const double number = text.replace(',', '.').replace(u'−', '-').toDouble(&isNumber);
    if (isNumber) return number;
    return lost.match(text).hasMatch() ? MaybeNumber(NAN) : std::nullopt;
}

/// A whole list that is printed at once has a frame in each pair of brackets.
LineTexts linesOfLog(const QString& text) {
    static const QRegularExpression between(R"((?<=[)\]}])[\s,;]*+(?=[(\[{]|<?Vector2))");
    const bool isOneLine = QStringView(text).trimmed().count('\n') == 0;
    LineTexts lines;
    qsizetype number = 0;
    for (const QStringView line : QStringView(text).tokenize(text.contains('\n') ? u'\n' : u'\r')) {
        ++number;
        const bool isList =
            isOneLine || line.count(')') + line.count(']') + line.count('}') > mostNumbersInLine / 8;
        for (const QStringView part : isList ? line.split(between) : QList{line})
            if (!part.trimmed().isEmpty()) lines.emplace_back(number, part.trimmed());
        if (lines.size() > limits::logFrames)
            throw FileError(Phrase::tr("the log is past the limit of %L1 rows").arg(limits::logFrames));
    }
    return lines;
}

/// The names of a table's columns, where the line is one with an x and a y and no numbers.
QStringList headerIn(QStringView line, const QString& ball) {
    static const QRegularExpression units(R"(\s*(\([^()]*\)|\[[^\[\]]*\])|^#\s*|")");
    static const QRegularExpression separator(R"([,;\t|])");
    static const QRegularExpression value(R"((?<![\w.])\d)");
    const QString bare = line.left(4000).toString().remove(units);
    if (bare.contains(value)) return {};
    QStringList names = bare.contains(separator) ? bare.split(separator) : bare.simplified().split(' ');
    for (QString& name : names) name = name.trimmed().toLower();
    const auto has = [&](QChar axis) {
        return std::ranges::any_of(names, [&](const QString& name) { return namesAxis(name, axis, ball); });
    };
    if (has('x') != has('y') && bare.contains(separator))
        throw FileError(Phrase::tr("the header names only one of x and y"));
    return has('x') && has('y') ? names : QStringList();
}

/// `text` is all that follows the header.
LogColumns tableOfLog(const QStringList& names, const QString& text, qsizetype headerLine, const QString& ball,
                      const Meter& meter) {
    TextTable table = splitTable(text, limits::logFrames, meter);
    const auto idColumn =
        std::ranges::find_if(names,
                             [](const QString& name) { return name == "ball" || name == "id" || name == "name"; }) -
        names.begin();
    const auto isOfBall = [&](const TextTable::Row& row) { return row.cells.value(idColumn) == ball; };
    if (!ball.isEmpty() && idColumn < names.size() && std::ranges::any_of(table.rows, isOfBall))
        std::erase_if(table.rows, std::not_fn(isOfBall));

    LogColumns columns{.names = names};
    columns.values.resize(static_cast<std::size_t>(names.size()));
    const auto [x, y] = columns.namedPosition(ball).value();
    for (const auto& [line, cells] : table.rows) {
        const auto has = [&](std::size_t column) {
            return numberOfLog(cells.value(static_cast<qsizetype>(column))).has_value();
        };
        const bool isLast = &cells == &table.rows.back().cells;
        if (!has(x) || !has(y) ||
            (isLast && table.rows.size() > 1 && cells.size() < table.rows.front().cells.size())) {
            // A message in among the rows has words first, and a program that is stopped leaves half a row.
            if (numberOfLog(cells[0]) && !isLast)
                failAtLine(headerLine + line, Phrase::tr("x and y should be numbers"));
            ++columns.skipped;
            continue;
        }
        if (cells.size() > names.size())
            failAtLine(headerLine + line, Phrase::tr("it has more cells than the header. With decimal commas, part "
                                                     "the cells by tabs or semicolons"));
        columns.lines.push_back(headerLine + line);
        for (qsizetype i = 0; i < names.size(); ++i)
            columns.values[static_cast<std::size_t>(i)].push_back(numberOfLog(cells.value(i)).value_or(NAN));
    }
    return columns;
}

/// The numbers of one line, each named by the words before it. A bracket's are named as "pos(0" and "pos(1".
struct Printout {
    QStringList names;
    std::vector<double> numbers;
};

Printout printoutOf(QStringView line, bool decimalComma) {
    static const auto pattern = [](const char* point) {
        return QRegularExpression(
            QString(
                R"(\x1b\[[\d;]*m|\d{4}-\d\d-\d\dT?|\d++:\d\d:\d\d(?:[.,:]\d++)?|\d++\.\d++\.\d[\d.]*+|[\w./-]+\.(?:m?js|html|cs|py|gd|cpp|pde):[\d:]++)"
                R"(|([-+−]?(?:\d++(?:%1\d++|\.(?!\d))?|\.\d++)(?:[eE][-+−]?\d++)?|-?\b(?i:nan|inf|infinity|undefined)\b|-?∞)|([A-Za-z_][\w.]*+)|([(\[{<])|([)\]}>]))")
                .arg(point));
    };
    static const std::array tokens{pattern(R"(\.)"), pattern(",")};
    Printout printout;
    QString words;
    QString owner; // Of the braces that it is in.
    int inBracket = -1;
    for (auto matches = tokens.at(decimalComma ? 1 : 0).globalMatch(line.toString());
         matches.hasNext() && printout.names.size() <= mostNumbersInLine;) {
        const QRegularExpressionMatch match = matches.next();
        if (const QString word = match.captured(2).toLower(); !word.isEmpty()) {
            if (inBracket > 0) words.clear();
            if (!word.contains("vec") && word != "np.float64" && word != "np.float32" && word != "array")
                words = word;
            const bool isAxis = word == "x" || word == "y";
            if (isAxis && !owner.isEmpty()) words = owner + '.' + word;
            if (inBracket > 0 || isAxis) inBracket = -1;
        } else if (match.hasCaptured(3) || match.hasCaptured(4)) {
            if (inBracket > 0) words.clear();
            owner = match.capturedView() == u"{" ? words : QString();
            inBracket = match.hasCaptured(3) ? 0 : -1;
        } else if (match.hasCaptured(1)) {
            printout.names << (inBracket >= 0 ? words + '(' + QString::number(inBracket++)
                                              : std::exchange(words, {}));
            printout.numbers.push_back(numberOfLog(match.captured(1)).value_or(NAN));
        }
    }
    return printout;
}

/// Of the kinds of line that come about once a frame, the one with the position.
LogColumns columnsOfConsole(const LineTexts& lines, bool decimalComma, const QString& ball, const Meter& meter) {
    std::map<QStringList, LogColumns> kinds;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        meter.at(i, lines.size());
        const Printout printout = printoutOf(lines[i].second, decimalComma);
        if (printout.numbers.size() < 2 || printout.names.size() > mostNumbersInLine ||
            (kinds.size() >= mostPatterns && !kinds.contains(printout.names)))
            continue;
        LogColumns& columns = kinds.try_emplace(printout.names, LogColumns{.names = printout.names}).first->second;
        columns.values.resize(printout.numbers.size());
        columns.lines.push_back(lines[i].first);
        for (std::size_t j = 0; j < printout.numbers.size(); ++j) columns.values[j].push_back(printout.numbers[j]);
    }
    if (kinds.empty()) throw FileError(Phrase::tr("no line has two numbers, for x and y"));
    std::vector<LogColumns*> common;
    const std::size_t most =
        std::ranges::max(kinds | std::views::values |
                         std::views::transform([](const LogColumns& kind) { return kind.lines.size(); }));
    for (auto& [names, columns] : kinds)
        if (2 * columns.lines.size() > most) common.push_back(&columns);
    const auto score = [&](const LogColumns* columns) { return columns->likelihood(ball); };
    std::ranges::stable_sort(common, std::greater(), score);
    if (common.size() > 1 && score(common[0]) == score(common[1]))
        throw FileError(
            Phrase::tr("lines %1 and %2 could both be the ball’s position. Print only that, or name it as x and y")
                .arg(std::min(common[0]->lines[0], common[1]->lines[0]))
                .arg(std::max(common[0]->lines[0], common[1]->lines[0])));

    LogColumns& chosen = *common[0];
    std::size_t unlike = 0;
    for (const auto& [names, other] : kinds) {
        if (names[0] != chosen.names[0] || names[1] != chosen.names[1] || names.size() == chosen.names.size())
            continue;
        const auto within = std::ranges::upper_bound(other.lines, chosen.lines.front());
        const bool interrupts = within != other.lines.end() && *within < chosen.lines.back();
        unlike += other.lines.size();
        if (interrupts || 2 * unlike > chosen.lines.size())
            failAtLine(interrupts ? *within : other.lines[0], Phrase::tr("it has %1 numbers, and line %2 has %3")
                                                                  .arg(names.size())
                                                                  .arg(chosen.lines[0])
                                                                  .arg(chosen.names.size()));
    }
    chosen.skipped = lines.size() - chosen.lines.size();
    return std::move(chosen);
}

/// Commas are decimal where no point is, something else parts the numbers, and they do not make a pair of their
/// own.
bool mayHaveDecimalCommas(const LineTexts& lines) {
    static const QRegularExpression comma(R"(\d,\d)");
    static const QRegularExpression separator(
        R"([(\[]-?\d+,-?\d+[)\]]|\d,\d+,\d|\d,-\d|(?<![\d:.])\d+\.\d+(?![\d.]))");
    std::size_t with = 0;
    std::size_t against = 0;
    for (const auto& [number, line] : lines) {
        if (!line.contains(comma)) continue;
        ++(line.contains(separator) || printoutOf(line, true).numbers.size() < 2 ? against : with);
        if (with + against >= 200) break;
    }
    return with > against;
}

} // namespace

bool isLogName(const QString& path) {
    return std::ranges::any_of(std::array{".csv", ".tsv", ".txt", ".log"},
                               [&](const char* ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

BallLog readLog(const QByteArray& bytes, const QString& ball, const Meter& meter) {
    const QString text = QString::fromUtf8(toUtf8(bytes));
    const LineTexts lines = linesOfLog(text);
    for (const auto& [number, line] : lines | std::views::take(linesBeforeHeader))
        if (const QStringList names = headerIn(line, ball); !names.isEmpty())
            return tableOfLog(names, text.sliced(line.end() - text.constData()), number - 1, ball, meter).log(ball);
    if (mayHaveDecimalCommas(lines)) {
        const LogColumns columns = columnsOfConsole(lines, true, ball, meter);
        // In "frame 7: 100,200" the comma parts x from y.
        if (columns.values.size() > 2 || !columns.counts(0)) return columns.log(ball);
    }
    return columnsOfConsole(lines, false, ball, meter).log(ball);
}

} // namespace carom
