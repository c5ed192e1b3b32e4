#pragma once

#include "core/geometry/vec2.h"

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

/// 1 to `usual`, unless CAROM_SEEDS gives a count, as "1000", or a range, as "17-17". Never none.
std::vector<int> seeds(int usual);

/// Empty where the values agree, and otherwise what is wrong.
QByteArray mismatch(double actual, double expected, double tolerance);
QByteArray mismatch(Vec2 actual, Vec2 expected, double tolerance);

} // namespace carom::test

/// VERIFY_NEAR(actual, expected, tolerance), for numbers and vectors.
#define VERIFY_NEAR(...)                                                                                           \
    do {                                                                                                           \
        const QByteArray wrong = carom::test::mismatch(__VA_ARGS__);                                               \
        if (!QTest::qVerify(wrong.isEmpty(), #__VA_ARGS__, wrong.constData(), __FILE__, __LINE__)) return;         \
    } while (false)
