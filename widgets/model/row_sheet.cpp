#include "widgets/model/row_sheet.h"

#include "core/definitions/rewriting.h"
#include "core/reports/row_report.h"

namespace carom {
namespace {

constexpr std::size_t mostTracePoints = 4000;
constexpr std::size_t mostClaimsTried = 20;
constexpr int millisecondsBeforeTrial = 150;
constexpr double secondsForASweep = 5;

const std::string& labelOf(const Definition& row) {
    return row.name.empty() ? row.formula : row.name;
}

} // namespace

RowSheet::RowSheet(Document& document, const Playback& playback, const Explanation& explanation)
    : m_document(document), m_playback(playback), m_explanation(explanation) {
    connect(&document, &Document::rowsChanged, this, &RowSheet::refresh);
    connect(&explanation, &Explanation::changed, this, &RowSheet::refresh);
    connect(&playback, &Playback::moved, this, [this] { m_workings.reset(); });
    connect(&document, &Document::replaced, this, [this] {
        m_traces.clear();
        m_trials.clear();
        open({});
    });
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &RowSheet::tryClaims);
    connect(&m_frames, &QTimer::timeout, this,
            [this] { elapse(std::min(0.1, static_cast<double>(m_sinceFrame.restart()) / 1000)); });
}

const Workings& RowSheet::workings() const {
    if (m_workings && m_revision == m_document.revision()) return *m_workings;
    const Explanation::Content& content = m_explanation.content();
    m_steps = content.derivation ? NamedSteps(content.derivation->section, m_explanation.openRows()) : NamedSteps();
    if (content.derivation && content.derivation->hit)
        m_steps.leaves.emplace("hit", Worked::named("hit", *content.derivation->hit).term);
    Surroundings surroundings{&m_steps, m_playback.time(), {}, numberStyle().exact};
    if (m_playback.state()) {
        surroundings.shapeNow = std::bind_front(&Playback::shapeNow, &m_playback);
        surroundings.isGone = std::bind_front(&Playback::isGone, &m_playback);
    }
    m_revision = m_document.revision();
    m_secret.assign(m_document.rows().size(), {});
    return m_workings.emplace(m_document.exercise(), std::move(surroundings));
}

void RowSheet::refresh() {
    m_workings.reset();
    if (m_document.rows().empty() && m_rowCount == 0) return;
    followOpenRow();
    if (m_animation && m_animation->revision != m_document.revision()) animate({});
    extendTraces();
    showWorking();
    if (m_triedRevision != m_document.revision() && !m_animation) m_pause.start(millisecondsBeforeTrial);
    Q_EMIT changed();
}

/// By its name where rows have come, gone or moved, and otherwise by its place.
void RowSheet::followOpenRow() {
    const Definitions& rows = m_document.rows();
    const bool sameCount = std::exchange(m_rowCount, rows.size()) == rows.size();
    if (!m_open || (*m_open < rows.size() && labelOf(rows[*m_open]) == m_openName)) return;
    const auto found = std::ranges::find(rows, m_openName, labelOf);
    if (found != rows.end())
        m_open = found - rows.begin();
    else if (!sameCount)
        m_open.reset();
    m_openName = m_open ? labelOf(rows[*m_open]) : "";
    showWorking();
    Q_EMIT openRowChanged();
}

void RowSheet::stage(bool taken, bool sealed, std::vector<std::string> secretNames,
                     std::vector<std::string> unlistedNames) {
    m_unlistedNames = std::move(unlistedNames);
    m_taken = taken;
    m_sealed = sealed;
    m_secretNames = std::move(secretNames);
    refresh();
}

bool RowSheet::isSecret(const RowResult& result) const {
    const auto shown = m_explanation.content().mostSteps;
    if (!shown && m_secretNames.empty()) return false;
    const auto isSecretStep = [&](const std::string& name) {
        const auto step = std::ranges::find(m_steps.steps, name, &Step::name);
        return shown && (name == "hit" || (step != m_steps.steps.end() &&
                                           std::cmp_greater_equal(step - m_steps.steps.begin(), *shown)));
    };
    const auto isSecretRow = [&](std::size_t row) {
        if (!m_secret[row]) {
            m_secret[row] = true; // Until it is known, as rows may depend on each other.
            m_secret[row] = isSecret(workings()[row]);
        }
        return *m_secret[row];
    };
    const auto isThis = [&](const std::string& name) {
        const auto row = workings().find(name);
        return row && &workings()[*row] == &result;
    };
    return std::ranges::any_of(m_secretNames, isThis) || std::ranges::any_of(result.quantities, isSecretStep) ||
           std::ranges::any_of(result.uses, isSecretRow) || std::ranges::any_of(result.drawnFrom, isSecretRow);
}

bool RowSheet::isDrawn(std::size_t row) const {
    return !m_document.rows()[row].style.hidden && result(row).value && !result(row).sets && !isSecret(result(row));
}

bool RowSheet::mayMove(std::size_t row) const {
    return result(row).free && !isLocked(m_document.rows()[row], m_document.locks().values);
}

bool RowSheet::hasSlider(std::size_t row) const {
    return m_document.rows()[row].slider && mayMove(row) && result(row).value->kind == Worked::Kind::Number;
}

std::vector<Mark> RowSheet::marks() const {
    std::vector<Mark> marks;
    for (std::size_t row = 0; row < m_document.rows().size(); ++row)
        if (isDrawn(row))
            marks.insert(row == m_open ? marks.begin() : marks.end(), result(row).marks.begin(),
                         result(row).marks.end());
    return marks;
}

QString RowSheet::note(std::size_t row) const {
    return RowReport::note(m_document.rows()[row], workings(), numberStyle(),
                           std::bind_front(&RowSheet::isSecret, this));
}

void RowSheet::extendTraces() {
    std::map<std::string, std::deque<Vec2>> kept;
    for (std::size_t row = 0; row < m_document.rows().size(); ++row) {
        const Definition& definition = m_document.rows()[row];
        if (!definition.trace) continue;
        std::deque<Vec2>& trace = kept[definition.name] = std::move(m_traces[definition.name]);
        if (!isDrawn(row) || !result(row).value->isPair()) continue;
        const Worked& value = *result(row).value;
        const Vec2 at = asVector(value.value()) + (value.kind == Worked::Kind::Vector ? value.tail : Vec2{});
        if (trace.empty() || trace.back() != at) trace.push_back(at);
        if (trace.size() > mostTracePoints) trace.pop_front();
    }
    m_traces = std::move(kept);
}

void RowSheet::open(std::optional<std::size_t> row) {
    if (row && m_sealed && !std::ranges::all_of(result(*row).uses, std::bind_front(&RowSheet::isListed, this)))
        row.reset();
    if (std::exchange(m_open, row) == row) return;
    m_openName = row ? labelOf(m_document.rows().at(*row)) : "";
    showWorking();
    Q_EMIT openRowChanged();
    Q_EMIT changed();
}

void RowSheet::showWorking() {
    if (!m_open) return m_working.content().topic.empty() ? void() : m_working.show({});
    const Definition& row = m_document.rows()[*m_open];
    const RowResult& own = result(*m_open);
    Explanation::Content content{"row " + std::to_string(*m_open), qt(textOf(row)).left(120)};
    if (isSecret(own))
        content.message = tr("Its working is shown once your answer is marked.");
    else if (own.problem)
        content.message = RowReport::problem(*own.problem);
    else if (!row.note.empty())
        std::tie(content.title, content.message) =
            std::pair(tr("A note"),
                      tr("Write its text in the bar above. A formula in braces, such as {|a|}, shows its value."));
    else
        content.derivation = Derivation{own.working};
    content.nameOfBody = [this](std::size_t body) {
        return body < m_document.shapes().size() ? qt(m_document.shapes()[body].id) : QString();
    };
    m_working.show(std::move(content));
}

const ClaimTrial* RowSheet::trialOf(std::size_t row) const {
    const auto found = m_trials.find(m_document.rows()[row].formula);
    return found == m_trials.end() || !isClaim(result(row)) ? nullptr : &found->second;
}

void RowSheet::tryClaims() {
    m_pause.stop();
    m_triedRevision = m_document.revision();
    m_trials.clear();
    for (std::size_t row = 0; row < m_document.rows().size() && m_trials.size() < mostClaimsTried; ++row)
        if (isClaim(result(row)))
            m_trials[m_document.rows()[row].formula] = tryClaim(m_document.exercise(), row, &m_steps);
    if (!m_trials.empty()) Q_EMIT changed();
}

void RowSheet::animate(std::optional<std::size_t> row) {
    m_animation.reset();
    m_frames.stop();
    if (row && hasSlider(*row)) {
        const Slider& slider = *m_document.rows()[*row].slider;
        const double share = (asNumber(result(*row).value->value()) - slider.from) / (slider.to - slider.from);
        m_animation = {*row, std::clamp(share, 0.0, 1.0), m_document.newGesture(), m_document.revision()};
        m_sinceFrame.start();
        if (m_playback.isClocked()) m_frames.start(16);
    }
    Q_EMIT changed();
}

void RowSheet::elapse(double seconds) {
    if (!m_animation) return;
    m_animation->phase = std::fmod(m_animation->phase + seconds / secondsForASweep, 2);
    Definition row = m_document.rows()[m_animation->row];
    row.formula = formulaFor(valueAlong(*row.slider, 1 - std::abs(1 - m_animation->phase)));
    if (row == m_document.rows()[m_animation->row]) return;
    ++m_animation->revision;
    if (!m_document.changeRow(m_animation->row, std::move(row), tr("Animate"), m_animation->gesture)) animate({});
}

} // namespace carom
