#include "core/files/exercise_file.h"
#include "core/geometry/tolerance.h"
#include "core/reports/audit_report.h"
#include "core/sandbox/code_audit.h"
#include "tests/core/queries/geos_oracle.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace carom::test {
namespace {

Code codeFor(const QString& function) {
    return {readBytes(CAROM_SOURCE "/tests/data/pairs.js").toStdString(), function.toStdString(),
            signatureFromName(function.toStdString()).value()};
}

Audit auditOf(const Code& code) {
    return std::get<CodeAudit>(auditCode(code, {.count = static_cast<std::size_t>(fewer(20'000))}));
}

class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorrectFunctionPasses_data() {
        QTest::addColumn<QString>("function");
        for (const char* name : {"pointPoint", "pointCircle", "circleCircle", "pointRect", "rectRect", "circleRect",
                                 "linePoint", "lenientLinePoint", "lineCircle", "lineLine", "lineRect", "polyPoint",
                                 "polyLine", "polyCircle", "polyRect", "polyPoly", "trianglePoint"})
            QTest::newRow(name) << name;
    }

    void aCorrectFunctionPasses() {
        QFETCH(QString, function);
        const Code code = codeFor(function);
        const Audit audit = auditOf(code);
        QVERIFY2(audit.wrong == 0,
                 qPrintable(AuditReport::example(code, audit.findings.empty() ? sampleCase(code.purpose())
                                                                              : audit.findings[0].example)));
        QVERIFY(std::cmp_greater_equal(audit.cases - audit.borderline, fewer(10'000)));
    }

    void roundingInADivisionIsForgiven() {
        Code code = codeFor("trianglePoint");
        code.function = "barycentricTrianglePoint";
        const Audit audit = auditOf(code);
        QVERIFY(audit.wrong == 0 && audit.borderlineDiffering > 0);
    }

    void eachTextbookFaultIsFound_data() {
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("kind");
        const auto row = [](const char* function, const char* kind) {
            QTest::newRow(function) << function << kind;
        };
        row("textbookLinePoint", "false-beside");
        row("textbookLineCircle", "false-past-end");
        row("textbookLineLine", "missed-collinear-overlap");
        row("textbookLineRect", "missed-first-inside");
        row("textbookPolyLine", "missed-second-inside");
        row("textbookPolyCircle", "missed-second-inside");
        row("textbookPolyRect", "missed-first-inside");
        row("textbookPolyPoly", "missed-first-inside");
        row("middlePolyPoly", "false-in-notch");
        row("uprightLinePoint", "missed-touching");
        row("textbookPolyPoint", "missed-touching");
        row("textbookTrianglePoint", "missed-second-inside");
    }

    void eachTextbookFaultIsFound() {
        QFETCH(QString, function);
        QFETCH(QString, kind);
        const Code code = codeFor(function);
        const Audit audit = auditOf(code);
        const auto found = std::ranges::find_if(
            audit.findings, [&](const Finding& f) { return keyOf(f.situation) == kind.toStdString(); });
        QVERIFY(found != audit.findings.end() && !found->trouble);

        const QString example = AuditReport::example(code, found->example);
        for (const Numbers& shape : found->example)
            for (const double number : shape)
                QVERIFY2(std::abs(number) <= 30 && std::round(number * 100) / 100 == number, qPrintable(example));
        Sandbox sandbox(code);
        sandbox.wait();
        sandbox.send({&found->example, 1});
        QCOMPARE(std::get<bool>(sandbox.wait().answers.at(0)), kind.startsWith("false"));
        const auto [a, b] = shapesOf(code.signature, found->example);
        QCOMPARE(geosDistance(a, b) <= 0, kind.startsWith("missed"));
    }

    void exactTouchingCountsAndRoundedTouchingDoesNot() {
        QVERIFY(!truthOf(Segment{{0, 0}, {10, 0}}, Segment{{5, 0}, {15, 0}}).borderline);
        QVERIFY(!truthOf(Circle{{0, 0}, 3}, Circle{{3, 4}, 2}).borderline);
        QVERIFY(truthOf(Segment{{1, 0}, {0, 1}}, Point{{0.9, 0.1}}).borderline);
        QVERIFY(truthOf(Circle{{0, 0}, 0.1}, Circle{{0.3, 0}, 0.2}).borderline);
        QVERIFY(truthOf(Circle{{0, 0}, 1}, Circle{{2 + 1e-9, 0}, 1}).borderline);

        QVERIFY(truthOf(Polygon{{{0.4, 0}, {1, 0.8}, {0, 2}}}, Segment{{0.7, 0.4}, {0.3, 1}}).borderline);

        Code code = codeFor("rectRect");
        code.function = "strictRectRect";
        const Audit audit = auditOf(code);
        QVERIFY(audit.findings.size() == 1 && audit.findings[0].situation == Situation::Touching);
    }

    void aFaultInOneWindingIsSaidToBeSo() {
        const Audit audit = auditOf(codeFor("oneWayTrianglePoint"));
        VERIFY_CONTAINS(AuditReport::finding({}, audit.findings.at(0)), "only for one order of the vertices");
    }

    void theCasesAreSeededAndAwkward() {
        const Signature lines{Argument::Segment, Argument::Segment};
        QVERIFY(makeCases({lines}, {100}) == makeCases({lines}, {100}) &&
                makeCases({lines}, {100}) != makeCases({lines}, {100, 2}));
        std::set<Situation> seen;
        Box sizes;
        for (const Signature signature : {lines, Signature{Argument::Polygon, Argument::Polygon}}) {
            for (const Case& numbers : makeCases({signature}, {4000})) {
                const auto [a, b] = shapesOf(signature, numbers);
                seen.insert(situationOf(a, b));
                sizes.include(Vec2{magnitude(a), 0});
            }
        }
        QCOMPARE(seen.size(), static_cast<std::size_t>(Situation::Beside) + 1);
        QVERIFY(sizes.low.x < 0.2 && sizes.high.x > 1e5);
    }

    void theCasesGoOutWithTheirAnswers() {
        const Signature circles{Argument::Circle, Argument::Circle};
        const QJsonArray cases = QJsonDocument::fromJson(AuditReport::casesJson(circles, {500}))["cases"].toArray();
        const QList<QByteArray> rows = AuditReport::casesCsv(circles, {500}).trimmed().split('\n');
        QCOMPARE(rows[0], "cx1,cy1,r1,cx2,cy2,r2,hit,borderline\r");
        QVERIFY(cases.size() == 500 && rows.size() == 501);
        for (qsizetype i = 0; i < cases.size(); ++i) {
            const QJsonValue entry = cases[i];
            const auto n = [&](int column) { return entry["arguments"][column].toDouble(); };
            if (!entry["borderline"].toBool())
                QCOMPARE(entry["hit"].toBool(), std::hypot(n(0) - n(3), n(1) - n(4)) <= n(2) + n(5));
            QCOMPARE(rows[i + 1].split(',').at(4).toDouble(), n(4));
        }
    }

    void aFunctionOfTwoVectorsIsHeldToAFormula() {
        Code code{.source = "const f = (a, b) => a.x * b.x + a.y * b.y;",
                  .function = "f",
                  .signature = {Argument::Point, Argument::Point},
                  .call = "f(a, b)",
                  .returns = Returns::Distance,
                  .equals = "a · b"};
        QVERIFY(passes(auditCode(code)));
        code.equals = "a × b";
        const Audit wrong = auditOf(code);
        QVERIFY(wrong.wrong > wrong.cases / 2 && wrong.findings.size() == 1);
        const Case& example = wrong.findings[0].example;
        QCOMPARE(std::get<double>(expectationOf(code.purpose(), example).answer),
                 example[0][0] * example[1][1] - example[0][1] * example[1][0]);
    }
};

const bool auditRegistered = registerSuite<AuditTest>();

} // namespace

} // namespace carom::test

#include "audit_test.moc"
