#include "core/reports/audit_report.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

constexpr auto pythonSource = R"(import math
from dataclasses import dataclass

def tuples(a, b):
    (x, y, r), (u, v, s) = a, b
    return math.hypot(x - u, y - v) <= r + s

def by_key(box, p):
    print("asked")
    return box["x"] <= p[0] <= box.right and box.top <= p.y <= box.y + box.height

@dataclass
class Ball:
    pos: tuple
    radius: float
    def hits(self, other):
        apart = self.pos - other.pos
        return apart.length() <= self.radius + other.radius

def divides(a, b):
    return 1 / a.r > 0

def hoards(a, b):
    kept = []
    while True:
        kept.append(b"x" * 1000000)

def endless(a, b):
    while True:
        try:
            pass
        except BaseException:
            pass
)";

/// "objects circle-circle", and then what it returns.
Code written(const QString& words) {
    const QStringList parts = words.split(' ');
    Code code{readBytes(CAROM_SOURCE "/tests/data/written.js").toStdString(), parts[0].toStdString(),
              signatureFromKey(parts[1].toStdString()).value()};
    code.returns = returnsFromKey(parts.value(2, "hit").toStdString()).value();
    return code;
}

Code inPython(const QString& words) {
    Code code = written(words);
    code.source = pythonSource;
    code.python = true;
    return code;
}

CodeAudit audited(const Code& code) {
    return std::get<CodeAudit>(auditCode(code, {4000}));
}

QString firstFinding(Code code) {
    const CodeAudit audit = audited(code);
    code.call = audit.calling.call;
    return audit.findings.empty() ? QString()
                                  : AuditReport::finding(code, audit.findings[0]) + ' ' +
                                        AuditReport::example(code, audit.findings[0].example);
}

class CallingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rightCodePassesHoweverItIsWritten_data() {
        QTest::addColumn<QString>("words");
        for (const char* words : {"objects circle-circle",
                                  "arrays circle-circle",
                                  "vectors circle-circle",
                                  "ends segment-circle",
                                  "wallAndCentre segment-circle",
                                  "Disc.holds circle-point",
                                  "Disc.meet circle-circle",
                                  "exported circle-circle",
                                  "distance circle-circle distance",
                                  "closest rect-point closest",
                                  "closestOnLine segment-circle closest",
                                  "push circle-circle push",
                                  "pushBoxes rect-rect push",
                                  "time circle-circle time",
                                  "time point-circle time",
                                  "time circle-point time",
                                  "timeOfBoxes rect-rect time",
                                  "ray segment-point time",
                                  "bounce circle-circle bounce",
                                  "bounce point-circle bounce",
                                  "bounceOfBoxes rect-rect bounce"})
            QTest::newRow(words) << words;
    }

    void rightCodePassesHoweverItIsWritten() {
        QFETCH(QString, words);
        QCOMPARE(firstFinding(written(words)), "");
    }

    void wrongResultsAreFoundAndPlaced() {
        VERIFY_CONTAINS(firstFinding(written("unclamped segment-point closest")),
                        "Wrong past the end of a segment");
        VERIFY_CONTAINS(firstFinding(written("pushHalf circle-circle push")), "Wrong where the");
        VERIFY_CONTAINS(firstFinding(written("onlyAtTheEnd circle-circle time")), "goes through and ends clear");
        VERIFY_CONTAINS(firstFinding(written("straightBack circle-circle bounce")), "Wrong where the move");
        VERIFY_CONTAINS(firstFinding(written("distance circle-circle push")), "not a vector");
    }

    void anotherConventionIsOfferedAndThenPasses_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("offer");
        QTest::newRow("diameters") << "diameters circle-circle" << "if a circle is given by its diameter.";
        QTest::newRow("strict") << "strict circle-circle" << "if exact touching need not";
        QTest::newRow("both") << "centred rect-rect" << "by its centre and its size and exact touching";
        QTest::newRow("order") << "pointFirst rect-point" << "in the other order.";
        QTest::newRow("signed") << "signed circle-circle distance" << "a negative distance.";
    }

    void anotherConventionIsOfferedAndThenPasses() {
        QFETCH(QString, words);
        QFETCH(QString, offer);
        const Offer found = audited(written(words)).offer.value();
        VERIFY_CONTAINS(AuditReport::offer(found), offer);
        QCOMPARE(firstFinding(found.appliedTo(written(words))), "");
    }

    void itSaysHowTheArgumentsWereRead() {
        const auto told = [](const Code& code) { return AuditReport::calling(code, audited(code).calling); };
        QCOMPARE(told(written("objects circle-circle")),
                 "Called as objects(a, b), of which it reads a.x, b.x, a.y, b.y, a.radius, b.radius.");
        VERIFY_CONTAINS(told(written("oddNames circle-circle")), "also reads a.extent, b.extent, which");
        VERIFY_CONTAINS(told(written("tooFew circle-circle")), "Arguments that tooFew takes: 5. It is given 6.");
        QVERIFY(!audited(written("tooFew circle-circle")).offer);
    }

    void pythonIsAuditedToo() {
        NEEDS_PROGRAM("python");
        for (const char* words : {"tuples circle-circle", "by_key rect-point", "Ball.hits circle-circle"})
            QCOMPARE(firstFinding(inPython(words)), "");
        VERIFY_CONTAINS(firstFinding(inPython("divides circle-circle")), "Line 21: It throws ZeroDivisionError");
        QCOMPARE(std::get<Trouble>(auditCode(inPython("endless circle-circle"))).kind, Trouble::Kind::Timeout);
        QCOMPARE(std::get<Trouble>(auditCode(inPython("hoards circle-circle"))).kind, Trouble::Kind::Memory);
    }

    void pythonIsSteppedThrough() {
        NEEDS_PROGRAM("python");
        Sandbox sandbox(inPython("Ball.hits circle-circle"), true);
        sandbox.wait();
        sandbox.stepThrough({{{0, 0, 1}, {3, 4, 2}}});
        const std::vector<CodeStep> steps = sandbox.wait().steps;
        const auto apart = std::ranges::find(steps, "apart", &CodeStep::name);
        QVERIFY(apart != steps.end() && apart->line == 17 && apart->numbers == (Numbers{-3, -4}));
        QCOMPARE(steps.back().text, "False");
    }
};

const bool callingRegistered = registerSuite<CallingTest>();

} // namespace

} // namespace carom::test

#include "calling_test.moc"
