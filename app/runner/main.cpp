// Runs users' JavaScript for Carom: see core/sandbox/runner.h. The work is done in js/host.mjs.

#include "app/runner/limits.h"
#include "core/sandbox/limits.h"

#include <QCoreApplication>
#include <QFile>
#include <QJSEngine>

#include <array>
#include <cstdio>
#include <mutex>
#include <new>
#include <optional>
#include <thread>

namespace carom::runner {
namespace {

using Clock = std::chrono::steady_clock;

struct Deadline {
    std::chrono::duration<double> processor = processorTime() + timeLimit;
    Clock::time_point clock = Clock::now() + clockLimit;

    bool hasPassed(std::chrono::seconds grace = {}) const {
        return processorTime() > processor + grace || Clock::now() > clock + grace;
    }
};

std::recursive_mutex outputMutex;
std::optional<Deadline> deadline;

/// Waking Carom for each line would double an audit's time. The watcher sends what has gathered.
void say(const std::string& line, bool atOnce = false) {
    const std::lock_guard lock(outputMutex);
    std::puts(line.c_str());
    if (atOnce) std::fflush(stdout);
}

/// Empty at the end. Not by iostreams, whose types the sanitizer cannot check in a process that may open no file.
std::string nextLine() {
    std::string line;
    std::array<char, 4096> part{};
    while (!line.ends_with('\n') && std::fgets(part.data(), part.size(), stdin) != nullptr) line += part.data();
    return line;
}

[[noreturn]] void giveUp(const char* trouble) {
    outputMutex.lock();
    std::printf("{\"trouble\":\"%s\"}\n{\"printed\":[]}\n", trouble);
    std::fflush(stdout);
    std::_Exit(0);
}

/// The engine is interrupted first, so that it can name the line. It does not notice within one long built-in call.
[[noreturn]] void watch(QJSEngine& engine) {
    for (unsigned tick = 1;; ++tick) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        const std::lock_guard lock(outputMutex);
        if (tick % 100 == 0) say({}); // A sign of life: see Runner.
        std::fflush(stdout);
        if (!deadline) continue;
        if (residentBytes() > memoryLimit) giveUp("memory");
        if (deadline->hasPassed(std::chrono::seconds(1))) giveUp("timeout");
        if (deadline->hasPassed()) engine.setInterrupted(true);
    }
}

QJSValue timed(const QJSValue& function, const QJSValueList& arguments = {}) {
    const auto set = [](std::optional<Deadline> next) {
        const std::lock_guard lock(outputMutex);
        deadline = next;
    };
    set(Deadline{});
    QJSValue result = function.call(arguments);
    set(std::nullopt);
    return result;
}

/// Until Carom closes the pipe, or the code runs out of time.
int serve() {
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    QJSEngine engine;
    // Users' code is not strict, as it would be if a module evaluated it.
    engine.evaluate("this.globalThis = this; this.$runScript = function (code) { return (0, eval)(code); }",
                    "start");
    // In strict code the engine takes the call in "return a.b = f()" for a tail call, and skips the assignment.
    QFile parser(":/js/acorn.js");
    if (parser.open(QFile::ReadOnly))
        engine.evaluate(QString::fromUtf8(parser.readAll()).remove("'use strict';"), "acorn");
    const QJSValue host = engine.importModule(":/js/host.mjs");
    if (const QJSValue error = engine.hasError() ? engine.catchError() : host; error.isError())
        throw std::runtime_error((error.toString() + '\n' + error.property("stack").toString()).toStdString());
    std::thread([&engine] { watch(engine); }).detach();
    std::set_new_handler([] { giveUp("memory"); });
    confineProcess();

    const QJSValue answer = host.property("answer");
    bool stopped = false;
    while (!stopped) {
        const std::string line = nextLine();
        if (line.empty()) std::_Exit(0);
        const int count = timed(host.property("take"), {QString::fromStdString(line)}).toInt();
        for (int i = 0; i < count && !stopped; ++i) {
            QJSValue result = timed(answer, {i});
            stopped = engine.isInterrupted();
            engine.setInterrupted(false);
            if (stopped) result = timed(host.property("timeout"));
            say(result.toString().toStdString());
        }
        say(timed(host.property("finish")).toString().toStdString(), true);
    }
    std::_Exit(0);
}

} // namespace
} // namespace carom::runner

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    return carom::runner::serve();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
