#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "widgets/lesson/library.h"
#include "widgets/style/controls.h"

#include <QLineEdit>
#include <QTabWidget>

namespace carom::test {
namespace {

bool shows(const Driver& user, const QString& name) {
    return std::ranges::any_of(user.window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

void openLesson(Driver& user, const QString& lesson) {
    user.window.files().open(lessonPaths().filter(QRegularExpression("\\d-" + lesson + "\\.")).at(0));
    user.settle();
}

/// The window shows what the job in hand needs, and its parts agree.
class RelevanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playbackGravityAndRestitutionComeWithABall() {
        Driver user(exerciseWith({Segment{{0, 0}, {100, 0}}}));
        const auto showsMotion = [&] {
            return QList{shows(user, "transport"), shows(user, "gravity.x"), shows(user, "restitution")};
        };
        QCOMPARE(showsMotion(), QList<bool>(3, false));
        QVERIFY(!user.find<QTabWidget>("panels").isTabVisible(1));
        user.document.add({{"ball", Ball{{50, 50}, 10}}}, {});
        user.document.select({});
        user.settle();
        QCOMPARE(showsMotion(), QList<bool>(3, true));
    }

    void aLessonHasOneBackAndNextAndOnlyItsOwnTools() {
        Driver user;
        QVERIFY(shows(user, "takeCourse") && shows(user, "bringCode") && shows(user, "tools"));
        openLesson(user, "closest-point");
        QVERIFY(!shows(user, "tools") && !shows(user, "transport") && !shows(user, "takeCourse"));
        QVERIFY(shows(user, "nextPage") && !shows(user, "next") && !shows(user, "back"));
        openLesson(user, "length");
        user.window.file().goTo(2);
        QVERIFY(!shows(user, "panels"));
        user.window.files().openStandardExample();
        QVERIFY(shows(user, "panels") && shows(user, "tools") && !shows(user, "lesson"));
        QVERIFY(user.window.findChild<QAction*>("vector")->isVisible());
        user.press("bringCode");
        QVERIFY(shows(user, "codePanel"));
    }

    void afterNextPageTypingGoesToTheAnswer() {
        Driver user;
        openLesson(user, "clamping");
        user.window.file().goTo(1);
        user.window.view().setFocus();
        user.press("nextPage");
        user.settle();
        const Camera camera = user.canvas.camera();
        for (const Qt::Key key : {Qt::Key_Minus, Qt::Key_0}) user.key(key);
        QCOMPARE(user.find<QLineEdit>("answer").text(), "-0");
        QVERIFY(user.canvas.camera() == camera);
    }

    void onAPageWithNoTaskTheFocusIsOnNext() {
        Driver user;
        openLesson(user, "length");
        user.window.file().goTo(1);
        user.settle();
        QVERIFY(focusInto(user.find<QWidget>("lesson"), true));
        user.window.file().goTo(2);
        user.settle();
        QCOMPARE(user.window.focusWidget()->objectName(), "nextPage");
    }

    void whyNotIsAboutTheImpactThatIsShown() {
        Driver user(corridor());
        user.key(Qt::Key_BracketRight, {}, 2);
        user.key(Qt::Key_Period);
        QCOMPARE(user.explanation.content().subtitle, "c meets a");
        user.openTab("Why not?");
        const Explanation& alternatives = user.workbench.lookahead();
        QCOMPARE(alternatives.content().title, "Why impact 2?");
        const auto winner = std::ranges::find_if(alternatives.lines(), &Explanation::Line::deciding);
        QCOMPARE(winner->text + ": " + winner->outcome, "a, edge 1: first, after 2 s");
    }

    void theNaiveOverlayGoesWithItsTab() {
        Driver user(corridor());
        user.openTab("Naive");
        QVERIFY(user.workbench.comparison());
        user.openTab("Derivation");
        QVERIFY(!user.workbench.comparison());
    }

    void draggingTheFirstScreenIsNoWorkToSaveButDrawingIs() {
        Driver user;
        user.drag({260, 150}, {280, 190});
        QVERIFY(!user.window.isWindowModified() && !user.window.file().modified());
        user.type("radius", "12");
        QVERIFY(user.window.isWindowModified());
        user.document.undoStack().undo();
        user.answer({});
        QVERIFY(user.window.close());
    }
};

const bool relevanceRegistered = registerSuite<RelevanceTest>();

} // namespace
} // namespace carom::test

#include "relevance_test.moc"
