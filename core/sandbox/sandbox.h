#pragma once

#include "core/exercise/parts.h"
#include "core/files/meter.h"
#include "core/sandbox/runner_protocol.h"

#include <QProcess>

namespace carom {

/// Runs a learner's function in a process of its own, which has limits on time and memory and can reach neither
/// files nor the network. One request is out at a time, and making the sandbox is the first: its reply has no
/// answers, or only the trouble that kept the code from loading.
class Sandbox : public QObject {
    Q_OBJECT

public:
    explicit Sandbox(const Code& code, QObject* parent = nullptr);
    ~Sandbox() override;

    bool busy() const { return m_busy; }

    /// Must not be busy. After a fatal trouble, that is the one answer to any request.
    void send(std::span<const Case> cases);

    /// The reply to the request that is out, or to the last one. `whileWaiting` is called often, and may throw.
    const runner::Reply& wait(const std::function<void()>& whileWaiting = {});

Q_SIGNALS:
    void replied(const carom::runner::Reply& reply);

private:
    void read();
    void finish(runner::Reply reply);

    QProcess m_process;
    bool m_busy = true;
    std::optional<Trouble> m_fatal;
    runner::Reply m_reply;
};

/// The audit, or the trouble that kept the code from loading.
std::variant<Audit, Trouble> auditCode(const Code& code, CaseOptions options = {}, const Meter& meter = {});

bool passes(const std::variant<Audit, Trouble>& result);

} // namespace carom
