#pragma once

#include "core/audit/answer.h"

#include <QJsonObject>
#include <QProcess>

namespace carom {

/// One thing that a user's code did, on one line.
struct CodeStep {
    enum class Changes { Nothing, Position, Velocity };

    int line = 0;
    std::string name; ///< What was given a value: "return" for a result, "?" for a test, and nothing for a call.
    std::string text; ///< The value.
    Numbers numbers;  ///< One for a number, and two for a point or a vector.
    std::size_t frame = 0;
    Changes changes = Changes::Nothing; ///< Of the ball that was asked about.
};

/// A process that runs a user's code, with limits on time and memory. JavaScript can reach neither files nor the
/// network. Python has no such walls.
///
/// A request is a line with a JSON list of objects. Each gets a line in answer, and one more line with "printed"
/// and "lacking" ends the reply. Any answer may be {trouble, detail, line}. By its "do", an object asks to
/// - load {source, seed, traced, function?, kinds?}, giving {least, most, isMethod} or, with no function, {draws};
/// - call {call, numbers, watched?, noted?}, giving {value} or {other}, and where watched, {read, unknown};
/// - frame {pointer?, pressed?, keys?, noted?, unseen?}, giving {width, height, drawn} unless unseen;
/// - notes {ball?}, giving the {notes} made since "noted".
///
/// A blank line may come each second. Under Wine, QProcess can stop reading a pipe that is silent for five.
class Runner : public QObject {
    Q_OBJECT

public:
    struct Reply {
        std::vector<QJsonObject> answers; ///< Fewer than were asked for only where the last is a fatal trouble.
        QStringList printed;              ///< The first lines since the last reply.
        QStringList lacking;              ///< What it has newly used, and Carom does not support.
    };

    explicit Runner(bool python = false);
    ~Runner() override;

    bool busy() const { return m_busy; }

    /// Must not be busy. After a fatal trouble, that is the one answer to any request.
    void ask(const std::vector<std::string>& requests);

    /// Until it is not busy. `whileWaiting` is called often, and may throw.
    const Reply& wait(const std::function<void()>& whileWaiting = {});

Q_SIGNALS:
    void replied(const carom::Runner::Reply& reply);

private:
    void read();
    void finish();
    void giveUp(const QJsonObject& trouble);

    QProcess m_process;
    bool m_busy = false;
    std::optional<QJsonObject> m_fatal;
    Reply m_coming;
    Reply m_reply;
};

/// The command that runs the user's own Python.
QString pythonProgram();

std::optional<Trouble> troubleIn(const QJsonObject& answer);
/// The same for an answer to "load", which names the language of code that is not JavaScript.
std::optional<Trouble> troubleLoading(const QJsonObject& answer, const std::string& source);
/// From an answer to "notes".
std::vector<CodeStep> stepsIn(const QJsonObject& answer);
Numbers numbersIn(const QJsonValue& list);

} // namespace carom
