#include "core/reports/audit_report.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

constexpr Signature points{Argument::Point, Argument::Point};

/// What comes of loading the code and calling f(1, 2, 3, 4): the verdict or the trouble, and then what it printed.
QString outcomeOf(const QString& source) {
    Sandbox sandbox({source.toStdString(), "f", points});
    Sandbox::Reply reply = sandbox.wait();
    const QStringList atLoad = reply.printed;
    if (reply.answers.empty()) {
        sandbox.send(std::vector<Case>(1, Case{{{1, 2}, {3, 4}}}));
        reply = sandbox.wait();
        reply.printed = atLoad + reply.printed;
    }
    const auto* trouble = std::get_if<Trouble>(&reply.answers.at(0));
    const QString answer = trouble                            ? AuditReport::trouble(*trouble)
                           : std::get<bool>(reply.answers[0]) ? "true"
                                                              : "false";
    return (QStringList{answer} + reply.printed).join('|');
}

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outcomes_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* source, const char* outcome) {
            QTest::newRow(name) << source << outcome;
        };
        row("an endless loop", "function f() { for (;;) try { for (;;); } catch (e) {} }",
            "no answer in 5 seconds");
        row("one as it loads", "while (true);", "no answer in 5 seconds");
        row("recursion", "function f() {\n return !f(); }", "It calls itself without end");
        row("allocation", "function f() { const all = []; for (;;) all.push(new Float64Array(1e6).fill(1)); }",
            "MB of memory");
        row("one long string", "function f() { let s = 'x'; for (;;) s = (s + s).toUpperCase(); }", "MB of memory");
        row("an exception", "function f() {\n\n return dx > 0; }",
            "Line 3: It throws ReferenceError: dx is not defined");
        row("one within a helper", "function f() {\n return createVector().reflect(); }",
            "Line 2: It throws TypeError");
        row("a thrown text", "function f() { throw 'oops'; }", "It throws oops");
        row("one as it loads, too", "let a;\nthrow 'early';", "early");
        row("a syntax error", "function f() {\n return 1 +* 2;\n}", "Line 2: SyntaxError");
        row("a missing brace", "function f() {\n return true;", "Line 2: SyntaxError");
        row("no return", "function f() {}", "It returns undefined, not true or false. Is a “return” missing?");
        row("a number", "const f = () => 1;", "It returns 1, not true or false");
        row("a text", "const f = () => 'true';", "It returns \"true\", not");
        row("an object", "const f = () => ({x: 1});", "It returns {\"x\":1}, not");
        row("a class field", "class Ball { r = 5; }\nconst f = () => new Ball().r === 5;", "true");
        row("objects for numbers", "const f = (a, b) => a.x === 1 && b.y === 4;", "true");
        row("an exception in setup", "function f() {}\nfunction setup() { ball.x = 1; }",
            "Line 2: ReferenceError: ball");
        row("Processing", "boolean f(float x) {\n  return x > 0;\n}", "This looks like Processing");
        row("GDScript", "extends Node2D\nfunc f(a, b):\n\treturn a == b", "This looks like GDScript");
        row("C++", "#include <cmath>\nbool f(double x) { return x > 0; }", "This looks like C++");
        row("Python", "def f(a, b):\n    return a == b", "a file whose name ends in .py");
        row("an add-on to p5",
            "p5.prototype.f = function () { 'use strict'; return this.dist(...arguments) > 2; };", "true");
        row("newer arrays",
            "const f = (...n) => print(n.at(-1), n.flatMap((v) => [v, [v]]).flat().length) || true;", "true|4 8");
        row("no such function", "function g() {}", "no function named “f”");
        row("printing", "print('once'); function f(a, b, c, d) { console.log('at', a, [b]); return true; }",
            "true|once|at 1 [2]");
        row("no way out",
            "const f = () => ['require', 'XMLHttpRequest', 'fetch', 'Qt', 'process', 'WebSocket'].every((n) => !(n "
            "in window)) || print('open');",
            "true");
        row("a whole sketch",
            "let slack, line; const ball = createVector(1, 2);\nasync function setup() { createCanvas(600, "
            "400).parent('x'); await loadImage('a.png');"
            "createSlider(0, 1).position(1, 2); slack = width / 200; }\nfunction draw() { for (;;); }\n"
            "export function f(a, b, c, d) { fill(color(255, 0, 0)); ellipseMode(CENTER); ellipse(mouseX, mouseY, "
            "9); "
            "return c === slack; }",
            "true");
        row("p5’s mathematics",
            "function f() { const v = createVector(3, 4); angleMode(DEGREES); print(dist(0, 0, 3, 4), constrain(7, "
            "0, 5), map(5, 0, 10, 2, 4), sq(3), max([1, 8]),"
            "v.copy().sub(1, 1).mult(2).array(), v.dot(v), v.cross(createVector(1, 0)).z, p5.Vector.add(v, "
            "v).mag(), v.x, createVector().normalize().x,"
            "round(createVector(1, 0).angleBetween(createVector(0, -1))), round(sin(30), 9)); return false; }",
            "false|5 5 3 9 8 [4,6,0] 25 -4 10 3 0 -90 0.5");
    }

    void outcomes() {
        QFETCH(QString, source);
        QFETCH(QString, outcome);
        const QString found = outcomeOf(source);
        VERIFY_CONTAINS(found, outcome);
    }

    void endlessPrintingIsCutShort() {
        QVERIFY(outcomeOf("function f() { for (let i = 0; i < 1e4; ++i) print('x'.repeat(1e3)); return true; }")
                    .size() < 20'000);
    }

    void aLoopInRareCasesIsGivenItsCase() {
        const Audit audit = std::get<CodeAudit>(
            auditCode({"function f(a, b, c, d) { while (a > 1000); return a === c && b === d; }", "f", points}));
        QCOMPARE(audit.findings.at(0).trouble->kind, Trouble::Kind::Timeout);
        QVERIFY(audit.wrong == 1 && audit.findings[0].example[0][0] > 1000);
    }

    void anAuditCanBeCancelledInTheMiddleOfALoop() {
        int calls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, auditCode({"for (;;);", "f", points}, {}, Meter([&](double) {
                                                          if (++calls == 3) throw Cancelled();
                                                      })));
    }
};

const bool sandboxRegistered = registerSuite<SandboxTest>();

} // namespace

} // namespace carom::test

#include "sandbox_test.moc"
