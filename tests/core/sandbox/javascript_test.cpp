#include "core/files/json_text.h"
#include "core/sandbox/runner.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

constexpr auto p5Prelude = R"(
const V = createVector, P = p5.Vector, D = () => angleMode(DEGREES);
let a, b, n, t;
const show = (v) => v instanceof P ? show([v.x, v.y, v.z]) : Array.isArray(v) ? `[${v.map(show).join()}]`
  : typeof v === 'number' ? String(+v.toFixed(9) + 0) : String(v);
function tried(run) { angleMode(RADIANS); try { return show(run()); } catch (error) { return 'throws'; } }
)";

void addRowsOf(const QString& file) {
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("result");
    int line = 0;
    for (const QString& row : QString::fromUtf8(readBytes(CAROM_SOURCE "/tests/data/" + file)).split('\n'))
        if (++line > 1 && !row.isEmpty())
            QTest::addRow("line %d", line) << row.section('\t', 0, -2) << row.section('\t', -1);
}

/// What it prints, or else its trouble.
QString outputOf(Runner& runner, const QString& source, bool traced) {
    runner.ask({json::Object()
                    .add("do", "load")
                    .add("source", source.toStdString())
                    .add("seed", 1.0)
                    .add("traced", traced)
                    .oneLine()});
    const Runner::Reply& reply = runner.wait();
    const auto trouble = troubleIn(reply.answers.at(0));
    return trouble ? qt(trouble->detail) : reply.printed.join('\n');
}

class JavascriptTest : public QObject {
    Q_OBJECT

    Runner m_runner;

private Q_SLOTS:
    void asInNode_data() { addRowsOf("javascript.tsv"); }
    void asInNode() {
        QFETCH(QString, code);
        QFETCH(QString, result);
        for (const bool traced : {false, true})
            QCOMPARE(
                outputOf(m_runner,
                         "Promise.resolve((function () {" + code + "})()).then((v) => print(JSON.stringify(v)));",
                         traced),
                result);
    }

    void asInP5_data() { addRowsOf("p5.tsv"); }
    void asInP5() {
        QFETCH(QString, code);
        QFETCH(QString, result);
        QCOMPARE(
            outputOf(m_runner, "(() => {" + QString(p5Prelude) + "print(tried(() => (" + code + ")));})();", false),
            result);
    }

    void whatIsNotSupportedIsNamed() {
        for (const auto& [source, name] :
             {std::pair("1n", "BigInt"), {"createCanvas(9, 9, WEBGL)", "WEBGL"}, {"import('a')", "import()"}}) {
            Runner runner;
            VERIFY_CONTAINS(outputOf(runner, source, false), name);
        }
    }

    void weakMapsOutliveTheirKeys() {
        QCOMPARE(outputOf(m_runner,
                          "{ const seen = new WeakMap(), kept = {}; seen.set(kept, 7); for (let i = 0; i < 3000; "
                          "++i) seen.set({junk: Array(500).fill(i)}, i); print(seen.get(kept)); }",
                          false),
                 "7");
    }
};

const bool javascriptRegistered = registerSuite<JavascriptTest>();

} // namespace

} // namespace carom::test

#include "javascript_test.moc"
