#include "core/sandbox/runner.h"

#include "core/files/installation.h"
#include "core/files/json_text.h"
#include "core/sandbox/language.h"
#include "core/sandbox/limits.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace carom {
namespace {

#ifdef Q_OS_WIN
constexpr bool onWindows = true;
#else
constexpr bool onWindows = false;
#endif

constexpr auto runnerFile = onWindows ? "carom-runner.exe" : "carom-runner";

} // namespace

QString pythonProgram() {
    if (!onWindows) return "python3";
    // Python's installer puts only its launcher on the path, and leaves "python" to open the Microsoft Store.
    return QStandardPaths::findExecutable("py").isEmpty() ? "python" : "py";
}

Runner::Runner(bool python) {
    const auto crashed = [this](const QString& detail) {
        read();
        giveUp(m_fatal.value_or(QJsonObject{{"trouble", "crash"}, {"detail", detail}}));
    };
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Runner::read);
    connect(&m_process, &QProcess::finished, this, [crashed] { crashed({}); });
    // Queued, as it may come before anyone is listening.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, crashed, python](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                crashed((python ? pythonProgram() : runnerFile) + ": " + m_process.errorString());
        },
        Qt::QueuedConnection);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    if (python)
        m_process.start(pythonProgram(),
                        {"-B", helperPath("carom-runner.py"), QString::number(runner::timeLimit.count()),
                         QString::number(runner::clockLimit.count()), QString::number(runner::memoryLimit)});
    else
        m_process.start(helperPath(runnerFile), QStringList());
}

Runner::~Runner() {
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void Runner::ask(const std::vector<std::string>& requests) {
    m_busy = true;
    if (m_fatal)
        QMetaObject::invokeMethod(this, [this] { giveUp(*m_fatal); }, Qt::QueuedConnection);
    else
        m_process.write(QByteArray::fromStdString(json::inlineList(requests) + '\n'));
}

void Runner::read() {
    while (m_process.canReadLine()) {
        const QByteArray text = m_process.readLine().trimmed();
        if (text.isEmpty()) continue;
        const QJsonObject line = QJsonDocument::fromJson(text).object();
        if (line.contains(u"printed")) {
            m_coming.printed = line[u"printed"].toVariant().toStringList();
            m_coming.lacking = line[u"lacking"].toVariant().toStringList();
            return finish();
        }
        if (m_fatal) continue;
        m_coming.answers.push_back(line);
        if (const auto trouble = troubleIn(line); trouble && trouble->isFatal()) m_fatal = line;
    }
}

void Runner::giveUp(const QJsonObject& trouble) {
    m_fatal = trouble;
    m_coming.answers.push_back(trouble);
    finish();
}

void Runner::finish() {
    if (m_fatal) m_process.kill();
    Reply reply = std::exchange(m_coming, {});
    if (!std::exchange(m_busy, false)) return;
    m_reply = std::move(reply);
    Q_EMIT replied(m_reply);
}

const Runner::Reply& Runner::wait(const std::function<void()>& whileWaiting) {
    constexpr int millisecondsBetweenCalls = 30;
    while (m_busy) {
        QCoreApplication::sendPostedEvents(this);
        if (m_busy) m_process.waitForReadyRead(millisecondsBetweenCalls);
        if (whileWaiting) whileWaiting();
    }
    return m_reply;
}

std::optional<Trouble> troubleIn(const QJsonObject& answer) {
    if (!answer.contains(u"trouble")) return std::nullopt;
    const auto key = std::ranges::find(troubleKeys, answer[u"trouble"].toString().toStdString());
    return Trouble{key == troubleKeys.end() ? Trouble::Kind::Crash
                                            : static_cast<Trouble::Kind>(key - troubleKeys.begin()),
                   answer[u"detail"].toString().toStdString(), answer[u"line"].toInt()};
}

std::optional<Trouble> troubleLoading(const QJsonObject& answer, const std::string& source) {
    std::optional<Trouble> trouble = troubleIn(answer);
    if (!trouble || trouble->kind != Trouble::Kind::Loading) return trouble;
    const std::string language = otherLanguageOf(source);
    return language.empty() ? trouble : Trouble{Trouble::Kind::OtherLanguage, language};
}

Numbers numbersIn(const QJsonValue& list) {
    Numbers numbers;
    for (const auto& number : list.toArray()) numbers.push_back(number.toDouble());
    return numbers;
}

std::vector<CodeStep> stepsIn(const QJsonObject& answer) {
    using enum CodeStep::Changes;
    std::vector<CodeStep> steps;
    for (const auto& entry : answer[u"notes"].toArray()) {
        const QJsonObject note = entry.toObject();
        const QString changes = note[u"changes"].toString();
        steps.push_back({note[u"line"].toInt(), note[u"name"].toString().toStdString(),
                         note[u"text"].toString().toStdString(), numbersIn(note[u"numbers"]),
                         static_cast<std::size_t>(note[u"frame"].toInt()),
                         changes == "position"   ? Position
                         : changes == "velocity" ? Velocity
                                                 : Nothing});
    }
    return steps;
}

} // namespace carom
