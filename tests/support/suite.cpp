#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace carom::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const char* file, SuiteFactory factory) {
    return suites().emplace(QFileInfo(file).fileName().remove("_test.cpp"), factory).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) qFatal("There is no suite %s", qPrintable(wanted));
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || name == wanted) failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

QByteArray mismatch(double actual, double expected, double tolerance) {
    if (std::abs(actual - expected) <= tolerance) return {};
    return QString::asprintf("%.17g should be %.17g", actual, expected).toUtf8();
}

QByteArray mismatch(Vec2 actual, Vec2 expected, double tolerance) {
    if (length(actual - expected) <= tolerance) return {};
    return QString::asprintf("(%.17g, %.17g) should be (%.17g, %.17g)", actual.x, actual.y, expected.x, expected.y)
        .toUtf8();
}

} // namespace carom::test
