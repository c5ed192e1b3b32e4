#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "widgets/lesson/lesson_text.h"
#include "widgets/lesson/term_view.h"

#include <QListWidget>
#include <QSlider>

namespace carom::test {
namespace {

void take(Driver& user, const QString& lesson, std::size_t page) {
    user.window.files().open(lessonPaths().filter(QRegularExpression("/\\d+-" + lesson + "\\.")).at(0));
    user.window.file().goTo(page);
    user.settle();
}

/// Of the last task that is showing.
template <class Widget>
Widget& latest(Driver& user, const QString& name) {
    QList<Widget*> all = user.window.findChildren<Widget*>(name);
    all.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    if (all.isEmpty()) throw std::runtime_error("No visible widget " + name.toStdString());
    return *all.back();
}

void answerWith(Driver& user, const QStringList& parts) {
    const QStringList names = parts.size() == 1 ? QStringList{"answer"} : QStringList{"answerX", "answerY"};
    for (qsizetype i = 0; i < parts.size(); ++i) {
        auto& field = latest<QLineEdit>(user, names[i]);
        field.selectAll();
        QTest::keyClicks(&field, parts[i]);
    }
    QTest::keyClick(&latest<QLineEdit>(user, names.back()), Qt::Key_Return);
    user.settle();
}

QString verdictShown(Driver& user) {
    return latest<LessonText>(user, "feedback").accessibleName();
}

QString reasonShown(Driver& user) {
    return latest<LessonText>(user, "why").accessibleName();
}

bool isShowing(const Driver& user, const QString& name) {
    return std::ranges::any_of(user.window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

/// The built-in course, as it is taken.
class PracticeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// From (1, 7) to (9, 3), the point nearest to (3, 1) is (5, 5).
    void aWrongAnswerIsDrawnExplainedAndTriedAgain() {
        Driver user;
        take(user, "closest-point", 4);
        const auto dotsOf = [&](Role role) {
            return std::ranges::count(user.canvas.figure().dots, role, &Figure::Dot::role);
        };
        QCOMPARE(dotsOf(Role::Projection), 0);
        answerWith(user, {"3", "6"});
        VERIFY_CONTAINS(reasonShown(user), "straight above");
        QVERIFY(dotsOf(Role::WrongAnswer) == 1 && dotsOf(Role::Projection) == 0 &&
                !verdictShown(user).contains("5, 5"));
        answerWith(user, {"5.2", "4.9"});
        VERIFY_CONTAINS(verdictShown(user), "Not quite");
        VERIFY_CONTAINS(reasonShown(user), "Yours leaves at 92.86°");
        user.click({5.1, 4.9});
        user.press("check");
        VERIFY_CONTAINS(verdictShown(user), "Right");
        QVERIFY(dotsOf(Role::WrongAnswer) == 0 && dotsOf(Role::Projection) == 1);

        user.press("another");
        answerWith(user, {"5", "5"});
        VERIFY_CONTAINS(verdictShown(user), "Not quite");
        user.press("solution");
        VERIFY_CONTAINS(latest<LessonText>(user, "solutionText").accessibleName(), "Q = A + t d");
    }

    void anotherTryStartsWithNoHintAndKeepsTheCount() {
        Driver user;
        Exercise exercise = exerciseWith({});
        exercise.definitions = {{"u", "2"}};
        exercise.lesson = Lesson{.pages = {{.tasks = {{.id = "twice",
                                                       .kind = Task::Kind::Number,
                                                       .answer = "2 u",
                                                       .hints = {"Double it."}}}}},
                                 .mode = Lesson::Mode::Practice};
        OpenFile& file = user.window.file();
        LessonTaker& taker = user.window.taker();
        file.open(exercise, true);
        taker.revealHint(0);
        QCOMPARE(taker.hintsShown(0), 1U);
        taker.tryAnother();
        QCOMPARE(taker.hintsShown(0), 0U);
        QCOMPARE(file.sitting().work.find("twice")->hints, 1U);
    }

    void partsComeOneByOneAndAreTakenUpAgain() {
        {
            Driver user;
            take(user, "closest-point", 3);
            QVERIFY(!isShowing(user, "answer"));
            answerWith(user, {"3", "5"});
            QTRY_COMPARE(user.window.focusWidget(), &latest<QLineEdit>(user, "answer"));
            answerWith(user, {"44/sqrt(80)"});
            QVERIFY(user.window.close());
        }
        Driver user{Driver::Relaunch{}};
        QCOMPARE(user.window.taker().current(), 1U);
        VERIFY_CONTAINS(reasonShown(user), "shadow’s length");
    }

    void aLessonWithNoRowsIsTakenUpAtItsPage() {
        {
            Driver user;
            take(user, "textbook-faults", 1);
            user.press("choice2");
            user.press("check");
            QVERIFY(user.window.close());
        }
        Driver user{Driver::Relaunch{}};
        QCOMPARE(user.window.file().pageIndex(), 1U);
    }

    void aPredictionComesBeforeItsSlider() {
        Driver user;
        take(user, "vectors", 2);
        QVERIFY(!isShowing(user, "slider s"));
        user.press("choice1");
        user.press("check");
        VERIFY_CONTAINS(reasonShown(user), "so has A");
        user.press("choice2");
        user.press("check");
        user.find("slider s").setFocus();
        QTest::keyClick(&user.find("slider s"), Qt::Key_End);
        QCOMPARE(user.window.file().quantities().evaluate("A"), Value(Vec2{6, 2}));
    }

    void aGoalSaysWhatIsMissingAndShowsAWay() {
        Driver user;
        take(user, "vectors", 1);
        user.drag({7, 6}, {4, 3});
        user.press("check");
        VERIFY_CONTAINS(reasonShown(user), "counted from A");
        user.drag({4, 3}, {5, 2});
        user.press("check");
        VERIFY_CONTAINS(reasonShown(user), "3 across and −2 up");
        user.press("solution");
        QCOMPARE(user.window.file().quantities().evaluate("B"), Value(Vec2{6, 1}));
        user.press("check");
        VERIFY_CONTAINS(verdictShown(user), "Done");
    }

    void aSliderMovesALockedShapeThatFollowsIt() {
        Driver user;
        take(user, "reflection", 5);
        user.find<QSlider>("slider aim").setValue(51);
        user.press("check");
        VERIFY_CONTAINS(verdictShown(user), "Done");
    }

    void theLearnersOwnFunctionsGoIntoLaterLessons() {
        Driver user;
        take(user, "code-vectors", 1);
        user.writeCode("const times = (v, k) => ({ x: v.x * k, y: v.y * k }); // Mine");
        user.press("check");
        VERIFY_CONTAINS(verdictShown(user), "Right");
        take(user, "game", 2);
        VERIFY_CONTAINS(qt(user.document.exercise().code.source), "// Mine");
        user.press("check");
        VERIFY_CONTAINS(reasonShown(user), "never finds a wall");
        user.press("solution");
        user.press("takeModel");
        VERIFY_CONTAINS(qt(user.document.exercise().code.source), "// Mine");
        user.press("check");
        VERIFY_CONTAINS(verdictShown(user), "Right");
    }

    void aCounterexampleWithAMoveTakesThePagesPlace() {
        Driver user;
        take(user, "code-time", 1);
        const Definitions before = user.document.rows();
        user.press("check");
        VERIFY_CONTAINS(verdictShown(user), "Not yet");
        QVERIFY(user.banner().isEmpty() && user.document.rows() != before && user.workbench.trial().currentCase());
        QCOMPARE(user.document.rows().size(), before.size());
        QCOMPARE(user.document.rows().back().formula, "cast(case_b, m)");
    }

    void theCodePanelWaitsForTheStudentsName() {
        Driver user;
        user.window.file().open(loadExercise(lessonPaths().filter("code-time").at(0)).exercise);
        user.settle();
        QVERIFY(!user.window.findChild<QWidget*>("codePanel")->isVisible());
        auto& name = user.find<QLineEdit>("student");
        QTest::keyClicks(&name, "Ada");
        QTest::keyClick(&name, Qt::Key_Return);
        user.settle();
        QVERIFY(user.window.findChild<QWidget*>("codePanel")->isVisible());
    }

    void aTermOpensItsFigure() {
        Driver user;
        take(user, "dot-product", 1);
        auto& text = user.find<LessonText>("pageText");
        QPoint at;
        while (text.markup().referenceAt(at).term.empty() && at.y() < text.height())
            at = at.x() < text.width() ? at + QPoint(6, 0) : QPoint(0, at.y() + 8);
        QTest::mouseClick(&text, Qt::LeftButton, {}, at);
        auto& entry = *user.find<TermView>().findChild<LessonText*>();
        VERIFY_CONTAINS(entry.accessibleName(), "(0.8944, 0.4472)");
        user.type("d.y", "4");
        VERIFY_CONTAINS(entry.accessibleName(), "(0.6, 0.8)");
        user.find<TermView>().close();
    }

    void theCourseLeadsOnAndBringsBackWhatWasWrong() {
        Driver user;
        take(user, "vectors", 5);
        answerWith(user, {"-6", "4"});
        answerWith(user, {"6", "-4"});
        user.press("nextPage");
        VERIFY_CONTAINS(user.find<QLabel>("place").text(), "Adding and scaling");

        user.menu("browseLessons");
        QCOMPARE(user.find<QListWidget>("chapters").count(), 7);
        QCOMPARE(user.find<QListWidget>("lessons").item(0)->data(Qt::UserRole + 2).toString(), "1 of 5 tasks done");
        user.press("practise");
        QTRY_VERIFY(user.find<QLabel>("place").text().contains("6 of 6"));
        const Vec2 way = asVector(user.window.file().quantities().evaluate("H - P"));
        QVERIFY(way != (Vec2{6, -4}));
        answerWith(user, {QString::number(way.x), QString::number(way.y)});
        QVERIFY(Course().toPractise().empty());
        QCOMPARE(Course().next()->path, lessonPaths().front());
    }
};

const bool practiceRegistered = registerSuite<PracticeTest>();

} // namespace
} // namespace carom::test

#include "practice_test.moc"
