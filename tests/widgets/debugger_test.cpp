#include "core/files/bytes.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "widgets/debugger/plot.h"
#include "widgets/debugger/pseudocode.h"

#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

namespace carom::test {
namespace {

/// Ball a heads for the wall b, with the circle c behind it, the wall d beside its way and the wall e at its back.
Exercise obstacles() {
    return exerciseWith({Ball{{100, 200}, 10, {100, 0}}, Segment{{300, 100}, {300, 300}}, Circle{{500, 200}, 20},
                         Segment{{200, 250}, {200, 350}}, Segment{{50, 100}, {50, 300}}});
}

QStringList rowsOf(const Explanation& explanation) {
    QStringList rows;
    for (const Explanation::Line& line : explanation.lines())
        if (line.kind == Explanation::Line::Kind::Row) rows << line.text + ": " + line.outcome;
    return rows;
}

QString exported(Driver& user, const QString& button) {
    const QTemporaryDir folder;
    user.answer({folder.filePath("table")});
    user.press(button);
    QFile file(folder.filePath("table.csv"));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    // Only the impacts' table holds names.
    if (bytes.startsWith("\xef\xbb\xbf") != (button == "exportImpacts")) return "the wrong byte-order mark";
    return QString::fromUtf8(toUtf8(bytes));
}

class DebuggerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void selectingASliderExplainsItsWeight() {
        Driver user(exerciseWith({Segment{{0, 300}, {400, 0}}, Ball{{86, 248}, 10}}, {0, -100}));
        user.key(Qt::Key_Period, {}, 30);
        user.document.select({1});
        QCOMPARE(user.explanation.content().subtitle, "b on a");
        QCOMPARE(user.verdict().trimmed(), "The slope gives an acceleration of 60.");
        user.document.select({});
        QVERIFY(user.workbench.subject() != Workbench::Subject::LastingContact);
    }

    void theImpactListFiltersOpensAndExports() {
        Exercise exercise = corridor();
        exercise.shapes[0].id = "=west";
        Driver user(exercise);
        user.playback.seek(Moment::at(8));
        user.openTab("Impacts");
        auto& table = user.find<QTableView>("impacts");
        QCOMPARE(table.model()->rowCount(), 4);
        user.type("filter", "WES");
        QCOMPARE(table.model()->rowCount(), 2);
        QCOMPARE(exported(user, "exportImpacts"),
                 "number,time,ball,other,x,y\r\n2,3,\"c\",\"'=west\",190,200\r\n4,7,\"c\",\"'=west\",190,200\r\n");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 1)).center());
        QCOMPARE(user.find<QLabel>("title").text(), "Impact 2");
        user.openTab("Impacts");
        user.type("goTo", "5000");
        QCOMPARE(user.playback.time(), 9999);
    }

    void breakpointsStopPlayingInEitherDirection() {
        Driver user(corridor());
        const auto playsTo = [&](Direction direction) {
            user.playback.play(direction);
            for (int i = 0; i < 100; ++i) user.playback.elapse(0.37);
            user.settle();
            return user.playback.time();
        };
        user.click({190, 100});
        user.key(Qt::Key_F9);
        user.openTab("Impacts");
        user.choose("breakKind", "At impact");
        user.type("breakValue", "3");
        user.choose("breakKind", "At time");
        user.type("breakValue", "5.5");
        for (const double time : {3.0, 5.0, 5.5, 7.0}) QCOMPARE(playsTo(Direction::Forward), time);
        QCOMPARE(user.playback.notice(), "Breakpoint: When a is hit.");
        for (const double time : {5.5, 5.0, 3.0, 0.0}) QCOMPARE(playsTo(Direction::Reverse), time);

        for (int i = 0; i < 3; ++i) user.press("removeBreakpoint");
        user.choose("breakKind", "On a hit of");
        user.type("breakValue", "c");
        QCOMPARE(playsTo(Direction::Forward), 1);
        user.type("breakValue", "nothing");
        QVERIFY(user.banner().startsWith("No shape is named “nothing”"));
    }

    void aWatchShowsPositionVelocityAndEnergy() {
        Driver user(exerciseWith({Ball{{100, 300}, 10, {30, 0}, 2}, Ball{{500, 300}, 10}}, {0, -100}));
        user.openTab("Impacts");
        auto& watches = user.find<QTreeWidget>("watches");
        QTest::mouseClick(watches.viewport(), Qt::LeftButton, {},
                          watches.visualItemRect(watches.topLevelItem(0)).topLeft() + QPoint(9, 8));
        user.click({500, 300});
        user.playback.seek(Moment::at(1));
        QCOMPARE(watches.topLevelItemCount(), 2);
        const QTreeWidgetItem& item = *watches.topLevelItem(0);
        QCOMPARE(QStringList({item.text(1), item.text(2), item.text(3)}),
                 QStringList({"(130, 250)", "(30, −100)", "60900"}));
    }

    void eachCandidateHasItsTimeOrTheReasonItLost() {
        Driver user(obstacles());
        user.key(Qt::Key_BracketRight);
        user.openTab("Why not?");
        const QStringList rows = rowsOf(user.workbench.lookahead());
        QCOMPARE(rows.first(2), QStringList({"b, edge 1: first, after 1.9 s", "c, rim: later, after 3.7 s"}));
        for (const char* row : {"d, edge 1: past the end", "e, edge 1: moving away", "d, corner 1: passes by"})
            QVERIFY2(rows.contains(row), row);

        Explanation& lookahead = user.workbench.lookahead();
        lookahead.activate(*std::ranges::find(lookahead.lines(), "d, edge 1", &Explanation::Line::text));
        const auto along = std::ranges::find_if(
            lookahead.lines(), [](const auto& line) { return line.step && line.step->name == "λ"; });
        QCOMPARE(std::get<double>(along->step->value), -0.5);
    }

    void thePlainLoopLightsItsPseudocode() {
        using enum Pseudocode::Line;
        Driver user(obstacles());
        user.openTab("Why not?");
        user.choose("scope", "The plain loop");
        std::vector<Pseudocode::Line> walked;
        int presses = 0;
        for (; !user.workbench.lookahead().concluded(); ++presses) {
            const auto line = user.find<Pseudocode>().currentLine().value();
            if (walked.empty() || walked.back() != line) walked.push_back(line);
            user.key(Qt::Key_PageDown);
        }
        const std::vector expected{Loop,     Normal,    LeadPoint, Closing, Time,   Within, Round,
                                   Earliest, Normal,    LeadPoint, Closing, Time,   Within, Round,
                                   Normal,   LeadPoint, Closing,   Round,   Reflect};
        QVERIFY(walked == expected);
        user.key(Qt::Key_PageUp, {}, presses - 1);
        QCOMPARE(user.find<Pseudocode>().currentLine(), Normal);
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.find<Pseudocode>().currentLine(), Loop);
    }

    void aDragRedrawsThePredictedPath() {
        Driver user(corridor());
        const auto contacts = [&] {
            std::vector<double> xs;
            for (const Knot& knot : user.canvas.forecastPaths().at(0).knots)
                if (knot.impact != 0) xs.push_back(knot.contact.x);
            return xs;
        };
        user.pull({410, 100}, {500, 100});
        QCOMPARE(contacts(), std::vector<double>({500, 190, 500, 190}));
        user.letGo({500, 100});
        QVERIFY(user.canvas.forecastPaths().empty());
        user.click({300, 200});
        user.pull({400, 200}, {150, 200});
        QCOMPARE(contacts().front(), 190);
    }

    void aLaterMomentBecomesTheStartUndoably() {
        Driver user(corridor());
        user.playback.seek(Moment::at(1.5));
        user.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(user.shape("c") == Shape(Ball{{350, 200}, 10, {-100, 0}}) && !user.playback.state());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.document.exercise() == corridor());
    }

    void aSettledPileMakesASoundStart() {
        Driver user(exerciseOf(pile(200)));
        user.playback.seek(Moment::at(8));
        user.settle();
        user.key(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(std::ranges::count(user.canvas.balls().cutting(), true), 0);
    }

    void aBreakpointFollowsARename() {
        Driver user(corridor());
        user.click({190, 100});
        user.key(Qt::Key_F9);
        user.type("name", "west");
        QVERIFY(user.playback.breakpoints().all() == std::vector<Breakpoint>{breakpoint::ShapeHit{"west"}});
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.playback.breakpoints().has(breakpoint::ShapeHit{"a"}));
    }

    void theNaiveSimulatorNamesWhereItParts() {
        Driver user(corridor());
        user.openTab("Naive");
        for (int i = 0; i < 10; ++i) QTest::keyClick(&user.find<QSlider>("naiveStep"), Qt::Key_Right);
        user.click({300, 200});
        user.type("velocity.x", "150");
        QVERIFY(user.find<QLabel>("finding").text().startsWith(
            "<b>Tunnelled at 1 s.</b> c went through b, in steps of 150."));
        user.press("goToParting");
        QCOMPARE(user.playback.time(), 1);

        for (int i = 0; i < 10; ++i) QTest::keyClick(&user.find<QSlider>("naiveStep"), Qt::Key_Left);
        user.type("velocity.x", "107");
        user.type("restitution", "0.1");
        QVERIFY(!user.find<QLabel>("finding").text().contains("Stuck"));
        user.press("noApproachCheck");
        QVERIFY(user.find<QLabel>("finding").text().contains("Stuck"));
    }

    void plotsFollowTheCursorAndExport() {
        // It falls for 2 s, lands at 200, and leaves at 100.
        Driver user(exerciseWith({Segment{{0, 0}, {600, 0}}, Ball{{300, 210}, 10, {}, 2}}, {0, -100}, 0.5));
        user.openTab("Plots");
        user.playback.seek(Moment::at(2.5));
        auto& energy = user.find<Plot>("energy");
        VERIFY_NEAR(energy.curves().at(0).now, 2500, 1e-9);
        VERIFY_NEAR(energy.curves().at(2).now, 30'000, 1e-9);
        VERIFY_NEAR(user.find<Plot>("momentum").curves().at(1).now, 100, 1e-9);
        VERIFY_NEAR(user.find<Plot>("height").curves().at(0).points.at(60), {1, 160}, 1e-9);
        const Histogram& speeds = user.find<Plot>("speeds").histogram();
        QCOMPARE(speeds.counts.at(static_cast<std::size_t>(50 / speeds.binWidth)), 1U);
        QVERIFY(exported(user, "exportCurves").contains("\r\n1,10000,32000,0,0,-200,160,100\r\n"));
        QVERIFY(exported(user, "exportHistogram").contains("\r\n50,52,1\r\n"));
        QTest::mouseClick(&energy, Qt::LeftButton, {}, energy.toScreen({1, 0}).toPoint());
        VERIFY_NEAR(user.playback.time(), 1, 0.01);
    }
};

const bool debuggerRegistered = registerSuite<DebuggerTest>();

} // namespace
} // namespace carom::test

#include "debugger_test.moc"
