#include "core/files/exercise_file.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace carom::test {
namespace {

/// Version 1 with every field. Files like this must open for good: add to it, but never change it.
QByteArray everyField() {
    QFile file(CAROM_SOURCE "/tests/data/version1.carom");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ExerciseFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryFieldAndWritesItBack() {
        const auto [exercise, warnings] = parseExercise(everyField());
        QCOMPARE(exercise.settings, (Settings{{{0, 9.81}, 0.8}, "Café \"<b>\"", YAxis::Down}));
        QCOMPARE(exercise.shapes.at(1), (NamedShape{"s", Segment{{0, 4}, {8, 0}}, 0.5}));
        QCOMPARE(exercise.shapes.at(4).shape, Shape(Rect{{1, 2}, {3, 4}, 30}));
        QCOMPARE(exercise.shapes.at(6).shape, Shape(Ball{{2, 7}, 0.5, {1, 0}, 2}));
        QCOMPARE(exercise.view, (View{Box{{-1, -2}, {10, 11}}, {{"s", "c"}}, Method::Gjk, true}));
        QVERIFY(exercise.shapes[6].locked &&
                exercise.shapes[6].style == (ShapeStyle{ShapeStyle::Color::Green, true}));
        QVERIFY(exercise.code == (Code{"const f = () =>\n  true;", "f", {Argument::Triangle, Argument::Point}}));
        const Task task{"q",
                        Task::Kind::Code,
                        "Why?",
                        "t",
                        0.25,
                        {{"Yes", "hit"}},
                        {"Look"},
                        {},
                        {"// Here", "g", {Argument::Rect, Argument::Polygon}}};
        const Page page{"One",
                        "$t$ is {t}",
                        Arrangement{{{0, -1}, 0.5}, {{"p", Point{}}}},
                        {Box{{0, 0}, {1, 1}}},
                        2,
                        "t",
                        {{"/i", 2}},
                        true,
                        {"p.at"},
                        std::vector<std::string>{"ball"},
                        {{"p.at.x", 1, 2, 0.5}},
                        "t > 0",
                        {task}};
        QVERIFY(exercise.lesson == (Lesson{"All of it", {page}}));
        QVERIFY(exercise.work ==
                (Work{"Zoë", 0, Arrangement{}, {{"q", 1, {{"1; 2", {}, {}, true}}, {}, "// So far"}}}));
        QCOMPARE(warnings.size(), 2);
        QVERIFY(warnings[0].contains("shape 5 (“r”), field “colour”") && warnings[1].contains("author"));
        QCOMPARE(serialise(exercise), everyField());
    }

    void fillsInDefaultsAndIds() {
        const Exercise exercise =
            parseExercise(R"({"version": 1, "shapes": [{"type": "ball", "center": [0, 0], "radius": 1},)"
                          R"({"id": "ball1", "type": "point", "at": [0, 0]}]})")
                .exercise;
        QCOMPARE(exercise.settings, (Settings{{{0, 0}, 1}, "", YAxis::Up}));
        QCOMPARE(exercise.shapes.at(0), (NamedShape{"ball2", Ball{{0, 0}, 1, {0, 0}, 1}}));
    }

    void readsFilesAsPeopleSaveThem() {
        const QString clean = QString::fromUtf8(everyField());
        const auto changed = [&](const char* from, const char* to) {
            return QString(clean).replace(from, to).toUtf8();
        };
        const auto encoded = [&](QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(clean);
        };
        for (const QByteArray& variant :
             {encoded(QStringEncoder::Utf8), encoded(QStringEncoder::Utf16LE), encoded(QStringEncoder::Utf16BE),
              changed("\n", "\r\n"), changed("\"center\"", "\"CENTER\""), changed("\"circle\"", "\"Circle\""),
              changed("true}\n", "true,}, // the last, \"quoted\n"), changed("\"shapes\"", "/* ,] */ \"shapes\"")})
            QCOMPARE(parseExercise(variant).exercise, parseExercise(everyField()).exercise);
    }

    void aLongRingHasALineForEachVertex() {
        Exercise exercise{{}, {{"ring", regularPolygon({}, {1, 0}, 100)}}};
        const QList<QByteArray> before = serialise(exercise).split('\n');
        std::get<Polygon>(exercise.shapes[0].shape).points[40] = {7, 7};
        const QList<QByteArray> after = serialise(exercise).split('\n');
        QCOMPARE(after.size(), before.size());
        const auto [old, changed] = std::ranges::mismatch(before, after);
        QCOMPARE(changed->trimmed(), "[7, 7],");
        QVERIFY(std::equal(old + 1, before.end(), changed + 1));
    }

    void numbersSurviveBitForBit() {
        Random random(3);
        Polyline line;
        for (int i = 0; i < 2000; ++i)
            line.points.push_back(std::pow(10, random.between(-320, 9)) * random.point(-1, 1));
        const Exercise exercise{{}, {{"line", line}}};
        QCOMPARE(parseExercise(serialise(exercise)).exercise, exercise);
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& file, const char* message) {
            QTest::newRow(name) << file << message;
        };
        const auto with = [](const QByteArray& shapes) -> QByteArray {
            return R"({"version": 1, "shapes": [)" + shapes + "]}";
        };
        row("empty", " \n", "empty");
        row("syntax", "{\n  \"version\": 1\n  \"shapes\": []}", "line 3, column 10: not valid JSON");
        row("not an object", "[1]", "should be an object");
        row("no version", R"({"shapes": []})", "“version”: missing");
        row("newer", R"({"version": 3, "shapes": []})", "newer Carom");
        row("field twice", R"({"version": 1, "shapes": [], "shapes": []})",
            "line 1, column 37: the field “shapes” is given twice");
        row("nested", QByteArray(100000, '['), "nested");
        row("restitution", R"({"version": 1, "restitution": 1.5, "shapes": []})", "from 0 to 1");
        row("unknown type", with(R"({"type": "blob"})"), "shape 1, field “type”: unknown type “blob”");
        row("negative radius", with(R"({"id": "c", "type": "circle", "center": [0, 0], "radius": -1})"),
            "shape 1 (“c”), field “radius”: negative radius");
        row("repeated id", with(QByteArray(R"({"id": "a", "type": "point", "at": [0, 0]},)").repeated(2)),
            "shape 2 (“a”), field “id”: repeated id");
        row("text for a number", with(R"({"type": "point", "at": ["1", 0]})"), "should be a number, not \"1\"");
        row("no mass", with(R"({"type": "ball", "center": [0, 0], "radius": 1, "mass": 0})"),
            "“mass”: should be at least 1e-100");
        row("no points", with(R"({"type": "polygon", "points": []})"), "a list of points");
        row("too large", with(R"({"type": "point", "at": [2e9, 0]})"), "limit of 1e9");
        row("too many values", with("[" + QByteArray("0,").repeated(8'000'000) + "]"), "limit of 8000000 values");
        row("unknown colour", with(R"({"type": "point", "at": [0, 0], "style": {"color": "pink"}})"),
            "shape 1, field “color”: should be blue");
        row("too many shapes", with(QByteArray("0,").repeated(200001)), "limit of 200000");
        row("too many vertices",
            with(R"({"type": "polyline", "points": [)" + QByteArray("[0,0],").repeated(500001) + "]}"),
            "limit of 500000");
    }

    void refusals() {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const QString error = errorOf([&] { parseExercise(file); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void aFailedSaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("é.carom");
        const Exercise good = parseExercise(everyField()).exercise;
        saveExercise(good, path);
        QVERIFY(errorOf([&] { saveExercise({{}, {{"far", Point{{1e10, 0}}}}}, path); }).contains("not saved"));
        QVERIFY(
            errorOf([&] { saveExercise(good, folder.filePath("missing/a.carom")); }).contains("cannot be written"));
        QCOMPARE(loadExercise(path).exercise, good);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QVERIFY(errorOf([&] { loadExercise(folder.path()); }).contains("folder"));
    }
};

const bool exerciseFileRegistered = registerSuite<ExerciseFileTest>();

} // namespace
} // namespace carom::test

#include "exercise_file_test.moc"
