#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>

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

int fewer(int usual) {
    return 1 + (usual - 1) / std::max(qEnvironmentVariableIntValue("CAROM_FEWER"), 1);
}

std::vector<int> seeds(int usual) {
    const QString wanted = qEnvironmentVariable("CAROM_SEEDS", QString::number(fewer(usual)));
    const auto range = QRegularExpression(R"(^(?:(\d{1,9})-)?(\d{1,9})$)").match(wanted);
    std::vector<int> all;
    for (int seed = range.captured(1).isEmpty() ? 1 : range.captured(1).toInt(); seed <= range.captured(2).toInt();
         ++seed)
        all.push_back(seed);
    if (all.empty())
        qFatal("CAROM_SEEDS=%s names no seed. Give a count, or a range such as 17-17.", qPrintable(wanted));
    return all;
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
