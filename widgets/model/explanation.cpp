#include "widgets/model/explanation.h"

namespace carom {
namespace {

/// A derivation that has no table starts with as many stages open as hold this many steps.
constexpr std::ptrdiff_t stepsAtFirst = 7;

} // namespace

void Explanation::show(Content content) {
    const bool newTopic = content.topic != m_content.topic || !m_content.derivation;
    const bool samePlan = content.derivation && m_content.derivation &&
                          content.derivation->section.plan == m_content.derivation->section.plan;
    if (newTopic) {
        m_folds.clear();
        for (const auto& [table, row] : content.rows) m_folds[table] = {row};
        m_revealed = everyStep;
        m_readerChose = m_readerChose && samePlan && !content.mostSteps;
        m_longStages.clear();
        m_featured.clear();
        m_lit.clear();
        m_litEdge.reset();
    }
    const bool wasWhole = m_open.size() >= m_stages.size();
    m_content = std::move(content);
    m_stages = m_content.derivation ? summariseStages(m_content.derivation->section) : std::vector<StageSummary>();
    flatten();
    // A drag can change how many stages there are.
    if (newTopic && !m_readerChose)
        m_open = stagesAtFirst();
    else if (wasWhole)
        m_open = allStages();
    else if (!m_open.empty() && *m_open.rbegin() >= m_stages.size())
        m_open = {m_stages.size() - 1};
    if (!newTopic && stepping() && currentStep()) m_open.insert(currentStep()->stage);
    relist();
}

Listing Explanation::listingOf(const Table& table, const std::string& path) const {
    const auto chosen = m_folds.find(path);
    const Fold fold = chosen != m_folds.end()  ? chosen->second
                      : m_content.startsFolded ? Fold{}
                                               : Fold{table.deciding};
    const std::size_t count = std::min(table.size, rowsListed);
    const std::size_t before = std::min(fold.open.value_or(0), rowsListed / 3);
    return {.first = std::min(fold.firstListed.value_or(fold.open.value_or(0) - before), table.size - count),
            .count = count,
            .open = fold.open,
            .decidingLast = !m_content.startsFolded && !m_content.walksRows};
}

void Explanation::flatten() {
    m_lines.clear();
    m_steps.clear();
    m_faulty.reset();
    m_entries.clear();
    if (!m_content.derivation) return;
    m_entries = walk(m_content.derivation->section, std::bind_front(&Explanation::listingOf, this));
    const std::optional<Fault>& fault = m_content.derivation->fault;
    for (const Entry& entry : m_entries) {
        if (entry.kind != Entry::Kind::Step) continue;
        m_steps.push_back(&entry);
        if (fault && !m_faulty && !entry.aside && entry.step->name == fault->step) m_faulty = entry.number;
    }
}

bool Explanation::isRevealed(const Entry& entry) const {
    // While the first step's loop is walked, a row is not told of before its turn.
    const bool waits = m_content.walksRows && !entry.table.empty() && entry.number > 1 && stepping();
    return entry.number + (waits ? 1 : 0) <= revealed();
}

bool Explanation::isLeftOut(const Entry& step) const {
    const bool wanted = step.number == m_faulty || step.number == m_revealed || step.number == m_content.mostSteps;
    return step.routine && !wanted && !m_longForm && !m_content.walksRows && !m_longStages.contains(step.stage);
}

std::optional<std::size_t> Explanation::stepAfter(std::size_t step) const {
    while (step < stepCount())
        if (!isLeftOut(*m_steps[step++])) return step;
    return std::nullopt;
}

std::size_t Explanation::labelOf(std::size_t step) const {
    return static_cast<std::size_t>(std::ranges::count_if(std::span(m_steps).first(step),
                                                          [&](const Entry* entry) { return !isLeftOut(*entry); }));
}

std::set<std::size_t> Explanation::allStages() const {
    std::set<std::size_t> stages;
    while (stages.size() < m_stages.size()) stages.insert(stages.size());
    return stages;
}

std::set<std::size_t> Explanation::stagesAtFirst() const {
    if (m_stages.empty() || m_content.mostSteps) return allStages();
    if (m_content.firstStage) return {*m_content.firstStage};
    const auto stepsIn = [&](std::size_t stage) {
        return std::ranges::count_if(m_steps,
                                     [&](const Entry* step) { return step->stage == stage && !step->routine; });
    };
    std::set<std::size_t> stages;
    if (m_faulty) stages.insert(m_steps[*m_faulty - 1]->stage);
    if (m_steps.front()->step->table)
        return stages.empty() ? std::set{std::ranges::max(allStages(), {}, stepsIn)} : stages;
    std::ptrdiff_t steps = 0;
    for (std::size_t stage = 0; stage < m_stages.size() && (stage == 0 || steps + stepsIn(stage) <= stepsAtFirst);
         ++stage) {
        stages.insert(stage);
        steps += stepsIn(stage);
    }
    return stages;
}

void Explanation::openStage(std::size_t stage) {
    m_open = {stage};
    m_featured.clear();
    m_readerChose = true;
    m_revealed = everyStep;
    relist();
}

void Explanation::feature(std::vector<std::size_t> steps) {
    std::erase_if(steps, [&](std::size_t step) { return step > revealed(); });
    m_featured = {steps.begin(), steps.end()};
    m_open.clear();
    if (stepping() && currentStep()) m_open.insert(currentStep()->stage);
    if (!steps.empty()) {
        const auto mentionsOf = [&](std::size_t stage) {
            const auto isIn = [&](std::size_t step) { return m_steps[step - 1]->stage == stage; };
            return std::pair(std::ranges::count_if(m_featured, isIn), stage);
        };
        m_open.insert(std::ranges::max(allStages(), {}, mentionsOf));
    }
    if (m_open.empty() || m_content.mostSteps) m_open = stagesAtFirst();
    m_readerChose = false;
    relist();
}

void Explanation::showAll() {
    m_open = allStages();
    m_readerChose = true;
    m_revealed = everyStep;
    relist();
}

void Explanation::activate(const Line& line) {
    const std::size_t stage = line.stage;
    if (line.kind == Line::Kind::Heading) {
        // A stage's steps may be in the deciding row, in place of which another is open.
        if (line.idle && m_content.rows.empty() && !openRows().empty()) {
            m_folds.clear();
            flatten();
        } else if (line.open && m_open.size() == 1) {
            m_open.clear();
            return relist();
        }
        openStage(stage);
    } else if (line.kind == Line::Kind::RoutineSteps) {
        if (m_longStages.erase(stage) == 0) m_longStages.insert(stage);
        relist();
    } else if (!line.table.empty() && !m_content.mostSteps) {
        activateRow(line);
    }
}

void Explanation::activateRow(const Line& line) {
    const auto isRow = [&](const Line& other) {
        return other.kind == Line::Kind::Row && other.table == line.table;
    };
    const auto entry = std::ranges::find(m_entries, line.table, &Entry::table);
    const Listing listing = listingOf(*entry->step->table, line.table);
    if (line.kind == Line::Kind::MoreRows) m_folds[line.table] = {listing.open, line.row};
    // Folding a row, or opening the deciding one, goes back to following whichever comes to decide.
    else if (!m_content.startsFolded && (line.deciding || line.open))
        m_folds.erase(line.table);
    else
        m_folds[line.table] = {line.open ? std::nullopt : std::optional(line.row),
                               std::ranges::find_if(m_lines, isRow)->row};
    m_revealed = everyStep;
    flatten();
    relist();
}

OpenRows Explanation::openRows() const {
    OpenRows rows;
    for (const Entry& entry : m_entries)
        if (entry.open && entry.row != entry.step->table->deciding) rows[entry.table] = entry.row;
    return rows;
}

void Explanation::reveal(std::size_t steps) {
    m_revealed = steps;
    m_featured.clear();
    if (currentStep()) m_open = {currentStep()->stage};
    relist();
    Q_EMIT stepped();
}

bool Explanation::hasNext() const {
    if (!stepping() && !m_content.mostSteps) return stepCount() > 0;
    return stepAfter(revealed()).value_or(everyStep) <=
           std::min(stepCount(), m_content.mostSteps.value_or(everyStep));
}

void Explanation::next() {
    if (!hasNext()) return;
    if (!stepping()) return reveal(*stepAfter(0));
    if (!walkRows(true)) reveal(*stepAfter(revealed()));
}

void Explanation::back() {
    if (revealed() == 0 || walkRows(false)) return;
    const std::size_t label = labelOf(revealed());
    for (std::size_t step = revealed(); step-- > 1;)
        if (!isLeftOut(*m_steps[step - 1]) && labelOf(step) < label) return reveal(step);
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

void Explanation::setLit(const std::string& quantity) {
    if (std::exchange(m_lit, quantity) != quantity) Q_EMIT litChanged();
}

void Explanation::setLitEdge(const std::optional<Segment>& edge) {
    if (std::exchange(m_litEdge, edge) != edge) Q_EMIT litChanged();
}

void Explanation::setNumberStyle(int digits, bool exact) {
    m_style = localStyle(digits);
    m_style.exact = exact;
    relist();
}

void Explanation::setLongForm(bool on) {
    m_longForm = on;
    relist();
}

} // namespace carom
