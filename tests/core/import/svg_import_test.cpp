#include "core/queries/query.h"
#include "tests/support/files.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <numbers>

namespace carom::test {
namespace {

QByteArray drawing(const QByteArray& inside, const QByteArray& attributes = {}) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' " +
           attributes + ">\n" + inside + "</svg>";
}

class SvgImportTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const QByteArray& inside, const char* shapes, const char* note = "") {
        QTest::newRow(name) << inside << shapes << note;
    }
    const QByteArray dot = "<circle id='c' r='1'/>";

    void addOutlineRows() const {
        row("plain shapes",
            "<rect id='r' x='1' y='2' width='3' height='4'/><line x2='5' y2='6' stroke='red'/>"
            "<polyline fill='none' stroke='red' points='0,0 1,1 "
            "2,0'/><polygon points='0 0,1 1,2 0'/>",
            "r rect [1 2] [3 4] 0 segment1 segment [0 0] [5 6] polyline1 polyline [[0 0] [1 1] [2 0]] polygon1 "
            "polygon [[0 0] [1 1] [2 0]]");
        row("nested transforms",
            "<g transform='translate(10,20) scale(2)'><g transform='rotate(90 1 0)'><circle id='c' cx='3' "
            "r='1.5'/></g></g>",
            "c circle [12 24] 3");
        row("a turned rectangle", "<rect id='r' width='4' height='2' transform='translate(5) rotate(30)'/>",
            "r rect [5 0] [4 2] 30");
        row("a mirrored one", "<rect id='r' width='10' height='5' transform='matrix(.8 .6 .6 -.8 0 0)'/>",
            "r rect [3 -4] [10 5] 36.8698976458");
        row("a sheared one", "<rect id='r' width='2' height='1' transform='skewX(45)'/>",
            "r polygon [[0 0] [2 0] [3 1] [1 1]]");
        row("units", "<circle id='c' cx='1in' cy='50%' r='25.4mm'/>", "c circle [96 50] 96");
        row("terse path data", "<path id='p' fill='none' stroke='red' d='m1-1 .5.5h1e1V3l-1,1zl2 2'/>",
            "p polygon [[1 -1] [1.5 -0.5] [11.5 -0.5] [11.5 3] [10.5 4]] p_2 segment [1 -1] [3 1]");
        row("a circle of two arcs", "<path id='c' d='M0 5a5 5 0 1010 0a5 5 0 10-10 0z'/>", "c circle [5 5] 5");
        row("a circle of four cubics",
            "<path id='c' d='M10 0C10 5.523 5.523 10 0 10S-10 5.523-10 0-5.523-10 0-10 10-5.523 10 0Z'/>",
            "c circle [0 0] 10", "follow a circle");
        row("a rectangle that is all corners", "<rect id='c' width='8' height='8' rx='9'/>", "c circle [4 4] 4");
        row("a hole, and an island in it",
            "<path id='p' fill-rule='evenodd' d='M4 4h1v1zM0 0h9v9h-9zM1 1h7v7h-7z'/>",
            "p polygon [[0 0] [9 0] [9 9] [0 9]] holes: [[[1 1] [1 8] [8 8] [8 1]]] p_2 polygon [[4 4] [5 4] [5 "
            "5]]");
        row("no hole where the windings agree", "<path id='p' d='M0 0h9v9zM5 1h2v2z'/>",
            "p polygon [[0 0] [9 0] [9 9]]");
        row("a fill closes a path",
            "<path id='a' d='M0 0h1v1'/><path id='b' fill='none' stroke='red' d='M0 0h1v1'/>",
            "a polygon [[0 0] [1 0] [1 1]] b polyline [[0 0] [1 0] [1 1]]");
        row("use",
            "<defs>" + dot +
                "</defs><use xlink:href='#c' x='5' transform='scale(2)'/><use id='peg' href='#c' y='3'/><use "
                "href='#c'/>",
            "c circle [10 0] 2 peg circle [0 3] 1 c_2 circle [0 0] 1");
        row("a symbol, centred",
            "<symbol id='s' viewBox='-1 -1 2 2'>" + dot + "</symbol><use href='#s' x='10' width='40' height='20'/>",
            "c circle [30 10] 10");
        row("a nested drawing",
            "<svg x='10' width='40' height='20' viewBox='-1 -1 2 2' preserveAspectRatio='xMinYMax slice' "
            "overflow='visible'>" +
                dot + "</svg>",
            "c circle [30 0] 20");
        row("a hidden layer", "<g id='sketch' style='display:none'><circle r='5' display='inline'/></g>" + dot,
            "c circle [0 0] 1", "Hidden layers and shapes were skipped: 1 (“sketch”)");
        row("hidden by a class",
            "<style>/* .x{} */ @import url(a.css); .a,.st1{display:none} #c{display:inline}</style><circle "
            "class='b st1' r='5'/><circle id='c' class='a' r='1'/>",
            "c circle [0 0] 1", "Hidden");
        row("visible within hidden",
            "<g visibility='hidden'><circle r='5'/><g visibility='visible'>" + dot + "</g></g>", "c circle [0 0] 1",
            "Hidden");
        row("unpainted", "<g fill='none'><rect width='9' height='9'/><g stroke='red'>" + dot + "</g></g>",
            "c circle [0 0] 1", "neither fill nor stroke");
        row("a clip is no obstacle",
            "<clipPath id='k'><rect width='9' height='9'/></clipPath><g clip-path='url(#k)'>" + dot + "</g>",
            "c circle [0 0] 1", "imported whole");
        row("a hole that touches its outline", "<path id='p' fill-rule='evenodd' d='M0 0h9v9h-9zM3 9v-4h2v4z'/>",
            "p polygon [[0 0] [9 0] [9 9] [5 9] [5 5] [3 5] [3 9] [0 9]]");
        row("rings that cross", "<path id='p' d='M0 0h4v4h-4zM2 2h4v4h-4z'/>",
            "p polygon [[0 0] [4 0] [4 2] [6 2] [6 6] [2 6] [2 4] [0 4]]");
        for (const char* unseen :
             {"fill='transparent'", "fill='#12345600'", "fill='rgba(1, 2, 3, 0.0)'",
              "style='fill: rgb(1 2 3 / 0%)'", "fill-opacity='0'", "fill='currentColor' color='transparent'",
              "fill='none' stroke='red' stroke-width='0px'", "fill='none' stroke='red' stroke-opacity='0'",
              "style='/* a; b: c */ fill: /**/ none'"})
            row(unseen, "<g " + QByteArray(unseen) + "><rect width='9' height='9'/></g>" + dot, "c circle [0 0] 1",
                "neither fill nor stroke");
    }

private Q_SLOTS:
    void shapes_data() {
        QTest::addColumn<QByteArray>("inside");
        QTest::addColumn<QString>("shapes");
        QTest::addColumn<QString>("note");
        addOutlineRows();
        row("blue is not clear", "<circle id='c' r='1' fill='rgb(0, 0, 0)' fill-opacity='0.05'/>",
            "c circle [0 0] 1");
        row("a line needs a stroke", "<line x2='5'/>" + dot, "c circle [0 0] 1", "neither fill nor stroke");
        row("important",
            "<style>circle{display:none ! IMPORTANT} #c{display:inline!important}</style>"
            "<circle r='5' style='display:inline'/>" +
                dot,
            "c circle [0 0] 1", "Hidden");
        row("rules keep their order",
            "<style>.a{display:none} .b{display:inline} .a{stroke:red}</style><circle id='c' class='a b' r='1'/>",
            "c circle [0 0] 1");
        row("ems", "<g font-size='10'><circle id='c' style='font-size:150%' cx='1rem' r='2em'/></g>",
            "c circle [16 0] 30");
        row("a viewport clips",
            "<svg x='10' width='4' height='4'><rect id='r' x='2' y='-5' width='9' height='6'/>"
            "<line id='l' y1='3' x2='9' y2='3' stroke='red'/><circle cx='20' r='1'/></svg>",
            "r polygon [[12 0] [14 0] [14 1] [12 1]] l segment [10 3] [14 3]",
            "cut off at the edge of their viewport: 3");
        row("a label", "<circle id='path12' inkscape:label='peg' r='1'/>", "peg circle [0 0] 1");
        row("a bad element", "<circle id='bad' r='-1'/><g transform='spin(2)'/>" + dot, "c circle [0 0] 1",
            "error were skipped: 2 (line 2, circle “bad”: negative radius or size, line 2, g, field “transform”");
        row("a switch by language",
            "<switch><desc/><circle systemLanguage='tlh' r='5'/>" + dot + "<circle r='6'/></switch>",
            "c circle [0 0] 1");
        row("a switch that shows text", "<switch><text/><circle r='5'/></switch>" + dot, "c circle [0 0] 1",
            "Text");
        row("another file", "<use href='other.svg#c'/>" + dot, "c circle [0 0] 1",
            "not followed: 1 (“other.svg#c”)");
        row("text", "<text id='label'>Hi</text>" + dot, "c circle [0 0] 1", "Text was skipped: 1 (“label”)");
        row("a switch", "<switch><foreignObject requiredExtensions='x'/><g>" + dot + "</g><circle r='5'/></switch>",
            "c circle [0 0] 1");
    }

    void shapes() {
        QFETCH(QByteArray, inside);
        QFETCH(QString, shapes);
        QFETCH(QString, note);
        const Imported imported = importSvg(drawing(inside, "width='20mm' viewBox='0 0 200 100'"));
        QCOMPARE(listing(imported), shapes);
        QCOMPARE(imported.yAxis, YAxis::Down);
        QCOMPARE(imported.notes.isEmpty(), note.isEmpty());
        VERIFY_CONTAINS(imported.notes.join('\n'), note);
    }

    void aStarInOneStrokeIsFilledByItsRule() {
        const auto middleIsSolid = [](const QByteArray& rule) {
            const Imported star =
                importSvg(drawing("<polygon points='5,0 8,9 0,3 10,3 2,9' fill-rule='" + rule + "'/>"));
            return std::ranges::any_of(star.shapes,
                                       [](const NamedShape& part) { return query(part.shape, Point{{5, 5}}).hit; });
        };
        QVERIFY(middleIsSolid("nonzero") && !middleIsSolid("evenodd"));
    }

    void curvesStayWithinTheTolerance() {
        using std::numbers::pi;
        const std::vector<std::pair<QByteArray, std::function<Vec2(double)>>> curves{
            {"<ellipse rx='50' ry='5'/>",
             [](double t) { return Vec2{50 * std::cos(2 * pi * t), 5 * std::sin(2 * pi * t)}; }},
            {"<circle r='1' transform='scale(50 9)'/>",
             [](double t) { return Vec2{50 * std::cos(2 * pi * t), 9 * std::sin(2 * pi * t)}; }},
            {"<path d='M0 0Q25 50 50 0T100 0'/>",
             [](double t) {
                 return Vec2{100 * t, t < 0.5 ? 200 * t * (1 - 2 * t) : 200 * (t - 0.5) * (2 * t - 2)};
             }},
            {"<path d='M0 0C0 100 100 100 100 0'/>",
             [](double t) { return Vec2{100 * t * t * (3 - 2 * t), 300 * t * (1 - t)}; }},
            {"<path d='M50 0A50 50 0 1 1 0-50'/>", [](double t) { return 50 * heading(270 * t); }},
            {"<path d='M100 0A100 100 0 0 0 0-100'/>", [](double t) { return 100 * heading(-90 * t); }},
            {"<path d='M0-50A2 1 90 0 1 0 50'/>",
             [](double t) { return Vec2{25 * std::sin(pi * t), -50 * std::cos(pi * t)}; }}};
        for (const auto& [element, pointAt] : curves) {
            const Shape shape = importSvg(drawing(element, "fill='none' stroke='red'")).shapes.at(0).shape;
            Points ring = ringsOf(shape).front();
            QVERIFY2(ring.size() < 200, element.constData());
            if (hasInside(shape)) ring.push_back(ring.front());
            // Each is 100 across.
            for (int i = 0; i <= 2000; ++i)
                QVERIFY2(query(Polyline{ring}, Point{pointAt(i / 2000.0)}).distance <= 0.02, element.constData());
        }
    }

    void readsFilesAsProgramsSaveThem() {
        const QString text =
            "\r\n<?xml version='1.0' encoding='utf-8'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' ["
            "<!ENTITY ns 'http://www.w3.org/2000/svg'>]><SVG xmlns='&ns;'><CIRCLE ID='été' R='2'/></SVG>";
        for (const QByteArray& bytes :
             {text.toUtf8(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text)),
              text.trimmed().replace("utf-8", "ISO-8859-1").toLatin1()})
            QCOMPARE(listing(importSvg(bytes)), "été circle [0 0] 2");
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& file, const char* message) {
            QTest::newRow(name) << file << message;
        };
        row("not XML", "<svg>\n<g>", "line 2: not valid XML");
        row("not SVG", "<html/>", "not an SVG drawing");
        row("only text", drawing("<text>Hi</text>"), "no shapes that Carom can import\nText was skipped");
        row("bad path", drawing("<path id='p' d='M0 0L1 x'/>"),
            "line 2, path “p”, field “d”: there should be a number at “x”");
        row("bad length", drawing("<circle r='1,5'/>"), "field “r”: should be a length");
        row("negative radius", drawing("<circle r='-1'/>"), "negative radius");
        row("too large", drawing("<circle r='1' transform='scale(1e300) scale(1e300)'/>"), "limit of 1e9");
        row("self-referring", drawing("<g id='a'><use href='#b'/></g><g id='b'><use href='#a'/></g>"),
            "refers to itself");
        row("a crowded tag", drawing("<g " + QByteArray("a='' ").repeated(100'000) + "/>"),
            "limit of 200 attributes");
        row("nested", drawing(QByteArray("<g>").repeated(100'000)), "nested more than");
        QByteArray uses = "<g id='g0'/>";
        QByteArray entities = "<!ENTITY e0 'ha'>";
        for (int i = 1; i < 40; ++i) {
            uses += QString("<g id='g%1'><use href='#g%2'/><use href='#g%2'/></g>").arg(i).arg(i - 1).toUtf8();
            entities += QString("<!ENTITY e%1 '&e%2;&e%2;'>").arg(i).arg(i - 1).toUtf8();
        }
        row("doubling by use", drawing(uses), "past the limit");
        row("doubling by entities", "<!DOCTYPE svg [" + entities + "]>" + drawing("<text>&e39;</text>"),
            "not valid XML");
        row("too many shapes", drawing(QByteArray("<line x2='1'/>").repeated(200'001), "stroke='red'"),
            "limit of 200000 shapes");
        row("too many vertices", drawing(QByteArray("<ellipse rx='2' ry='1'/>").repeated(9000)),
            "limit of 500000 vertices");
    }

    void refusals() {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const QString error = errorOf([&] { importSvg(file); });
        VERIFY_CONTAINS(error, message);
    }
};

const bool svgImportRegistered = registerSuite<SvgImportTest>();

} // namespace

} // namespace carom::test

#include "svg_import_test.moc"
