#include "widgets/model/explanation.h"

#include "core/reports/wording.h"

// What an explanation shows as it stands: its lines, and its marks.

namespace carom {
namespace {

/// A step that only numbers the deciding row of its table, or counts the rows, says it all in its sentence and
/// rows.
bool showsMaths(const Step& step) {
    return !step.inWords &&
           (!step.table || step.formula->operation != Operation::Constant || step.meaning.role == Role::Count);
}

void collectNames(const Expression& expression, std::set<std::string>& names) {
    if (expression.operation == Operation::Named) names.insert(expression.name);
    for (const ExpressionPtr& operand : expression.operands) collectNames(*operand, names);
}

std::span<const Mark> marksOf(const Entry& entry) {
    if (entry.kind == Entry::Kind::Givens) return entry.section->marks;
    return entry.kind == Entry::Kind::Step ? entry.step->marks : std::span<const Mark>();
}

} // namespace

void Explanation::relist() {
    m_lines.clear();
    if (m_content.derivation && !m_content.derivation->section.givens.empty())
        m_lines.push_back(
            {.kind = Line::Kind::Givens, .maths = writeGivens(m_content.derivation->section, m_style)});
    const auto headingFrom = [&](auto from) {
        return std::ranges::find(from, m_entries.end(), Entry::Kind::Heading, &Entry::kind);
    };
    for (auto heading = headingFrom(m_entries.begin()); heading != m_entries.end();
         heading = headingFrom(heading + 1))
        addStage(*heading, {heading + 1, headingFrom(heading + 1)});
    Q_EMIT changed();
}

void Explanation::addStage(const Entry& heading, std::span<const Entry> entries) {
    const std::size_t stage = heading.stage;
    const std::size_t lastStep = entries.empty() ? heading.number : entries.back().number;
    const bool reached = heading.number < std::min(lastStep, revealed());
    // Even the titles of later stages could give an answer away.
    if (m_content.mostSteps && !reached) return;

    const StageSummary& summary = m_stages[stage];
    Line line{.kind = Line::Kind::Heading, .stage = stage, .text = Wording::sentence(summary.title, m_style)};
    line.open = reached && m_open.contains(stage);
    line.idle = !reached;
    line.atFault = faultyStep() > heading.number && faultyStep() <= lastStep;
    const bool finished = reached && stepAfter(revealed()).value_or(everyStep) > lastStep;
    if (m_content.mostSteps ? lastStep <= revealed() && m_content.rows.empty() : finished || concluded()) {
        line.maths = writeResults(summary, m_style);
        if (!m_content.mostSteps) line.outcome = Wording::sentence(summary.finding, m_style);
        if (!m_content.mostSteps && summary.body && m_content.nameOfBody)
            line.outcome = tr("%1, %2").arg(m_content.nameOfBody(*summary.body), line.outcome);
    }
    m_lines.push_back(line);
    if (!line.open) return;

    int routine = 0;
    for (const Entry& entry : entries) {
        if (!isRevealed(entry)) continue;
        if (entry.kind == Entry::Kind::Step) {
            routine += isLeftOut(entry) ? 1 : 0;
            if (!isLeftOut(entry)) m_lines.push_back(stepLine(entry));
        } else if (entry.kind == Entry::Kind::Givens) {
            if (!entry.section->givens.empty())
                m_lines.push_back({.kind = Line::Kind::Givens,
                                   .depth = entry.depth,
                                   .maths = writeGivens(*entry.section, m_style)});
        } else if (entry.kind == Entry::Kind::Row || entry.row > 0) {
            m_lines.push_back(rowLine(entry));
        }
    }
    if (routine > 0 || m_longStages.contains(stage))
        m_lines.push_back(
            {.kind = Line::Kind::RoutineSteps,
             .stage = stage,
             .text = routine > 0 ? tr("Show the routine steps (%L1)").arg(routine) : tr("Hide the routine steps")});
}

Explanation::Line Explanation::stepLine(const Entry& entry) const {
    const Step& step = *entry.step;
    return {.depth = entry.depth,
            .stage = entry.stage,
            .number = entry.number,
            .label = labelOf(entry.number),
            .text = Wording::sentence(step.text, m_style),
            .outcome = Wording::outcome(step, m_style),
            .maths = showsMaths(step) ? writeStep(step, m_style) : Notation(),
            .step = &step,
            .atFault = entry.number == faultyStep()};
}

Explanation::Line Explanation::rowLine(const Entry& entry) const {
    const Table& table = *entry.step->table;
    Line line{.kind = Line::Kind::MoreRows, .depth = entry.depth, .stage = entry.stage, .table = entry.table};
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

std::vector<Mark> Explanation::marks() const {
    const auto isRead = [&](const Entry& entry) {
        const bool featured = entry.kind == Entry::Kind::Step && m_featured.contains(entry.number);
        return (featured || m_open.contains(entry.stage)) && isRevealed(entry);
    };
    const std::size_t lastOpen = m_open.empty() ? m_stages.size() : *m_open.rbegin();

    // From earlier stages: what the open ones use and do not draw themselves, the results, and the shapes.
    std::set<std::string> wanted;
    for (const Entry* entry : m_steps)
        if (isRead(*entry) && !entry->routine) collectNames(*entry->step->formula, wanted);
    for (const StageSummary& stage : m_stages)
        for (const Step& result : stage.results) wanted.insert(result.name);
    for (const Entry& entry : m_entries)
        for (const Mark& mark : marksOf(entry)) {
            const auto* ghost = std::get_if<mark::Ghost>(&mark.figure);
            if (ghost && (discOf(ghost->shape) || !entry.step || entry.step->table)) wanted.insert(mark.name);
        }
    for (const Entry& entry : m_entries)
        for (const Mark& mark : marksOf(entry))
            if (isRead(entry) && std::holds_alternative<mark::Pointer>(mark.figure)) wanted.erase(mark.name);

    std::vector<Mark> marks;
    for (const Entry& entry : m_entries) {
        const bool earlier = entry.stage <= lastOpen && isRevealed(entry) && !entry.aside;
        for (const Mark& mark : marksOf(entry))
            if (isRead(entry) || (earlier && (!entry.step || wanted.contains(mark.name)))) marks.push_back(mark);
    }
    return marks;
}

std::vector<Mark> Explanation::allMarks() const {
    std::vector<Mark> marks;
    for (const Entry& entry : m_entries)
        if (isRevealed(entry)) std::ranges::copy(marksOf(entry), std::back_inserter(marks));
    return marks;
}

std::vector<Segment> Explanation::subjects() const {
    std::vector<Segment> edges;
    for (const Entry& entry : m_entries) {
        const bool followed =
            entry.kind == Entry::Kind::Row && (entry.open || entry.row == entry.step->table->deciding);
        if (!followed || !isRevealed(entry) || (!m_open.empty() && entry.stage > *m_open.rbegin())) continue;
        if (const auto edge = entry.step->table->heading(entry.row).subject) edges.push_back(*edge);
    }
    return edges;
}

} // namespace carom
