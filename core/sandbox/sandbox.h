#pragma once

#include "core/audit/audit.h"
#include "core/audit/calls.h"
#include "core/exercise/parts.h"
#include "core/files/meter.h"
#include "core/sandbox/runner.h"

namespace carom {

/// How a function is given its shapes.
struct Calling {
    std::string call;
    std::vector<std::string> read;    ///< The parts of whole shapes that it reads, as "a.radius".
    std::vector<std::string> unknown; ///< Those that it reads and that shapes do not have.
    /// How many arguments it takes and is given, where it takes no number that such shapes come as.
    std::optional<std::pair<std::size_t, std::size_t>> mismatch;
};

/// Asks a user's function about cases. One request is out at a time, and making the sandbox is the first: its reply
/// has no answers, or only the trouble that kept the code from loading. Where the code does not say how to call the
/// function, each way that fits its number of arguments is tried on a few cases, and the best is kept.
class Sandbox : public QObject {
    Q_OBJECT

public:
    struct Reply {
        std::vector<Answer> answers;
        QStringList printed; ///< The first lines that the code printed since the last reply.
        std::vector<CodeStep> steps;
    };

    /// Only one that is `traced` can give steps, and it is slower.
    explicit Sandbox(Code code, bool traced = false);

    bool busy() const { return m_runner.busy(); }
    /// Once it has loaded.
    const Calling& calling() const { return m_calling; }
    /// The other calls that fit the function's number of arguments.
    const std::vector<CallForm>& forms() const { return m_forms; }

    /// Must not be busy. After a fatal trouble, that is the one answer to any request.
    void send(std::span<const Case> cases) { send(cases, m_calling.call); }
    void send(std::span<const Case> cases, const std::string& call);
    /// The reply has the steps too.
    void stepThrough(const Case& numbers);

    /// The reply to the request that is out, or to the last one. `whileWaiting` is called often, and may throw.
    const Reply& wait(const std::function<void()>& whileWaiting = {});

Q_SIGNALS:
    void replied(const carom::Sandbox::Reply& reply);

private:
    enum class Stage { Loading, Choosing, Answering, Failed };

    void take(const Runner::Reply& reply);
    void takeFunction(const QJsonObject& found);
    void choose(const std::vector<QJsonObject>& answers);
    void settleOn(const CallForm& form);
    void fail(const Trouble& trouble);

    Code m_code;
    Runner m_runner;
    Stage m_stage = Stage::Loading;
    std::vector<CallForm> m_forms;
    std::vector<CallForm> m_tried;
    std::vector<Case> m_probes;
    std::pair<std::size_t, std::size_t> m_arguments; ///< The least and the most that it takes.
    Calling m_calling;
    Reply m_reply;
};

} // namespace carom
