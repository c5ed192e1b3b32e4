#include "core/trace/markup.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "widgets/lesson/lesson_text.h"
#include "widgets/lesson/library.h"

#include <QTextBlock>

namespace carom::test {
namespace {

/// These are teachers' files of format version 1, in which first attempts count.
void open(Driver& user, const QString& lesson, int page = 0) {
    user.window.file().open(loadExercise(CAROM_SOURCE "/tests/data/lessons/" + lesson + ".carom").exercise, true);
    user.settle();
    for (int i = 0; i < page; ++i) user.press("nextPage");
}

QString feedback(Driver& user) {
    return user.find("feedback").accessibleName();
}

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void liveValuesFollowADragAndNamesLightTheirShapes() {
        Driver user;
        open(user, "vectors");
        auto& text = user.find<LessonText>("pageText");
        QVERIFY(text.accessibleName().contains("w = C_2 - C_1, which is (5, 3)"));
        user.drag({7, 5}, {8, 1});
        QVERIFY(text.accessibleName().contains("which is (6, −1)"));
        QPoint at;
        while (text.markup().referenceAt(at).shape != "end" && at.y() < text.height())
            at = at.x() < text.width() ? at + QPoint(6, 0) : QPoint(0, at.y() + 8);
        QTest::mouseMove(user.window.windowHandle(), text.mapTo(&user.window, at));
        QCOMPARE(user.workbench.litShape(), 1U);
    }

    void keysTurnThePages() {
        Driver user;
        open(user, "closest-point");
        user.key(Qt::Key_Right, Qt::AltModifier, 2);
        QCOMPARE(user.window.file().pageIndex(), 2U);
        user.key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.window.file().pageIndex(), 1U);
    }

    void theShapeUnderThePointerCanBeDeleted() {
        Driver user;
        Exercise exercise = exerciseWith({Circle{{100, 100}, 30}, Circle{{300, 200}, 30}, Circle{{500, 300}, 30}});
        exercise.lesson = Lesson{.pages = {Page{}}};
        user.window.file().open(exercise, true);
        user.settle();
        user.click({500, 300});
        user.hover({505, 305});
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document.shapes().size(), 2U);
    }

    void whatGivesTheAnswerAwayWaitsForTheAttempt() {
        Driver user;
        open(user, "impact-point", 2);
        const auto showsTime = [&] {
            return std::ranges::any_of(user.explanation.lines(), [&](const Explanation::Line& line) {
                return toPlainText(line.maths).starts_with("t = ") || line.outcome.contains("after 2 s");
            });
        };
        for (const Qt::Key key :
             {Qt::Key_End, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_BracketRight, Qt::Key_Space})
            user.key(key);
        user.drag({2, 8}, {2.5, 8});
        QVERIFY(!showsTime() && user.verdict().isEmpty() && !user.playback.state() &&
                user.canvas.forecastPaths().empty());
        QCOMPARE(user.canvas.figure().ghosts.size(), 1U);

        user.type("answer", "2 +");
        QVERIFY(feedback(user).contains("does not count") && !showsTime());
        user.type("answer", "7/3");
        QVERIFY(feedback(user).contains("It is 2.") && feedback(user).contains("left out the radius") &&
                showsTime());
        QCOMPARE(std::ranges::count(user.canvas.figure().labels, "?", &Figure::Label::name), 1);

        const Shape before = user.shape("ball");
        user.press("another");
        QVERIFY(user.shape("ball") != before && !showsTime());
        const auto ball = std::get<Ball>(user.shape("ball"));
        user.type("answer",
                  QString("(%1 - 1)/%2").arg(ball.center.y - ball.radius).arg(-ball.velocity.y).replace('.', ','));
        QVERIFY(feedback(user).contains("Right."));
    }

    void aPointIsClickedAChoiceChosenAndHintsComeInSteps() {
        Driver user;
        open(user, "closest-point", 2);
        user.click({4.6, 5.4});
        user.press("check");
        QVERIFY(feedback(user).contains("Not quite."));
        user.press("previousPage");
        user.press("hint");
        QCOMPARE(user.window.taker().hintsShown(0), 1U);
        open(user, "projection", 2);
        user.click({-3.5, -1.3});
        user.press("check");
        QVERIFY(feedback(user).contains("Right."));
        open(user, "dot-product", 2);
        user.press("choice1");
        user.press("check");
        QVERIFY(feedback(user).contains("Right."));
    }

    void aBankShotIsArrangedWithinTheLocks() {
        Driver user;
        open(user, "reflection", 3);
        user.drag({2, 2}, {9, 2});
        QVERIFY(std::get<Ball>(user.shape("ball")).center == (Vec2{2, 2}) &&
                user.banner().contains("does not let you"));
        user.key(Qt::Key_L);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document.shapes().size(), 4U);
        user.press("check");
        QVERIFY(feedback(user).contains("Not yet."));
        // The centre turns at y = 6.7, half way to the pocket.
        user.drag({5, 2}, {6, 6.7});
        user.press("check");
        QVERIFY(feedback(user).contains("Done."));
    }

    void aGallerySceneThatIsBuiltOnIsSaved() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("table.carom");
        Driver user;
        user.window.files().open(galleryPaths().filter("billiards").at(0));
        const std::size_t shapes = user.document.shapes().size();
        for (std::size_t added = 1; added <= 2; ++added) {
            user.key(Qt::Key_P);
            user.click({2.0 * static_cast<double>(added), 2});
            QVERIFY(user.window.isWindowModified());
            if (added == 1) user.answer({path});
            user.key(Qt::Key_S, Qt::ControlModifier);
            user.window.files().open(path);
            QCOMPARE(user.document.shapes().size(), shapes + added);
        }
    }

    void everyPagesFormulasAndValuesCanBeShown() {
        Workbench workbench;
        OpenFile file(workbench);
        const LessonTaker taker(file);
        for (const QString& path : lessonPaths() + galleryPaths() + QStringList{":/course/glossary.carom"}) {
            file.open(loadWithProgress(path), true);
            for (std::size_t i = 0; i < file.lesson().pages.size(); ++i) {
                file.goTo(i);
                std::string all;
                forEachText(file.page(), [&](const std::string& text) { all += "\n\n" + text; });
                // A name has one colour in the text, whether or not the page's derivation has it.
                for (const Step& step : file.quantities().steps())
                    QVERIFY2(step.name.find('#') != std::string::npos ||
                                 Theme::light().colorOf(step.meaning.role) ==
                                     Theme::light().colorOf(usualRoleOf(step.name)) ||
                                 std::holds_alternative<bool>(step.value),
                             step.name.c_str());
                const QRegularExpression code("(?s)```.*?```|`[^`]*`");
                const QString text =
                    LessonMarkup(qt(all).remove(code), file, {.quantities = &file.quantities()}).toPlainText();
                QVERIFY2(!text.contains(QRegularExpression("[${}–]|\\[\\[")), qPrintable(path + ": " + text));
                const QString shown = LessonMarkup(qt(file.page().text).remove(code), file).toPlainText();
                QVERIFY2(!shown.contains(QRegularExpression("\\s\\?\\W")), qPrintable(path + ": " + shown));
            }
        }
    }

    void codeIsLeftAloneAndTablesAreTables() {
        Driver user;
        open(user, "vectors");
        const LessonMarkup markup(
            "`if (a) {b}` and `$x$`\n\n| Sum | Bar |\n|---|---|\n| {1 + 2} | `a \\| b` |\n\n```\nf() {w}\n```",
            user.window.file());
        for (const char* part : {"if (a) {b} and $x$", "a | b", "f() {w}"})
            QVERIFY2(markup.toPlainText().contains(part), part);
        QVERIFY2(markup.toWebPage().contains("<tr><td>3</td><td>") && markup.toWebPage().count("table>") == 2 &&
                     markup.toWebPage().count("pre>") == 2,
                 qPrintable(markup.toWebPage()));
    }

    void noLineStartsWithTheSignAfterAFormula() {
        Driver user;
        open(user, "vectors");
        LessonMarkup markup("A ball is sent at $H$ = 12, and then at $K$.", user.window.file());
        QCOMPARE(markup.toWebPage(), "<p>A ball is sent at \\(H\\)\u00a0= 12, and then at \\(K\\).</p>");
        for (int width = 60; width < 300; width += 4) {
            markup.setTextWidth(width);
            QVERIFY(!markup.size().isEmpty());
            const QTextLayout& layout = *markup.begin().layout();
            for (int line = 1; line < layout.lineCount(); ++line)
                QVERIFY(!QStringView(u"\u00a0=,.").contains(markup.characterAt(layout.lineAt(line).textStart())));
        }
    }

    void theStarsOfProductsAreKept() {
        Driver user;
        open(user, "vectors");
        const auto shown = [&](const char* text) { return LessonMarkup(text, user.window.file()).toWebPage(); };
        QCOMPARE(shown("2*3 and 4*5, (a+b)*c*(d), `x*y`"), "<p>2*3 and 4*5, (a+b)*c*(d), <code>x*y</code></p>");
        QCOMPARE(shown("the *n*th, **bold** 2*3 or 4*5"),
                 "<p>the <em>n</em>th, <strong>bold</strong> 2*3 or 4*5</p>");
        QCOMPARE(LessonMarkup("{1 + 1}*{3} and {4}*5", user.window.file()).toPlainText(), "2*3 and 4*5");
    }

    void aLessonsTextLoadsNothingAndStaysText() {
        Driver user;
        open(user, "vectors");
        const LessonMarkup markup(
            R"md(![x](picture.png) [link](file:///) <img src='a.png'> \\(x\\) \{1:NUMERICAL:=1})md",
            user.window.file());
        for (auto piece = markup.begin().begin(); !piece.atEnd(); ++piece)
            QVERIFY(!piece.fragment().charFormat().isImageFormat() && !piece.fragment().charFormat().isAnchor());
        QVERIFY(markup.toPlainText().contains("<img src='a.png'>"));
        for (const char* live : {"<img", "href", "\\(", "{1:"}) QVERIFY2(!markup.toWebPage().contains(live), live);
    }
};

const bool learningRegistered = registerSuite<LearningTest>();

} // namespace
} // namespace carom::test

#include "core/files/exercise_file.h"
#include "learning_test.moc"
