#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "widgets/definitions/definitions_panel.h"

#include <QClipboard>
#include <QLabel>

namespace carom::test {
namespace {

QStringList rowTexts(const Driver& user) {
    QStringList texts;
    for (const Definition& row : user.document.rows()) texts << qt(textOf(row));
    return texts;
}

QString spokenRow(const Driver& user, int row) {
    return user.find<RowList>().rows().index(row).data(Qt::AccessibleTextRole).toString();
}

/// At the first place that has the part.
void clickRow(Driver& user, int row, RowFace::Part part, QPoint further = {}) {
    const RowList& list = user.find<RowList>();
    const QRect area = list.visualRect(list.rows().index(row));
    const RowFace face = list.rows().face(*list.rows().rowOf(list.rows().index(row)));
    for (int y = 8; y < area.height(); y += 4) {
        for (int x = 40; x < area.width(); x += 4) {
            if (face.partAt(QPointF(x, y)) != part) continue;
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, area.topLeft() + QPoint(x, y) + further);
            return user.settle();
        }
    }
    QFAIL("The row has no such part");
}

class RowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedRowOpensIntoItsWorkingAndFollowsADrag() {
        Driver user(exerciseWith({}));
        for (const char* row : {"a = (100, 200)", "b = (400, 0)", "p = project(a, b)"}) user.type("formula", row);
        QCOMPARE(user.find("working").findChild<QLabel*>("title")->text(), "p = project(a, b)");
        QVERIFY(std::ranges::count(user.canvas.figure().strokes, Figure::Stroke::Style::Band,
                                   &Figure::Stroke::style) > 0);
        user.drag({100, 200}, {250, 150});
        VERIFY_CONTAINS(spokenRow(user, 2), "= (250, 0)");
        user.drag({125, 75}, {175, 175});
        QCOMPARE(user.document.rows()[0].tail, "(50, 100)");
        user.key(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(rowTexts(user).front(), "a = (100, 200)");
    }

    void eachToolWritesARow() {
        Driver user(exerciseWith({Segment{{0, 400}, {600, 400}}}));
        const auto use = [&](Qt::Key key, Qt::KeyboardModifiers modifiers, const Points& clicks) {
            user.key(key, modifiers);
            for (const Vec2 point : clicks) user.click(point);
        };
        use(Qt::Key_E, {}, {{100, 100}, {300, 100}});
        use(Qt::Key_O, {}, {{200, 300}, {500, 100}});
        use(Qt::Key_D, {}, {{200, 300}, {500, 400}});
        use(Qt::Key_W, {}, {{400, 200}, {500, 300}});
        use(Qt::Key_Q, {}, {{450, 250}, {550, 100}});
        use(Qt::Key_E, Qt::ShiftModifier, {{100, 100}, {200, 300}});
        use(Qt::Key_O, {}, {{480, 280}, {560, 100}});
        QCOMPARE(rowTexts(user),
                 (QStringList{"A = (100, 100)", "B = (300, 100)", "l = line(A, B)", "C = (200, 300)",
                              "Q = closest(l, C)", "s = distance(C, a)", "b = (100, 100)", "θ = angle(b, l)",
                              "m = ray(A, C - A)", "p = project(b, l)"}));
        use(Qt::Key_T, Qt::ShiftModifier, {{20, 350}});
        user.type("note", "s is {s}, at {theta} degrees");
        QCOMPARE(user.canvas.notes().at(0).text.text(), "s is 100, at 45 degrees");
    }

    void namesAreCompletedAndMistakesMended() {
        Driver user(withRows({"speed = 3"}, exerciseWith({})));
        auto& input = user.find<FormulaEdit>("formula");
        input.setFocus();
        QTest::keyClicks(&input, "v = pola");
        QCOMPARE(input.offers(), QStringList{"polar(r, degrees)"});
        QTest::keyClick(&input, Qt::Key_Tab);
        QTest::keyClicks(&input, "sped, 90)");
        QTest::keyClick(&input, Qt::Key_Return);
        user.settle();
        VERIFY_CONTAINS(spokenRow(user, 1), "Did you mean speed?");
        clickRow(user, 1, RowFace::Part::Offer);
        VERIFY_CONTAINS(spokenRow(user, 1), "v = polar(speed, 90) = (0, 3)");
    }

    void theListWorksByKeys() {
        Driver user(withRows({"a = (100, 200)", "b = 2 a", "k = 1"}, exerciseWith({})));
        user.key(Qt::Key_F, Qt::ControlModifier);
        user.key(Qt::Key_Up, {}, 3);
        user.key(Qt::Key_Return);
        user.type("rowEditor", "u = (50, 60)");
        user.key(Qt::Key_Down, Qt::AltModifier);
        user.key(Qt::Key_Space);
        QCOMPARE(rowTexts(user), (QStringList{"b = 2 u", "u = (50, 60)", "k = 1"}));
        QVERIFY(user.document.rows()[1].style.hidden);
        user.key(Qt::Key_Delete);
        VERIFY_CONTAINS(spokenRow(user, 0), "There is no “u”");
        user.key(Qt::Key_Z, Qt::ControlModifier, 4);
        QVERIFY(user.document.undoStack().isClean());
    }

    void theBallAndItsPathFollowASlider() {
        Driver user(corridor());
        for (const char* row : {"aim = 90", "c.velocity = polar(100, aim)", "T = c.center + c.velocity"})
            user.type("formula", row);
        RowEdits(user.workbench.sheet()).change(2, {}, [](Definition& row) { row.trace = true; });
        clickRow(user, 0, RowFace::Part::Slider, {-4, 0});
        QCOMPARE(std::get<Ball>(user.shape("c")).velocity, (Vec2{100, 0}));
        QVERIFY(!user.canvas.forecastPaths().empty());
        const int steps = user.document.undoStack().index();
        user.playback.setClocked(false);
        user.workbench.sheet().animate(0);
        for (int i = 0; i < 10; ++i) user.workbench.sheet().elapse(0.5);
        QCOMPARE(std::get<Ball>(user.shape("c")).velocity, (Vec2{-100, 0}));
        QCOMPARE(user.document.undoStack().index(), steps + 1);
        QCOMPARE(user.workbench.sheet().traces().at("T").size(), 12U);
    }

    void aClaimsCounterexampleIsOneClickAway() {
        Driver user(withRows({"a = (3, 0)", "b = (0, 4)", "|a + b|^2 = |a|^2 + |b|^2"}, exerciseWith({})));
        user.workbench.sheet().tryClaims();
        VERIFY_CONTAINS(spokenRow(user, 2), "Holds here, but not always");
        clickRow(user, 2, RowFace::Part::Offer);
        VERIFY_CONTAINS(spokenRow(user, 2), "Does not hold here");
    }

    void aFieldKeepsItsFormulaAndItsExactValue() {
        Driver user;
        user.click({260, 150});
        user.type("radius", "100/3");
        QCOMPARE(discOf(user.shape("circle"))->radius, 100.0 / 3);
        QCOMPARE(user.find<QLineEdit>("radius").text(), "100/3");
        user.key(Qt::Key_X);
        user.menu("copyText");
        // |C − Q| = √(28² + 56²).
        for (const char* part : {"100 / 3", "47 / 100", "28√5"})
            VERIFY_CONTAINS(QApplication::clipboard()->text(), part);
        user.type("radius", "30");
        QVERIFY(user.document.rows().empty());
    }

    void aTaskKeepsItsRowsAndTheirAnswerToItself() {
        Page page{.tools = std::vector<std::string>(), .tasks = {{.id = "length", .answer = "s"}}};
        page.definitions = withRows({"a = (30, 40)", "s = |a|", "twice = 2 s"}).definitions;
        Exercise exercise = exerciseWith({});
        exercise.lesson = Lesson{.pages = {page}};
        exercise.work = Work{"Ada"};
        Driver user(exercise);
        QVERIFY(!user.window.findChild<QLineEdit*>("formula")->isVisible());
        QVERIFY(spokenRow(user, 1).endsWith('?') && spokenRow(user, 2).endsWith('?'));
        QVERIFY(!RowEdits(user.workbench.sheet()).enter("t = |a|"));
        user.window.taker().submit("50");
        VERIFY_CONTAINS(spokenRow(user, 2), "= 100");
    }
};

const bool rowsRegistered = registerSuite<RowsTest>();

} // namespace
} // namespace carom::test

#include "rows_test.moc"
