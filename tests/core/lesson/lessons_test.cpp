#include "core/exercise/values.h"
#include "core/files/exercise_file.h"
#include "core/lesson/grading.h"
#include "core/lesson/marking.h"
#include "core/lesson/variants.h"
#include "core/reports/wording.h"
#include "core/simulation/overlaps.h"
#include "tests/core/lesson/worked_answers.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <set>

namespace carom::test {
namespace {

const QString folder = CAROM_SOURCE "/resources/lessons";

Exercise lessonNamed(const QString& name) {
    return loadExercise(QDir(folder).entryInfoList({"[0-9][0-9]-" + name + ".carom"}).at(0).filePath()).exercise;
}

const Page& pageWith(const Exercise& exercise, const std::string& task) {
    return *std::ranges::find_if(exercise.lesson->pages,
                                 [&](const Page& page) { return page.task && page.task->id == task; });
}

std::string typed(const Value& value, int digits) {
    const auto* vector = std::get_if<Vec2>(&value);
    return vector ? formatNumber(vector->x, {digits}) + "; " + formatNumber(vector->y, {digits})
                  : formatNumber(asNumber(value), {digits});
}

/// Tries round values within the page's view for whatever is not locked, as a learner with a mouse could.
bool goalCanBeMet(const Exercise& start, const Page& page) {
    const Box view = page.view.area.value();
    const double grid = std::pow(10, std::round(std::log10(view.size().x)) - 2);
    Random random(1);
    for (int attempt = 0; attempt < 60'000; ++attempt) {
        Exercise scene = start;
        for (NamedShape& shape : scene.shapes) {
            for (const auto& [path, number] : valuesOf(shape)) {
                if (std::ranges::any_of(page.locked, [&](const std::string& lock) { return covers(lock, path); }))
                    continue;
                const double value = path.ends_with('x') ? random.between(view.low.x, view.high.x)
                                                         : random.between(view.low.y, view.high.y);
                *number = grid * std::round(value / grid);
            }
        }
        if (markAnswer(*page.task, Quantities(scene, page), "").right) return true;
    }
    return false;
}

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTaskIsSolvedOverManySeeds_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(folder).entryInfoList({"*.carom"});
        QVERIFY(files.size() >= 24);
        for (const QFileInfo& file : files) QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void everyTaskIsSolvedOverManySeeds() {
        QFETCH(QString, path);
        const auto [exercise, warnings] = loadExercise(path);
        QCOMPARE(warnings + Wording::lessonProblems(exercise), QStringList());
        QVERIFY(parseExercise(serialise(exercise)).exercise == exercise);
        std::vector<Task::Kind> kinds;
        for (const Page& page : exercise.lesson->pages) {
            if (!page.task) continue;
            const Task& task = *page.task;
            kinds.push_back(task.kind);
            QVERIFY(!task.hints.empty());
            // These are solved in the audit's tests.
            if (task.kind == Task::Kind::Code) continue;
            if (task.kind == Task::Kind::Goal) {
                QVERIFY2(!markAnswer(task, Quantities(sceneOfPage(exercise, page), page), "").right,
                         task.id.c_str());
                QVERIFY2(goalCanBeMet(sceneOfPage(exercise, page), page), task.id.c_str());
                continue;
            }
            const QString name = QFileInfo(path).baseName().section('-', 1) + ' ' + QString::fromStdString(task.id);
            QVERIFY2(
                std::ranges::any_of(
                    workedAnswers, [&](const WorkedAnswer& worked) { return name == worked.task && !worked.slip; }),
                qPrintable(name + " has no worked answer"));
            // On other variants, this shows only that marking accepts a rounded answer and refuses a far one.
            std::set<std::string> answers;
            for (int seed = 0; seed < 30; ++seed) {
                const Quantities quantities(variantOf(exercise, page, seed == 0 ? "" : std::to_string(seed)), page);
                const Value right = rightAnswer(task, quantities);
                answers.insert(typed(right, 4));
                QVERIFY2(markAnswer(task, quantities, typed(right, 4)).right, task.id.c_str());
                const double off = 1 + 2 * toleranceOf(task, quantities);
                const auto* vector = std::get_if<Vec2>(&right);
                QVERIFY(
                    !markAnswer(task, quantities,
                                typed(vector ? Value(*vector + Vec2{0, off}) : Value(asNumber(right) + off), 12))
                         .right);
            }
            QVERIFY2(page.ranges.empty() || answers.size() > 1, task.id.c_str());
        }
        QVERIFY(kinds.size() >= 2 &&
                std::ranges::count(kinds, Task::Kind::Number) + std::ranges::count(kinds, Task::Kind::Choice) >= 1);
    }

    void answersAreThoseWorkedOutIndependently_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("slip");
        for (const auto& [task, answer, slip] : workedAnswers)
            QTest::addRow("%s %s", task, answer) << answer << (slip ? static_cast<int>(*slip) : -1);
    }
    void answersAreThoseWorkedOutIndependently() {
        QFETCH(QString, answer);
        QFETCH(int, slip);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        const Exercise exercise = lessonNamed(words[0]);
        const Page& page = pageWith(exercise, words[1].toStdString());
        const Marking marking =
            markAnswer(*page.task, Quantities(sceneOfPage(exercise, page), page), answer.toStdString());
        QCOMPARE(marking.right, slip < 0);
        QCOMPARE(marking.slip ? static_cast<int>(*marking.slip) : -1, slip);
        QCOMPARE(marking.marks.empty(), slip < 0);
    }

    void aMistypedNameInTheTextIsReported_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("problems");
        for (const char* text : {"{disc.raduis}", "{2 disc.raduis + 1}", "[[wal]]", "[[wal|the wall]]", "{dpeth}",
                                 "`a` {z} `b`", "- item\n\n    {z}", "``` a ``` {z}"})
            QTest::newRow(text) << text << 1;
        for (const char* text :
             {"{disc.radius} [[disc|it]] {t} {depth} {Q.x}", "`if (a) {z}`", "``a ` {z}``", "\\{z}",
              "```\n{z}\n\n[[z]]\n```", "Code:\n\n    {z}", "{1, 2, 3; …}", "| [[disc\\|it]] |"})
            QTest::newRow(text) << text << 0;
    }

    void aMistypedNameInTheTextIsReported() {
        QFETCH(QString, text);
        QFETCH(int, problems);
        const Exercise exercise{.shapes = {{"line", Segment{{0, 0}, {2, 0}}}, {"disc", Circle{{1, 3}, 1}}}};
        QCOMPARE(
            std::ssize(problemsOf(exercise, {.text = text.toStdString(), .view = {.pair = {{"line", "disc"}}}})),
            problems);
    }

    void noVariantIsDegenerate() {
        Exercise exercise{.shapes = {{"line", Segment{{0, 0}, {2, 0}}}, {"disc", Circle{{1, 3}, 1}}}};
        Page page{.view = {.pair = {{"line", "disc"}}},
                  .ranges = {{"line.to.x", -1, 2}, {"disc.radius", -1, 1}},
                  .task = Task{.answer = "t"}};
        for (int seed = 1; seed < 100; ++seed) {
            const Exercise variant = variantOf(exercise, page, std::to_string(seed));
            QVERIFY(std::get<Segment>(variant.shapes[0].shape).to.x != 0 &&
                    std::get<Circle>(variant.shapes[1].shape).radius == 1);
        }
        page.require = "t > 5";
        QCOMPARE(problemsOf(exercise, page).size(), 1U);
    }

    /// Pinned from this code. Students' saved work is checked against their variant, so the draw must never change.
    void aNamesVariantIsPinned() {
        const Exercise exercise{.shapes = {{"p", Point{}}}};
        const Page page{.title = "Page", .ranges = {{"p.at.x", 0, 1000}, {"p.at.y", 0, 1, 0.001}}};
        const Vec2 at = std::get<Point>(variantOf(exercise, page, seedOf({"Ada Lovelace"})).shapes[0].shape).at;
        VERIFY_NEAR(at, {397, 0.538}, 0);
        QVERIFY(variantOf(exercise, page, seedOf({"ada lovelace"}), 0) == variantOf(exercise, page, "adalovelace"));
    }

    void theGalleryOpensClean() {
        const QFileInfoList files = QDir(folder + "/../gallery").entryInfoList({"*.carom"});
        QCOMPARE(files.size(), 11);
        for (const QFileInfo& file : files) {
            const auto [exercise, warnings] = loadExercise(file.filePath());
            QVERIFY2(warnings.isEmpty() && std::ranges::count(startsOverlapping(sceneOf(exercise)), true) == 0,
                     qPrintable(file.fileName()));
        }
    }
};

const bool lessonsRegistered = registerSuite<LessonsTest>();

} // namespace
} // namespace carom::test

#include "lessons_test.moc"
