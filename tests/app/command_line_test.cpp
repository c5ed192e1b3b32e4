#include "core/files/exercise_file.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace carom::test {
namespace {

struct Result {
    int status = 0;
    QString output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void write(const QString& name, const QByteArray& shapes) const {
        saveBytes(R"({"version": 1, "shapes": [)" + shapes + "]}", m_folder.filePath(name));
    }

    QByteArray read(const QString& name) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    Result run(const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(CAROM_PROGRAM, arguments.split(' '));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

private Q_SLOTS:
    void initTestCase() {
        write("scene.carom",
              "{\"id\": \"line\", \"type\": \"segment\", \"from\": [0, 0], \"to\": [10, 0]},"
              "{\"id\": \"<ball&>\", \"type\": \"ball\", \"center\": [2, 5], \"radius\": 1, \"velocity\": [6, -8]},"
              "{\"id\": \"chain\", \"type\": \"polyline\", \"points\": [[0, 20], [1, 21], [2, 20]]}");
        write("jam.carom",
              "{\"type\": \"rect\", \"corner\": [0, 0], \"size\": [2, 9]},"
              "{\"id\": \"jammed\", \"type\": \"ball\", \"center\": [1, 4], \"radius\": 1, \"velocity\": [1, 0]}");
        write("odd.carom", R"({"type": "point", "at": [0, 0], "colour": "red"})");
        saveBytes("<svg><circle r='1'/><text id='label'/></svg>", m_folder.filePath("drawing.svg"));
        saveBytes("0;0\n1,5;0\n0;x", m_folder.filePath("slip.csv"));
        saveBytes("const same = (a, b, c, d) => a === c && b === d;\nconst never = () => false;",
                  m_folder.filePath("points.js"));
        saveBytes("def same(a, b):\n    return a == b\n", m_folder.filePath("points.py"));
        saveBytes("const strict = (a, b) => dist(a.x, a.y, b.x, b.y) < a.r + b.r;", m_folder.filePath("strict.js"));
        saveBytes("let x = 0;\nfunction setup() {}", m_folder.filePath("first.js"));
        saveBytes("function draw() {\n line(50, 0, 50, 99);\n circle(x += 20, 50, 4);\n}",
                  m_folder.filePath("second.js"));
        saveBytes("void setup() {\n size(400, 300);\n}", m_folder.filePath("game.pde"));
        saveBytes("x,y\n2,10\n2,6\n2,2\n2,-2\n2,-6\n2,-10\n", m_folder.filePath("log.csv"));
        write("bad.carom", R"({"type": "blob"})");
    }

    void evalGivesValuesExactFormsAndCauses() {
        const QJsonDocument found = run("eval scene.carom closest(line,(1/3,4)) cos(40) --json").json();
        QCOMPARE(found[0]["value"], (QJsonArray{1.0 / 3, 0}));
        QCOMPARE(found[0]["exact"], (QJsonArray{"1/3", "0"}));
        QVERIFY(!found[0]["steps"].toArray().isEmpty() && found[1]["exact"].isNull());
        const Result parallel = run("eval scene.carom intersect(line,line((0,1),(1,1)))");
        QVERIFY(parallel.status == 1 && parallel.errors.contains("parallel"));
        QCOMPARE(run("explain scene.carom --impact 1 --exact --json").json()["steps"].toArray().last()["exact"],
                 "1/2");
    }

    void aPythonFileIsAudited() {
        NEEDS_PROGRAM("python");
        const Result audit = run("audit points.py --function same --as point-point --cases 500");
        QVERIFY(audit.status == 0 && audit.output.contains("Called as same(a, b)"));
    }

    void namesInAnyScriptGoInAndComeOutAsUtf8() {
        write("élève-Ω-学生.carom", R"({"id": "δ", "type": "point", "at": [0, 0]})");
        QCOMPARE(run("check élève-Ω-学生.carom").output, "élève-Ω-学生.carom: valid. Shapes: 1\n");
        QCOMPARE(run("query élève-Ω-学生.carom δ δ").status, 0);
    }

    void theManPageAndTheManualNameEveryOption() {
        const QString man =
            QString::fromUtf8(readBytes(CAROM_SOURCE "/resources/packaging/linux/carom.1")).remove('\\');
        const QString manual = QString::fromUtf8(readBytes(CAROM_SOURCE "/docs/command-line.md"));
        int commands = 0;
        for (const auto& command : QRegularExpression("carom ([a-z]+) ").globalMatch(run("--help").output)) {
            const QString entry = man.section(".B " + command.captured(), 1).section(".B carom", 0, 0);
            const QString chapter = manual.section("## `" + command.captured(), 1).section("\n## ", 0, 0);
            for (const auto& option :
                 QRegularExpression("--[a-z-]+").globalMatch(run(command.captured(1) + " --help").output)) {
                QVERIFY2(entry.contains(option.captured()), qPrintable(command.captured() + option.captured()));
                QVERIFY2(chapter.contains(option.captured() == "--output" ? "-o " : option.captured()),
                         qPrintable(command.captured() + option.captured()));
            }
            ++commands;
        }
        QCOMPARE(commands, 13);
    }

    void statusAndMessage_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("errors");
        const auto row = [](const char* arguments, int status, const char* output, const char* errors) {
            QTest::newRow(arguments) << arguments << status << output << errors;
        };
        row("audit points.js --function same --as point-point --json", 0, R"("counterexample": null)", "");
        row("audit points.js --function never --as point-circle", 1,
            "Misses the first shape lying inside the second", "");
        row("audit points.js --function other --as point-point", 1, "", "no function named “other”");
        row("audit points.js --function same --as blob", 2, "", "--as takes two of");
        row("audit strict.js --function strict --as circle-circle", 1, "add --touching either", "");
        row("audit strict.js --call strict(b,a) --as circle-circle --touching either", 0, "No wrong answer", "");
        row("audit strict.js --function strict --as circle-circle --returns speed", 2, "", "--returns takes");
        row("judge first.js second.js -o fault.carom", 1,
            "Frame 3: Tunnelled. circle1 (second.js, line 3) went through line1", "");
        row("judge first.js second.js --allow tunnelled --frames 9", 0, "Nothing wrong in 9 frames and 0 bounces",
            "");
        row("judge first.js second.js --strict line9", 2, "", "no shape named “line9”");
        row("judge second.js --json", 1, R"("frame": 1, "kind": "error")", "");
        row("judge game.pde", 1, "", "This looks like Processing");
        row("judge log.csv --scene scene.carom --json", 1,
            R"("frame": 4, "kind": "tunnelled", "ball": "<ball&>", "other": "line")", "");
        row("judge log.csv", 2, "", "--scene");
        row("cases --as line-poly -o cases.csv", 0, "", "");
        row("convert drawing.svg -o drawing.carom", 0, "drawing.carom: 1",
            "drawing.svg: Text was skipped: 1 (“label”)");
        row("convert slip.csv -o slip.carom", 1, "", "slip.csv: line 3: y should be a number");
        row("convert scene.carom -o other.carom", 1, "", "imports only");
        row("convert drawing.svg -o drawing.svg", 2, "", "ends in .carom");
        row("--version", 0, "carom 0.", "");
        row("--help", 0, "carom simulate", "");
        row("render --help", 0, "--at T", "");
        row("check scene.carom", 0, "valid", "");
        row("check odd.carom", 0, "valid", "colour");
        row("check bad.carom scene.carom", 1, "scene.carom: valid", "unknown");
        row("check missing.carom", 1, "", "missing.carom");
        row("query scene.carom line <ball&>", 0, "miss, distance 4", "");
        row("query scene.carom line", 2, "", "pairs");
        row("query scene.carom line nothing", 1, "", "no shape “nothing”");
        row("query scene.carom line chain --method sat", 1, "", "convex");
        row("query scene.carom line chain --method best", 2, "", "no method");
        row("explain scene.carom line <ball&>", 0, "t = (w · d) / (d · d) = (2 × 10 + 5 × 0)", "");
        row("explain scene.carom line <ball&> --latex", 0, "$<$ball\\&", "");
        row("explain scene.carom --impact 2", 1, "", "never comes");
        row("explain scene.carom --impact 0", 2, "", "whole number");
        row("cast scene.carom <ball&> --by=0,-8", 0, "line, edge 1: hit at t = 0.5", "");
        row("cast scene.carom <ball&> --by=6,-8 --slide --json", 0, R"("moved": [6, -4])", "");
        row("cast scene.carom <ball&> --by=0,-8 --against chain --json", 0, R"("other": null)", "");
        row("cast scene.carom <ball&> --by=0,-12 --exact", 0, "t = 1 / 3", "");
        row("cast scene.carom <ball&> --by=1,5,2", 2, "", "two numbers");
        row("cast scene.carom line --by=1,1 --against line", 2, "", "itself");
        row("simulate scene.carom --until 1 --impacts", 0, "At 0.5 s", "");
        row("simulate scene.carom --until nan", 2, "", "seconds");
        row("simulate scene.carom", 2, "", "--until");
        row("simulate jam.carom --until 1", 3, "Time: 0 s", "jammed");
        row("render jam.carom --at 1 -o jam.png", 3, "", "jammed");
        row("render scene.carom -o out.gif", 2, "", ".png");
        row("render scene.carom -o nowhere/out.png", 1, "", "nowhere/out.png");
        row("frobnicate", 2, "", "no command");
#ifndef Q_OS_WIN
        row("scene.carom", 1, "", "no display");
#endif
    }
    void statusAndMessage() {
        QFETCH(QString, arguments);
        QFETCH(QString, output);
        QFETCH(QString, errors);
        const Result result = run(arguments);
        QTEST(result.status, "status");
        QVERIFY2(output.isEmpty() ? result.output.isEmpty() : result.output.contains(output),
                 qPrintable(result.output));
        QVERIFY2(errors.isEmpty() ? result.errors.isEmpty() : result.errors.contains(errors),
                 qPrintable(result.errors));
    }

    void queryWritesEveryField() {
        const QJsonArray pairs = run("query scene.carom line <ball&> <ball&> line --json").json().array();
        const QJsonObject expected{{"a", "line"},
                                   {"b", "<ball&>"},
                                   {"hit", false},
                                   {"distance", 4},
                                   {"pointA", QJsonArray{2, 0}},
                                   {"pointB", QJsonArray{2, 4}},
                                   {"normal", QJsonArray{0, 1}},
                                   {"depth", 0}};
        QCOMPARE(pairs[0].toObject(), expected);
        QCOMPARE(pairs[1]["normal"], QJsonValue(QJsonArray{0, -1}));
    }

    void simulateAndExplainAgreeOnAnImpact() {
        const QJsonDocument result = run("simulate scene.carom --until 1 --impacts --json").json();
        QCOMPARE(result["energy"]["end"].toDouble(), 50);
        QCOMPARE(result["balls"][0]["center"], QJsonValue(QJsonArray{8, 5}));
        const QJsonObject impact{{"time", 0.5},
                                 {"ball", "<ball&>"},
                                 {"other", "line"},
                                 {"point", QJsonArray{5, 0}},
                                 {"normal", QJsonArray{0, 1}}};
        QCOMPARE(result["impacts"][0].toObject(), impact);
        QJsonObject values;
        const QJsonArray steps = run("explain scene.carom --impact 1 --json").json()["steps"].toArray();
        for (const auto& step : steps) values[step.toObject()["name"].toString()] = step.toObject()["value"];
        QVERIFY(values["N"] == impact["normal"] && values["P"] == impact["point"] && values["t"] == impact["time"]);
    }

    void renderWritesEachFormat() {
        for (const char* arguments :
             {"-o a.png --at 0.7", "-o a.svg --explain line <ball&>", "-o a.pdf --impact 1"})
            QCOMPARE(run(QString("render scene.carom ") + arguments).status, 0);
        QCOMPARE(QImage(m_folder.filePath("a.png")).size(), QSize(1800, 1400));
        QVERIFY(read("a.pdf").startsWith("%PDF"));
        QXmlStreamReader svg(read("a.svg"));
        QString text;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::Characters) text += svg.text();
        QVERIFY(!svg.hasError() && text.contains("line and <ball&>") && !read("a.svg").contains("<image"));
    }

    void theTextOfAPdfCanBeCopied() {
        NEEDS_PROGRAM("pdftotext");
        QCOMPARE(run("render scene.carom -o steps.pdf --explain line <ball&>").status, 0);
        QProcess reader;
        reader.start("pdftotext", {"-layout", m_folder.filePath("steps.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = QString::fromUtf8(reader.readAllStandardOutput()).remove(' ');
        VERIFY_CONTAINS(text, "gap=dist−r=5−1=4");
        VERIFY_CONTAINS(text, "Q=A+td=(");
        VERIFY_CONTAINS(text, "10,");
    }

    void aControlCharacterInAnIdLeavesTheSvgWellFormed() {
        write("bell.carom", "{\"id\": \"a\\u0007\", \"type\": \"point\", \"at\": [0, 0]},"
                            "{\"id\": \"b\", \"type\": \"point\", \"at\": [1, 0]}");
        QCOMPARE(run("render bell.carom -o bell.svg --explain a\a b").status, 0);
        QXmlStreamReader svg(read("bell.svg"));
        while (!svg.atEnd()) svg.readNext();
        QCOMPARE(svg.error(), QXmlStreamReader::NoError);
    }
};

const bool commandLineRegistered = registerSuite<CommandLineTest>();

} // namespace
} // namespace carom::test

#include "command_line_test.moc"
