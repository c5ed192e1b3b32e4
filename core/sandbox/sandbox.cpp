#include "core/sandbox/sandbox.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace carom {
namespace {

/// Beside the program in a build, and with the other helpers once installed.
QString runnerPath() {
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("carom-runner", {here, here + "/" CAROM_HELPERS_FROM_BINARIES});
}

} // namespace

Sandbox::Sandbox(const Code& code, QObject* parent) : QObject(parent) {
    const auto crashed = [this](const QString& detail) {
        read();
        if (!m_fatal) finish({{Trouble{Trouble::Kind::Crash, detail.toStdString()}}});
    };
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Sandbox::read);
    connect(&m_process, &QProcess::finished, this, [crashed] { crashed({}); });
    // Queued, as it may come before anyone is listening.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, crashed](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) crashed("carom-runner: " + m_process.errorString());
        },
        Qt::QueuedConnection);
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(runnerPath(), QStringList());
    m_process.write(encode(runner::Program{QString::fromStdString(code.source),
                                           QString::fromStdString(code.function), code.signature}));
}

Sandbox::~Sandbox() {
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void Sandbox::send(std::span<const Case> cases) {
    m_busy = true;
    if (m_fatal)
        QMetaObject::invokeMethod(this, [this] { finish({{*m_fatal}}); }, Qt::QueuedConnection);
    else
        m_process.write(encode(runner::Request{{cases.begin(), cases.end()}}));
}

void Sandbox::read() {
    if (m_process.bytesAvailable() < runner::headerSize) return;
    const qsizetype size = runner::headerSize + runner::bodySize(m_process.peek(runner::headerSize));
    if (m_process.bytesAvailable() >= size)
        finish(runner::decodeReply(m_process.read(size).sliced(runner::headerSize)));
}

void Sandbox::finish(runner::Reply reply) {
    const auto* trouble = reply.answers.empty() ? nullptr : std::get_if<Trouble>(&reply.answers.back());
    if (trouble && trouble->isFatal()) m_fatal = *trouble;
    if (!std::exchange(m_busy, false)) return;
    m_reply = std::move(reply);
    Q_EMIT replied(m_reply);
}

const runner::Reply& Sandbox::wait(const std::function<void()>& whileWaiting) {
    constexpr int millisecondsBetweenCalls = 30;
    while (m_busy) {
        QCoreApplication::sendPostedEvents(this);
        if (m_busy) m_process.waitForReadyRead(millisecondsBetweenCalls);
        if (whileWaiting) whileWaiting();
    }
    return m_reply;
}

std::variant<Audit, Trouble> auditCode(const Code& code, CaseOptions options, const Meter& meter) {
    Sandbox sandbox(code);
    double done = 0;
    const auto tell = [&] { meter.at(done); };
    if (const runner::Reply& loaded = sandbox.wait(tell); !loaded.answers.empty())
        return std::get<Trouble>(loaded.answers.front());
    const auto judge = [&](std::span<const Case> cases) {
        sandbox.send(cases);
        return sandbox.wait(tell).answers;
    };
    return audit(code.signature, judge, options, [&](double share) { done = share; });
}

bool passes(const std::variant<Audit, Trouble>& result) {
    return std::holds_alternative<Audit>(result) && std::get<Audit>(result).wrong == 0;
}

} // namespace carom
