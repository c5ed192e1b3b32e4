#include "widgets/model/trial.h"

#include "core/queries/robust/robust.h"
#include "core/reports/audit_report.h"
#include "core/sandbox/language.h"

namespace carom {
namespace {

constexpr int millisecondsAfterTyping = 600;

} // namespace

Trial::Trial(const Document& document, const Playback& playback, const RowSheet& sheet)
    : m_document(document), m_playback(playback), m_sheet(sheet) {
    m_reload.setSingleShot(true);
    connect(&m_reload, &QTimer::timeout, this, &Trial::start);
    connect(&document, &Document::codeChanged, this, [this] {
        if (started())
            m_reload.start(millisecondsAfterTyping);
        else if (m_trouble)
            stop();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_allowsPython = false;
        stop();
    });
    // Queued, so that it sees a pair that is up with the document's list.
    connect(&document, &Document::pairChanged, this, &Trial::ask, Qt::QueuedConnection);
    connect(&document, &Document::rowsChanged, this, &Trial::ask, Qt::QueuedConnection);
    connect(&playback, &Playback::moved, this, &Trial::ask, Qt::QueuedConnection);
}

Code Trial::codeToRun() const {
    Code code = m_document.exercise().code;
    code.python = m_allowsPython && otherLanguageOf(code.source) == pythonName;
    return code;
}

void Trial::start() {
    stop();
    m_code = codeToRun();
    m_sandbox = std::make_unique<Sandbox>(m_code);
    connect(m_sandbox.get(), &Sandbox::replied, this, &Trial::take);
    Q_EMIT changed();
}

void Trial::stop() {
    m_reload.stop();
    m_sandbox.reset();
    m_running.reset();
    m_asked.reset();
    m_verdict.reset();
    m_trouble.reset();
    m_printedAtLoad = m_printed = {};
    Q_EMIT runningChanged();
    Q_EMIT changed();
}

void Trial::showTrouble(const Trouble& trouble) {
    stop();
    m_trouble = trouble;
    Q_EMIT changed();
}

std::optional<Case> Trial::currentCase() const {
    const auto& pair = m_document.pair();
    const Code& code = started() ? m_code : m_document.exercise().code;
    if (!pair) return std::nullopt;
    std::optional<Case> numbers =
        caseOf(code.signature, m_playback.shapeNow(pair->front()), m_playback.shapeNow(pair->back()));
    if (!numbers || !code.purpose().takesMove()) return numbers;
    const Definitions& rows = m_document.rows();
    const auto row = static_cast<std::size_t>(
        std::ranges::find(rows, AuditReport::nameOfMove(rows), &Definition::name) - rows.begin());
    if (row == rows.size() || !m_sheet.result(row).value || !m_sheet.result(row).value->isPair())
        return std::nullopt;
    const Vec2 move = asVector(m_sheet.result(row).value->value());
    (*numbers)[2] = {move.x, move.y};
    const auto [a, b] = shapesOf(code.signature, *numbers);
    return touches(a, b) ? std::nullopt : numbers;
}

void Trial::ask() {
    if (!m_running || m_sandbox->busy()) return;
    const std::optional<Case> wanted = currentCase();
    if (std::exchange(m_asked, wanted) == wanted) return;
    if (wanted) return m_sandbox->send({&*wanted, 1});
    m_verdict.reset();
    m_trouble.reset();
    m_printed.clear();
    Q_EMIT changed();
}

void Trial::take(const Sandbox::Reply& reply) {
    const auto* trouble = reply.answers.empty() ? nullptr : std::get_if<Trouble>(&reply.answers.front());
    m_trouble = trouble ? std::optional(*trouble) : std::nullopt;
    (m_asked ? m_printed : m_printedAtLoad) = reply.printed;
    if (m_asked) m_verdict = {*m_asked, expectationOf(m_code.purpose(), *m_asked), reply.answers.front()};
    m_code.call = m_sandbox->calling().call;
    if (const bool runs = !trouble || !trouble->isFatal(); runs != m_running.has_value()) {
        m_running = runs ? std::optional(m_code) : std::nullopt;
        Q_EMIT runningChanged();
    }
    Q_EMIT changed();
    ask();
}

} // namespace carom
