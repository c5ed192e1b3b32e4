#include "widgets/model/trial.h"

namespace carom {
namespace {

constexpr int millisecondsAfterTyping = 600;

} // namespace

Trial::Trial(const Document& document, const Playback& playback) : m_document(document), m_playback(playback) {
    m_reload.setSingleShot(true);
    connect(&m_reload, &QTimer::timeout, this, &Trial::start);
    connect(&document, &Document::codeChanged, this, [this] {
        if (started())
            m_reload.start(millisecondsAfterTyping);
        else if (m_trouble)
            stop();
    });
    connect(&document, &Document::replaced, this, &Trial::stop);
    // Queued, so that it sees a pair that is up with the document's list.
    connect(&document, &Document::pairChanged, this, &Trial::ask, Qt::QueuedConnection);
    connect(&playback, &Playback::moved, this, &Trial::ask, Qt::QueuedConnection);
}

void Trial::start() {
    stop();
    m_code = m_document.exercise().code;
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
    const Signature signature = (started() ? m_code : m_document.exercise().code).signature;
    return pair ? caseOf(signature, m_playback.shapeNow(pair->front()), m_playback.shapeNow(pair->back()))
                : std::nullopt;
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

void Trial::take(const runner::Reply& reply) {
    const auto* trouble = reply.answers.empty() ? nullptr : std::get_if<Trouble>(&reply.answers.front());
    m_trouble = trouble ? std::optional(*trouble) : std::nullopt;
    (m_asked ? m_printed : m_printedAtLoad) = reply.printed;
    if (m_asked) {
        const auto [a, b] = shapesOf(m_code.signature, *m_asked);
        m_verdict = {*m_asked, truthOf(a, b), reply.answers.front()};
    }
    if (const bool runs = !trouble || !trouble->isFatal(); runs != m_running.has_value()) {
        m_running = runs ? std::optional(m_code) : std::nullopt;
        Q_EMIT runningChanged();
    }
    Q_EMIT changed();
    ask();
}

} // namespace carom
