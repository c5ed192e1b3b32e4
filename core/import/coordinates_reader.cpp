#include "core/import/import.h"
#include "core/import/notes.h"
#include "core/import/table.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace carom {
namespace {

using Row = TextTable::Row;

/// Room for a title and a header above the most vertices.
constexpr std::size_t mostLines = limits::vertices + 100;

std::optional<double> numberIn(QString cell, QChar decimalMark) {
    static const QRegularExpression grouped(
        R"(^[-+]?[1-9]\d{0,2}(?<mark>[.,'’ \x{a0}\x{202f}])\d{3}(\k<mark>\d{3})*([.,]\d*)?$)");
    cell.replace(u'−', '-');
    if (const auto match = grouped.match(cell); match.hasMatch() && match.captured("mark") != decimalMark)
        cell.remove(match.captured("mark"));
    if (cell.contains(decimalMark == '.' ? ',' : '.')) return std::nullopt;
    bool valid = false;
    const double number = cell.replace(',', '.').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool isNumber(const QString& cell) {
    return numberIn(cell, '.') || numberIn(cell, ',');
}

class CoordinatesReader {
    Q_DECLARE_TR_FUNCTIONS(carom::CoordinatesReader)

public:
    explicit CoordinatesReader(TextTable table) : m_table(std::move(table)) {}

    Imported run(Joining joining, const Meter& meter) {
        findColumns();
        const QChar mark = decimalMark();
        Points points;
        for (const Row& row : m_table.rows) {
            meter.at(points.size(), m_table.rows.size());
            if (row.cells.size() > m_width)
                fail(row, tr("there are more cells than in the rows above. If the numbers have decimal commas, put "
                             "semicolons between them"));
            points.push_back({coordinate(row, m_x, mark), coordinate(row, m_y, mark)});
        }

        if (points.size() > limits::vertices)
            throw FileError(tr("the table is past the limit of %1 vertices").arg(limits::vertices));

        std::vector<NamedShape> shapes(1);
        if (points.size() == 1)
            shapes[0].shape = Point{points[0]};
        else if (joining == Joining::Polygon && points.size() > 2)
            shapes[0].shape = polygonThrough(std::move(points));
        else
            shapes[0].shape = Polyline{std::move(points)};
        nameShapes(shapes);
        return {std::move(shapes), YAxis::Up, m_notes.lines()};
    }

private:
    [[noreturn]] static void fail(const Row& row, const QString& cause) {
        throw FileError(tr("line %1").arg(row.line), cause);
    }

    /// "x", "X (m)" or "pos_x", for the axis "x". -1 where there is none.
    static qsizetype columnNamed(const Row& header, const QString& axis) {
        static const QRegularExpression between(R"([\W_]+)");
        const qsizetype exact = std::max(header.cells.indexOf(axis), header.cells.indexOf(axis.toUpper()));
        for (qsizetype column = 0; exact < 0 && column < header.cells.size(); ++column)
            if (header.cells[column].left(80).split(between).contains(axis, Qt::CaseInsensitive)) return column;
        return exact;
    }

    /// Leaves only the rows of numbers.
    void findColumns() {
        std::vector<Row>& rows = m_table.rows;
        const auto numbersIn = [](const Row& row) { return std::ranges::count_if(row.cells, isNumber); };
        const auto first = std::ranges::find_if(rows, [&](const Row& row) { return numbersIn(row) >= 2; });
        if (first == rows.end()) throw FileError(tr("no row holds two numbers, an x and a y"));

        std::optional<Row> header;
        for (auto row = first; row != rows.begin() && !header;)
            if (--row; columnNamed(*row, "x") >= 0 && columnNamed(*row, "y") >= 0) header = *row;
        // Such a row was split in the wrong places, or is part of a structure that is not a table.
        static const QRegularExpression bracketed(R"(^[(\[{]+[-+−.\d]+$|^[-+−.\d]+[)\]}]+$)");
        if (first->cells.indexOf(bracketed) >= 0)
            fail(*first, tr("its brackets do not pair the numbers off as points"));
        m_width = header ? header->cells.size() : first->cells.size();
        if (header) std::tie(m_x, m_y) = std::pair(columnNamed(*header, "x"), columnNamed(*header, "y"));
        if (m_x == m_y || !header) guessColumns(first);

        // A row just above with one coordinate is a point with a slip in it, and not a heading.
        auto start = first;
        const auto hasCoordinate = [&](const Row& row) {
            return row.cells.size() > 1 && (isNumber(row.cells.value(m_x)) || isNumber(row.cells.value(m_y)));
        };
        if (start != rows.begin() && hasCoordinate(start[-1])) --start;
        for (auto row = rows.begin(); row != start; ++row)
            if (!header || row->line != header->line)
                m_notes.add(tr("Lines above the numbers were skipped"), row->cells.join(' ').simplified());
        for (qsizetype column = 0; column < m_width; ++column)
            if (column != m_x && column != m_y && !first->cells.value(column).isEmpty())
                m_notes.add(tr("Other columns were skipped"),
                            header.value_or(Row{}).cells.value(column, tr("column %1").arg(column + 1)));
        rows.erase(rows.begin(), start);

        static const QRegularExpression summary(R"((grand )?(totals?|sum|mean|average):?)",
                                                QRegularExpression::CaseInsensitiveOption);
        while (rows.size() > 1 && rows.back().cells.indexOf(summary) >= 0) {
            m_notes.add(tr("Rows that sum up the others were skipped"), tr("line %1").arg(rows.back().line));
            rows.pop_back();
        }
    }

    /// With no x and y in a header there must be two columns of numbers, perhaps after one that counts the rows.
    void guessColumns(std::vector<Row>::const_iterator first) {
        QList<qsizetype> columns;
        for (qsizetype column = 0; column < first->cells.size(); ++column)
            if (isNumber(first->cells[column])) columns << column;
        qsizetype count = first->cells[columns[0]] == u"0" ? 0 : 1;
        const auto counts = [&](const Row& row) { return row.cells.value(columns[0]) == QString::number(count++); };
        if (columns.size() == 3 && m_table.rows.cend() - first >= 3 &&
            std::all_of(first, m_table.rows.cend(), counts))
            columns.pop_front();
        if (columns.size() > 2)
            fail(*first, tr("there are %1 numbers, so which are x and y is not clear. Add a header that names x "
                            "and y, or if the commas are decimal ones, put semicolons between the numbers")
                             .arg(columns.size()));
        std::tie(m_x, m_y) = std::pair(columns[0], columns[1]);
        m_width = std::max(m_width, first->cells.size());
    }

    /// "1,234" could be either, so the first number that can be read only one way decides for all.
    QChar decimalMark() const {
        std::optional<std::pair<const Row*, QString>> unclear;
        for (const Row& row : m_table.rows) {
            for (const QString& cell : {row.cells.value(m_x), row.cells.value(m_y)}) {
                if (!cell.contains('.') && !cell.contains(',')) continue;
                const bool withPoint = numberIn(cell, '.').has_value();
                if (withPoint != numberIn(cell, ',').has_value()) return withPoint ? '.' : ',';
                // Spreadsheets put semicolons between cells where the comma is the decimal mark.
                const bool usual = cell.contains(m_table.separator == ';' ? ',' : '.');
                if (withPoint && !usual && !unclear) unclear = {&row, cell};
            }
        }
        if (unclear)
            fail(*unclear->first, tr("%1 could have a decimal mark or a thousands separator. Leave out the "
                                     "separators, or add a 0 to the decimals")
                                      .arg(quoted(unclear->second)));
        return m_table.separator == ';' ? ',' : '.';
    }

    double coordinate(const Row& row, qsizetype column, QChar mark) const {
        const QString cell = row.cells.value(column);
        const QString axis = column == m_x ? "x" : "y";
        if (cell.isEmpty()) fail(row, tr("%1 is missing").arg(axis));
        const auto number = numberIn(cell, mark);
        if (!number)
            fail(row, (isNumber(cell) ? tr("%1 is %2, with another decimal mark than the other numbers")
                                      : tr("%1 should be a number, not %2"))
                          .arg(axis, quoted(cell)));
        if (std::abs(*number) > limits::magnitude)
            fail(row, tr("%1 is past the limit of 1e9 in magnitude").arg(axis));
        return *number;
    }

    TextTable m_table;
    Notes m_notes;
    qsizetype m_x = 0;
    qsizetype m_y = 1;
    qsizetype m_width = 0;
};

} // namespace

Polygon polygonThrough(Points points) {
    if (points.size() > 3 && points.front() == points.back()) points.pop_back();
    return {std::move(points)};
}

Imported importCoordinates(const QByteArray& bytes, Joining joining, const Meter& meter) {
    checkFileSize(bytes.size());
    return CoordinatesReader(splitTable(QString::fromUtf8(toUtf8(bytes)), mostLines, meter.part(0, 0.5)))
        .run(joining, meter.part(0.5, 1));
}

} // namespace carom
