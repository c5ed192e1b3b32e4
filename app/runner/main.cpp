// Runs a learner's function for Carom: see core/sandbox/runner_protocol.h.

#include "app/runner/limits.h"
#include "app/runner/script.h"

#include <QCoreApplication>

#include <cstdio>
#include <ctime>
#include <mutex>
#include <new>
#include <thread>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace carom::runner {
namespace {

using Clock = std::chrono::steady_clock;

struct Deadline {
    std::clock_t processor = std::clock() + timeLimit.count() * CLOCKS_PER_SEC;
    Clock::time_point clock = Clock::now() + clockLimit;

    bool hasPassed() const { return std::clock() > processor || Clock::now() > clock; }
};

/// The reply so far. A watching thread sends it, with the trouble, if the code passes a limit.
class Turn {
public:
    /// Runs some of the learner's code, on the clock.
    auto timed(const auto& work) {
        set(Deadline{});
        auto result = work();
        set(std::nullopt);
        return result;
    }

    void add(Answer answer) {
        const std::lock_guard lock(m_mutex);
        m_reply.answers.push_back(std::move(answer));
    }

    void send(QStringList printed) {
        const std::lock_guard lock(m_mutex);
        m_reply.printed = std::move(printed);
        write();
    }

    [[noreturn]] void giveUp(Trouble::Kind kind) {
        m_mutex.lock();
        m_reply.answers.emplace_back(Trouble{kind});
        write();
        std::_Exit(0);
    }

    [[noreturn]] void watch() {
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
            const std::lock_guard lock(m_mutex);
            if (m_deadline && residentBytes() > memoryLimit) giveUp(Trouble::Kind::Memory);
            if (m_deadline && m_deadline->hasPassed()) giveUp(Trouble::Kind::Timeout);
        }
    }

private:
    void set(std::optional<Deadline> deadline) {
        const std::lock_guard lock(m_mutex);
        m_deadline = deadline;
    }

    void write() {
        const QByteArray message = encode(std::exchange(m_reply, {}));
        std::fwrite(message.constData(), 1, static_cast<std::size_t>(message.size()), stdout);
        std::fflush(stdout);
    }

    std::recursive_mutex m_mutex;
    std::optional<Deadline> m_deadline;
    Reply m_reply;
};

Turn turn;

/// The process ends when Carom closes the pipe.
QByteArray receive() {
    const auto read = [](qsizetype size) {
        QByteArray bytes(size, 0);
        if (std::fread(bytes.data(), 1, static_cast<std::size_t>(size), stdin) != static_cast<std::size_t>(size))
            std::_Exit(0);
        return bytes;
    };
    return read(bodySize(read(headerSize)));
}

[[noreturn]] void serve() {
    Script script;
    std::thread([] { turn.watch(); }).detach();
    std::set_new_handler([] { turn.giveUp(Trouble::Kind::Memory); });
    confineProcess();

    const auto finishTurn = [&] { turn.send(turn.timed([&] { return script.takePrinted(); })); };
    const Program program = decodeProgram(receive());
    if (const auto trouble = turn.timed([&] { return script.load(program); })) turn.add(*trouble);
    for (finishTurn();; finishTurn())
        for (const Case& numbers : decodeRequest(receive()).cases)
            turn.add(turn.timed([&] { return script.call(numbers); }));
}

} // namespace
} // namespace carom::runner

int main(int argc, char** argv) try {
#ifdef Q_OS_WIN
    for (FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
#endif
    const QCoreApplication application(argc, argv);
    carom::runner::serve();
} catch (const std::exception&) {
    return 1;
}
