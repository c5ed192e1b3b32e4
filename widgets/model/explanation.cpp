#include "widgets/model/explanation.h"

#include "core/reports/wording.h"

namespace carom {
namespace {

/// A longer table is listed so many rows at a time.
constexpr std::size_t rowsListed = 12;

} // namespace

void Explanation::show(Content content) {
    if (content.topic != m_content.topic) {
        m_folds.clear();
        for (const auto& [table, row] : content.rows) m_folds[table] = {row};
        m_revealed = everyStep;
        m_lit.clear();
        m_litEdge.reset();
    }
    m_content = std::move(content);
    flatten();
    Q_EMIT changed();
}

Listing Explanation::listingOf(const Table& table, const std::string& path) const {
    const auto chosen = m_folds.find(path);
    const Fold fold = chosen != m_folds.end()  ? chosen->second
                      : m_content.startsFolded ? Fold{}
                                               : Fold{table.deciding};
    const std::size_t count = std::min(table.size, rowsListed);
    const std::size_t before = std::min(fold.open.value_or(0), rowsListed / 3);
    return {std::min(fold.firstListed.value_or(fold.open.value_or(0) - before), table.size - count), count,
            fold.open};
}

void Explanation::flatten() {
    m_lines.clear();
    m_entries.clear();
    if (m_content.derivation)
        m_entries = walk(m_content.derivation->section, std::bind_front(&Explanation::listingOf, this));
    m_stepCount = m_entries.empty() ? 0 : m_entries.back().number;
    for (const Entry& entry : m_entries) {
        if (entry.kind == Entry::Kind::Givens)
            m_lines.push_back({Line::Kind::Givens, entry.depth, entry.number, {}, {}, entry.section.get()});
        else if (entry.kind == Entry::Kind::Step)
            m_lines.push_back({Line::Kind::Step, entry.depth, entry.number,
                               Wording::sentence(entry.step->text, m_style),
                               Wording::sentence(entry.step->outcome, m_style), entry.section.get(), entry.step});
        else if (entry.kind == Entry::Kind::Row || entry.row > 0)
            m_lines.push_back(rowLine(entry));
    }
}

Explanation::Line Explanation::rowLine(const Entry& entry) const {
    const Table& table = *entry.step->table;
    // While the first step's loop is walked, a row is not told of before its turn.
    const std::size_t revealedBy = entry.number + (m_content.walksRows && entry.number > 1 ? 1 : 0);
    Line line{.kind = Line::Kind::MoreRows, .depth = entry.depth, .number = revealedBy, .table = entry.table};
    if (entry.kind != Entry::Kind::Row) {
        const bool earlier = entry.kind == Entry::Kind::EarlierRows;
        line.text = (earlier ? tr("Earlier rows: %L1") : tr("Later rows: %L1")).arg(entry.row);
        line.row = earlier ? entry.row - std::min(entry.row, rowsListed) : table.size - entry.row;
        return line;
    }
    const RowHeading heading = table.heading(entry.row);
    line.kind = Line::Kind::Row;
    line.text = Wording::sentence(heading.label, m_style);
    if (heading.body && m_content.nameOfBody)
        line.text = tr("%1, %2").arg(m_content.nameOfBody(*heading.body), line.text);
    if (!m_content.mostSteps) line.outcome = Wording::sentence(heading.outcome, m_style);
    line.row = entry.row;
    line.open = entry.open;
    line.deciding = entry.row == table.deciding;
    line.subject = heading.subject;
    return line;
}

void Explanation::activate(const Line& line) {
    if (line.section || m_content.mostSteps) return;
    const auto isRow = [&](const Line& other) {
        return other.kind == Line::Kind::Row && other.table == line.table;
    };
    const auto opened =
        std::ranges::find_if(m_lines, [&](const Line& other) { return isRow(other) && other.open; });
    if (line.kind == Line::Kind::MoreRows)
        m_folds[line.table] = {opened == m_lines.end() ? std::nullopt : std::optional(opened->row), line.row};
    // Opening the deciding row goes back to following it, whichever it comes to be.
    else if (line.deciding && !line.open && !m_content.startsFolded)
        m_folds.erase(line.table);
    else
        m_folds[line.table] = {line.open ? std::nullopt : std::optional(line.row),
                               std::ranges::find_if(m_lines, isRow)->row};
    m_revealed = everyStep;
    flatten();
    Q_EMIT changed();
}

OpenRows Explanation::openRows() const {
    OpenRows rows;
    for (const Line& line : m_lines)
        if (line.open && !line.deciding) rows[line.table] = line.row;
    return rows;
}

const Explanation::Line* Explanation::currentStep() const {
    const auto found =
        std::ranges::find_if(m_lines, [&](const Line& line) { return line.step && line.number == revealed(); });
    return found == m_lines.end() ? nullptr : &*found;
}

const Explanation::Line* Explanation::faultyStep() const {
    if (!concluded() || !m_content.derivation->fault) return nullptr;
    const std::string& name = m_content.derivation->fault->step;
    const auto found = std::ranges::find_if(
        m_lines, [&](const Line& line) { return line.depth == 0 && line.step && line.step->name == name; });
    return found == m_lines.end() ? nullptr : &*found;
}

void Explanation::reveal(std::size_t steps) {
    m_revealed = steps;
    Q_EMIT changed();
    if (stepping()) Q_EMIT stepped();
}

void Explanation::next() {
    const std::size_t last = std::min(m_stepCount, m_content.mostSteps.value_or(everyStep));
    if (last > 0 && !walkRows(true)) reveal(revealed() % last + 1);
}

void Explanation::back() {
    if (m_stepCount > 0 && !walkRows(false)) reveal(std::max<std::size_t>(revealed(), 2) - 1);
}

bool Explanation::walkRows(bool forward) {
    const Step& loop = m_content.derivation->section.steps.front();
    if (!m_content.walksRows || loop.table->size == 0) return false;
    const std::string path = '/' + loop.name;
    const auto lastInRow = [&] {
        return std::ranges::find(m_entries, Entry::Kind::LaterRows, &Entry::kind)->number;
    };
    const auto open = [&](std::optional<std::size_t> row) {
        m_folds[path] = {row};
        flatten();
    };
    const std::size_t row = (m_folds.contains(path) ? m_folds[path].open : loop.table->deciding).value_or(0);
    const std::size_t at = revealed();
    if (forward && (at == 1 || (at == lastInRow() && row + 1 < loop.table->size))) {
        open(at == 1 ? 0 : row + 1);
        reveal(2);
    } else if (forward && at == lastInRow()) {
        open(loop.table->deciding);
        reveal(lastInRow() + 1);
    } else if (!forward && (at == lastInRow() + 1 || (at == 2 && row > 0))) {
        open(at == lastInRow() + 1 ? loop.table->size - 1 : row - 1);
        reveal(lastInRow());
    } else {
        return false;
    }
    return true;
}

std::vector<Mark> Explanation::marks() const {
    std::vector<Mark> marks;
    for (const Line& line : m_lines) {
        if (!line.section || line.number > revealed()) continue;
        const std::vector<Mark>& own = line.step ? line.step->marks : line.section->marks;
        marks.insert(marks.end(), own.begin(), own.end());
    }
    return marks;
}

void Explanation::setLit(const std::string& quantity) {
    if (std::exchange(m_lit, quantity) != quantity) Q_EMIT litChanged();
}

void Explanation::setLitEdge(const std::optional<Segment>& edge) {
    if (std::exchange(m_litEdge, edge) != edge) Q_EMIT litChanged();
}

void Explanation::setDigits(int digits) {
    m_style = localStyle(digits);
    flatten();
    Q_EMIT changed();
}

} // namespace carom
