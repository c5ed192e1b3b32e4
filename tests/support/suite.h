#pragma once

#include "core/geometry/vec2.h"

#include <QStandardPaths>
#include <QTest>

#include <source_location>

namespace carom::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool addSuite(const char* file, SuiteFactory factory);

/// Makes a Qt Test class runnable under the name of its file, less "_test.cpp".
template <class Suite>
bool registerSuite(std::source_location where = std::source_location::current()) {
    return addSuite(where.file_name(), []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
}

/// Runs the suite that the first argument names, passing on the rest to Qt Test; with no arguments, runs all.
int runSuites(QStringList arguments);

/// How many random cases to try: `usual`, divided by CAROM_FEWER where that is set. At least one.
int fewer(int usual);

/// 1 to `fewer(usual)`, unless CAROM_SEEDS gives a count, as "1000", or a range, as "17-17". Never none.
std::vector<int> seeds(int usual);

/// Empty where the values agree, and otherwise what is wrong.
QByteArray mismatch(double actual, double expected, double tolerance);
QByteArray mismatch(Vec2 actual, Vec2 expected, double tolerance);

} // namespace carom::test

/// On Windows, skips a test that needs a program which is not there. On Linux, scripts/test installs them all.
#ifdef Q_OS_WIN
#define NEEDS_PROGRAM(name)                                                                                        \
    if (QStandardPaths::findExecutable(name).isEmpty()) QSKIP("Needs " name)
#else
#define NEEDS_PROGRAM(name) static_cast<void>(name)
#endif

/// VERIFY_NEAR(actual, expected, tolerance), for numbers and vectors.
#define VERIFY_NEAR(...)                                                                                           \
    do {                                                                                                           \
        const QByteArray wrong = carom::test::mismatch(__VA_ARGS__);                                               \
        if (!QTest::qVerify(wrong.isEmpty(), #__VA_ARGS__, wrong.constData(), __FILE__, __LINE__)) return;         \
    } while (false)
