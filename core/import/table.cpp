#include "core/import/table.h"

#include "core/files/bytes.h"

#include <QRegularExpression>

namespace carom {
namespace {

constexpr qsizetype mostColumns = 1000;
constexpr qsizetype mostCells = 5'000'000;

/// Leaves the inside of "(1, 2)," or "[1, 2]".
QStringView withoutBrackets(QStringView line) {
    QStringView inner = line.trimmed();
    if (!inner.startsWith('(') && !inner.startsWith('[') && !inner.startsWith('{')) return line;
    while (!inner.isEmpty() && QStringView(u"([{ ").contains(inner.front())) inner = inner.sliced(1);
    while (!inner.isEmpty() && QStringView(u")]}, ;").contains(inner.back())) inner.chop(1);
    return inner;
}

QStringList cellsOf(QStringView line, QChar separator) {
    QStringList cells{QString()};
    bool inQuotes = false;
    for (const QChar c : line) {
        if (c == '"')
            inQuotes = !inQuotes;
        else if (c != separator || inQuotes)
            cells.back() += c;
        else if (separator != ' ' || !cells.back().isEmpty())
            cells.emplace_back();
        if (cells.size() > mostColumns)
            throw FileError(Phrase::tr("a row is past the limit of %1 columns").arg(mostColumns));
    }
    for (QString& cell : cells) cell = cell.trimmed();
    while (!cells.isEmpty() && cells.back().isEmpty()) cells.pop_back();
    return cells;
}

/// Calls `take(line number, text)` for each row, while that gives true. A cell in quotation marks may run over
/// several lines, and a line of code may hold several points in brackets.
void forEachTextRow(QStringView text, const auto& take) {
    static const QRegularExpression between(R"([)\]}][\s,;]*+(?=[(\[{]))");
    static const QRegularExpression opening(R"(^\s*([\w.]+\s*=\s*)?(?=[(\[{]))");
    const QChar lineEnd = text.contains('\n') ? '\n' : '\r';
    qsizetype line = 1;
    for (qsizetype start = 0, end = 0; start < text.size(); start = ++end) {
        for (; end < text.size() && text[end] != lineEnd; ++end) {
            if (text[end] != '"' || (end > start && !QStringView(u",;\t|\"").contains(text[end - 1]))) continue;
            end = text.indexOf('"', end + 1);
            if (end < 0)
                throw FileError(Phrase::tr("line %1").arg(line), Phrase::tr("a quotation mark is never closed"));
        }
        const QStringView row = text.sliced(start, end - start);
        const QString code =
            row.contains('(') || row.contains('[') || row.contains('{') ? row.toString() : QString();
        if (const auto list = code.isEmpty() ? QRegularExpressionMatch() : opening.match(code); list.hasMatch()) {
            qsizetype from = list.capturedEnd();
            for (const QRegularExpressionMatch& gap : between.globalMatch(code)) {
                const qsizetype first = std::exchange(from, gap.capturedEnd());
                if (!take(line, row.sliced(first, from - first))) return;
            }
            if (!take(line, row.sliced(from))) return;
        } else if (!take(line, row)) {
            return;
        }
        line += 1 + row.count(lineEnd);
    }
}

/// The one that splits the most lines into two numbers or more. A comma may be a decimal one, so it yields to the
/// others.
QChar separatorOf(const QList<QStringView>& lines) {
    static const QRegularExpression numeric(R"(^[-+−]?[.,]?\d([-+−\d.,'’eE\x{a0}\x{202f}]*\d\.?)?$)");
    const auto isNumeric = [](const QString& cell) { return numeric.match(cell).hasMatch(); };
    std::pair<qsizetype, QChar> best{0, ','};
    for (const QChar separator : QStringView(u"\t;| ,")) {
        const qsizetype split = std::ranges::count_if(lines, [&](QStringView line) {
            return std::ranges::count_if(cellsOf(line.left(mostColumns - 1), separator), isNumeric) >= 2;
        });
        if (split > best.first) best = {split, separator};
    }
    return best.second;
}

} // namespace

TextTable splitTable(const QString& text, std::size_t mostRows, const Meter& meter) {
    constexpr qsizetype linesSampled = 200;
    const auto isBlank = [](QStringView line) { return line.trimmed().isEmpty() || line.startsWith(u"# "); };
    QList<QStringView> sample;
    forEachTextRow(text, [&](qsizetype, QStringView line) {
        if (!isBlank(line)) sample << withoutBrackets(line);
        return sample.size() < linesSampled;
    });

    TextTable table{separatorOf(sample)};

    qsizetype cellCount = 0;
    forEachTextRow(text, [&](qsizetype number, QStringView line) {
        meter.at(static_cast<std::size_t>(line.data() - text.data()), static_cast<std::size_t>(text.size()));
        QStringList cells = isBlank(line) ? QStringList() : cellsOf(withoutBrackets(line), table.separator);
        cellCount += cells.capacity();
        if (!cells.isEmpty()) table.rows.push_back({number, std::move(cells)});
        if (table.rows.size() > mostRows || cellCount > mostCells)
            throw FileError(
                Phrase::tr("the table is past the limit of %1 rows or %2 cells").arg(mostRows).arg(mostCells));
        return true;
    });
    return table;
}

} // namespace carom
