#include "tests/support/files.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

class CoordinatesImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesTheSamePolygon_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("commas", "0,0\n1200.5,0\n3,-4.25\n");
        row("a header, marked and with CRLF", "\xef\xbb\xbfx,y\r\n0,0\r\n1200.5,0\r\n3,-4.25");
        row("old line ends", "0,0\r1200.5,0\r3,-4.25");
        row("semicolons and decimal commas", "sep=;\nX;Y\n0;0\n1200,5;0\n3;-4,25\n");
        row("tabs and decimal commas", "0\t0\n1200,5\t0\n3\t−4,25\n");
        row("spaces", "0 0\n  1200.5   0\n3 -425e-2\n");
        row("quoted decimal commas", "\"0\",\"0\"\n\"1200,5\",\"0\"\n\"3\",\"-4,25\"\n");
        row("thousands", "0;0\n1.200,5;0\n3;-4,25\n");
        row("a title and empty rows", "Level 1, 2026 edition\n,\n\neast,north\n0,0\n,,\n1200.5,0\n\n3,-4.25\n");
        row("columns by name", "z,Y (m),name,X (m)\n9,0,a,0\n9,0,b,1200.5\n9,-4.25,c,3\n");
        row("a header that names both axes at once", "x/y\n0,0,a\n1200.5,0,b\n3,-4.25,c\n");
        row("a total", "A,0,0\nB,1200.5,0\nC,3,-4.25\nTotal,1203.5,-4.25\n");
        row("labels", "A,0,0\nB,1200.5,0\nC,3,-4.25\n");
        row("numbered rows", "1,0,0\n2,1200.5,0\n3,3,-4.25\n");
        row("from code", "[[0, 0],\n [1200.5, 0],\n [3, -4.25]]\n");
        row("a list of tuples", "[(0,0),(1200.5,0),(3,-4.25)]");
        row("a named list over two lines", "points = [[0, 0], [1200.5, 0],\n          [3, -4.25]];");
        row("braces", "{{0, 0}, {1200.5, 0}, {3, -4.25}}");
        row("true minus signs in exponents",
            "mass A\nt\tx\ty\n0,0E0\t0,0E0\t0,0E−1\n1,0E−1\t1,2005E3\t0,0E0\n2,0E−1\t3,0E0\t−425,0E−2");
        row("a quoted line break", "name,x,y\n\"a\nb \"\"c\"\"\n\",0,0\nnail,1200.5,0\n\"d\r\ne\",3,-4.25");
        row("closed", "0,0\n1200.5,0\n3,-4.25\n0,0\n");
    }

    void everyFormGivesTheSamePolygon() {
        QFETCH(QByteArray, text);
        QCOMPARE(listing(importCoordinates(text, Joining::Polygon)),
                 "polygon1 polygon [[0 0] [1200.5 0] [3 -4.25]]");
    }

    void aPolylineKeepsEveryPointAndWhatIsSkippedIsTold() {
        const Imported imported = importCoordinates("Track\nx,y,speed\n0,0,5\n1.125,0,5\n0,0,5", Joining::Polyline);
        QCOMPARE(listing(imported), "polyline1 polyline [[0 0] [1.125 0] [0 0]]");
        QCOMPARE(imported.notes, (QStringList{"Lines above the numbers were skipped: 1 (“Track”)",
                                              "Other columns were skipped: 1 (“speed”)"}));
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        row("words", "Dear reader", "no row holds two numbers");
        row("a slip", "0,0\n\n1,O\n", "line 3: y should be a number, not “O”");
        row("a slip in the first row", "1O,5\n0,0\n1,1\n", "line 1: x should be a number");
        row("a gap", "0,0\n1\n", "line 2: y is missing");
        row("commas for both", "1,5,2,5\n3,5,4,5\n", "which are x and y is not clear");
        row("commas for both, under a header", "x,y\n1,5,2,5\n", "line 2: there are more cells");
        row("decimals or thousands", "1,234\t5\n6\t7\n",
            "“1,234” could have a decimal mark or a thousands separator");
        row("mixed marks", "1,5;2\n3.5;4\n", "line 2: x is “3.5”, with another decimal mark");
        row("an open quotation mark", "a,0,0\n\"b,1,1\nc,2,2", "line 2: a quotation mark is never closed");
        row("a call", "Polygon([(1,2),(3,4),(5,1)], 7, 8)", "no row holds two numbers");
        row("too large", "0,2e9", "limit of 1e9");
        row("too many", QByteArray("0,0\n").repeated(501'000), "past the limit");
    }

    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const QString error = errorOf([&] { importCoordinates(text, Joining::Polygon); });
        VERIFY_CONTAINS(error, message);
    }
};

const bool coordinatesImportRegistered = registerSuite<CoordinatesImportTest>();

} // namespace

} // namespace carom::test

#include "coordinates_import_test.moc"
