#include "core/import/log_reader.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

/// A line for each of four frames, from a pattern with F for the frame, X and Y.
QString printedAs(const QString& pattern, bool decimalComma = false) {
    QString text;
    int frame = 0;
    for (const auto& [x, y] : {std::pair("10.5", "-2"), {"13", "1.25"}, {"15.5", "4.5"}, {"12", "7"}}) {
        const auto number = [&](const char* digits) {
            return QString(digits).replace('.', decimalComma ? ',' : '.');
        };
        text += QString(pattern)
                    .replace("F", QString::number(++frame))
                    .replace("X", number(x))
                    .replace("Y", number(y)) +
                '\n';
    }
    return text;
}

class LogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSamePathHoweverItIsPrinted_data() {
        QTest::addColumn<QString>("text");
        for (const char* pattern :
             {"X Y",
              "X,Y",
              "X\tY",
              "F,X,Y",
              "(X, Y)",
              "[ X, Y, 0.0 ]",
              "<Vector2(X, Y)>",
              "x=X y=Y",
              "y: Y, x: X",
              "frame F: X,Y",
              "(X, Y, 0.00)\nUnityEngine.Debug:Log (object)\nBall:Update () (at Assets/Ball.cs:14)",
              "sketch.js:12 X Y",
              "[12:30:0F.250] ball at (X, Y) moving (1, 2)",
              "2025-03-0F 12:00:01,123 DEBUG X Y",
              R"({"t": 0.F, "pos": {"x": X, "y": Y}})",
              "vel (1, 2)\npos (X, Y)",
              "paddle 3 4\nball X Y",
              "p5.Vector Object : [X, Y, 0]",
              "0.F X Y",
              "Xpx Ypx",
              "F (X, Y) score 7",
              R"({"paddle": {"x": 5, "y": F}, "ball": {"x": X, "y": Y}})"})
            QTest::newRow(pattern) << printedAs(pattern);
        for (const char* pattern : {"X;Y", "X\tY", "(X, Y)", "x=X y=Y"})
            QTest::addRow("commas %s", pattern) << printedAs(pattern, true);
        QTest::newRow("a banner")
            << "pygame 2.5.2 (SDL 2.28.3, Python 3.11.2)\nHello from the pygame community.\n" + printedAs("X Y") +
                   "Score: 3\n";
        QTest::newRow("a header") << "time,vx,vy,\"Y (px)\",ball_x,state\r\n" + printedAs("0.F,1,1,Y,X,alive\r");
        QTest::newRow("a header with commas") << "mass A\nt\tx\ty\n" + printedAs("0,F\tX\tY", true);
        QTest::newRow("two balls") << "frame,id,x,y\n" + printedAs("F,other,0,0\nF,ball,X,Y");
        QTest::newRow("half a last row") << "x,y,z\n" + printedAs("X,Y,0") + "9,1";
        QTest::newRow("a list") << '[' + printedAs("(X, Y),").remove('\n') + ']';
    }

    void theSamePathHoweverItIsPrinted() {
        QFETCH(QString, text);
        QCOMPARE(readLog(text.toUtf8(), "ball").positions, (Points{{10.5, -2}, {13, 1.25}, {15.5, 4.5}, {12, 7}}));
    }

    void whatIsUnclearIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << "hello\n" << "no line has two numbers";
        QTest::newRow("four numbers") << printedAs("X Y Y X") << "nothing says which two";
        QTest::newRow("two things") << printedAs("red X Y\nblue Y X") << "lines 1 and 2 could both be";
        QTest::newRow("commas for both") << printedAs("X,Y", true) << "line";
        QTest::newRow("commas for both, with a header")
            << "x,y\n" + printedAs("X,Y", true) << "line 2: it has more cells";
        QTest::newRow("no y") << "frame,x\n" + printedAs("F,X") << "only one of x and y";
        QTest::newRow("an empty cell") << "frame,x,y\n1,2,3\n2,,4\n3,4,5\n" << "line 3: x and y should be numbers";
        QTest::newRow("two runs") << "frame,x,y\n1,2,3\n2,3,4\n1,2,3\n"
                                  << "line 4: the frame’s number does not go up";
        QTest::newRow("every tenth frame") << "frame,x,y\n" + printedAs("F0,X,Y") << "most frames have no row";
        QTest::newRow("too long") << QString("1 2\n").repeated(1'000'001) << "past the limit";
    }

    void whatIsUnclearIsRefused() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        try {
            readLog(text.toUtf8());
            QFAIL("It was read.");
        } catch (const FileError& error) {
            VERIFY_CONTAINS(error.message(), cause);
        }
    }

    void rowsThatRepeatAreRemarkedOn() {
        QString text;
        for (int row = 0; row < 40; ++row) text += QString("%1 7\n").arg(row / 2 * 3);
        VERIFY_CONTAINS(readLog(text.toUtf8()).notes.join(' '), "repeat the one before");
    }

    void lossesAndGapsKeepTheirFrames() {
        const Points positions = readLog("frame x y\n1 0 0\n2 1 1\n4 3 3\n5 nan 4\n").positions;
        QVERIFY(positions.size() == 5 && positions[2] == BallLog::missing && std::isnan(positions[4].x));
        QVERIFY(std::isnan(readLog("(1, 2)\n(NaN, 3)\n(1, 2)\n").positions.at(1).x));
    }
};

const bool logRegistered = registerSuite<LogTest>();

} // namespace

} // namespace carom::test

#include "log_test.moc"
