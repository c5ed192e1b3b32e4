#include "core/import/tile_outlines.h"
#include "tests/support/files.h"
#include "tests/support/imports.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace carom::test {
namespace {

/// Tile 1 is 10 wide and 20 high, with a point at (2, 3). Tile 2 has no shapes.
QByteArray tileset(const QByteArray& attributes = {}, const QByteArray& inside = {}) {
    return "<tileset firstgid='1' tilewidth='10' tileheight='20' " + attributes + '>' + inside +
           "<tile id='0'><objectgroup><object x='2' y='3'><point/></object></objectgroup></tile></tileset>";
}

QByteArray map(const QByteArray& inside, const QByteArray& orientation = "orthogonal") {
    return "<map orientation='" + orientation + "' tilewidth='10' tileheight='10'>\n" + inside + "</map>";
}

QByteArray objects(const QByteArray& inside) {
    return "<objectgroup>" + inside + "</objectgroup>";
}

QByteArray layer(const QByteArray& data, const QByteArray& attributes = "encoding='csv'") {
    return "<layer name='L' width='2' height='1'><data " + attributes + '>' + data + "</data></layer>";
}

class TiledImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(QDir(m_folder.path()).mkdir("é"));
        saveBytes(tileset(), m_folder.filePath("é/set.tsx"));
        saveBytes("<template><object name='peg' x='99' width='4' height='4'><ellipse/></object></template>",
                  m_folder.filePath("é/peg.tx"));
        saveBytes(
            R"({"type": "template", "tileset": {"firstgid": 7, "source": "set.tsx"}, "object": {"gid": 7, "name": "t"}})",
            m_folder.filePath("é/tile.tj"));
    }

    void shapes_data() {
        QTest::addColumn<QByteArray>("inside");
        QTest::addColumn<QString>("shapes");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QByteArray& inside, const char* shapes, const char* note = "") {
            QTest::newRow(name) << inside << shapes << note;
        };
        const QByteArray dot = objects("<object name='p' x='1' y='1'><point/></object>");
        row("turned about its corner",
            objects("<object name='r' x='10' y='20' width='4' height='2' rotation='30'/>"),
            "r rect [10 20] [4 2] 30");
        row("a circle by its box",
            objects("<object name='c' x='10' y='20' width='4' height='4' rotation='90'><ellipse/></object>"),
            "c circle [8 22] 2");
        row("relative points",
            objects("<object name='g' x='10' y='20' rotation='90'><polygon points='1,0 3,0 3,5'/></object>"),
            "g polygon [[10 21] [10 23] [5 23]]");
        row("offsets nest", "<group offsetx='10'><group offsetx='100' offsety='5'>" + dot + "</group></group>",
            "p point [111 6]");
        row("so does hiding", "<group name='off' visible='0'>" + dot + "</group>" + dot, "p point [1 1]",
            "Hidden layers were skipped: 1 (“off”)");
        row("text", objects("<object id='4' width='9' height='9'><text>Hi</text></object>") + dot, "p point [1 1]",
            "Text was skipped: 1 (“object 4”)");
        row("templates",
            objects("<object template='é/peg.tx' y='10'/><object template='é/peg.tx' name='big' width='8' "
                    "height='8'/><object template='é/tile.tj'/>"),
            "peg circle [2 12] 2 big circle [4 4] 4 t point [2 -17]");
        row("a missing template", objects("<object template='gone.tx'/>") + dot, "p point [1 1]", "“gone.tx”");
        row("a missing tileset", "<tileset firstgid='1' source='gone.tsx'/>" + layer("1,1") + dot, "p point [1 1]",
            "missing, so that their tiles have no collision shapes: 1 (“gone.tsx”)");
        row("a tall tile grows upwards", "<tileset firstgid='1' source='é/set.tsx'/>" + layer("2,1"),
            "L_1_0 point [12 -7]", "without collision shapes");
        row("flipped across and up", tileset() + layer("2147483649,1073741825"),
            "L_0_0 point [8 -7] L_1_0 point [12 7]");
        row("turned right and left", tileset() + layer("2684354561,1610612737"),
            "L_0_0 point [17 2] L_1_0 point [13 8]");
        row("a tile offset", tileset({}, "<tileoffset x='1' y='2'/>") + layer("1,0"), "L_0_0 point [3 -5]");
        row("shrunk to the grid", tileset("tilerendersize='grid'") + layer("1,0"), "L_0_0 point [2 1.5]");
        row("a tile object, stretched",
            tileset() + objects("<object name='t' gid='1' x='100' y='100' width='20' height='10'/>"),
            "t point [104 91.5]");
        row("flipped, centred and turned",
            tileset("objectalignment='center'") +
                objects("<object name='t' gid='2147483649' width='10' height='20' rotation='90'/>"),
            "t point [7 3]");
        const QByteArray collides = "<properties><property name='Collides' type='bool' value='true'/></properties>";
        row("a bare tile object is decoration",
            tileset() + objects("<object name='t' gid='2' x='5' y='30' width='10' height='20'/>") + dot,
            "p point [1 1]", "decoration");
        row("unless it says that it collides",
            tileset() +
                objects("<object name='t' gid='2' x='5' y='30' width='10' height='20'>" + collides + "</object>"),
            "t rect [5 10] [10 20] 0");
        row("tiles that say so merge", tileset({}, "<tile id='1'>" + collides + "</tile>") + layer("2,2"),
            "L polygon [[0 0] [20 0] [20 10] [0 10]]");
        row("so do those whose shape is their cell",
            "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0'><objectgroup><object width='10' "
            "height='10'/></objectgroup></tile></tileset>" +
                layer("1,1"),
            "L polygon [[0 0] [20 0] [20 10] [0 10]]");
        row("chunks", tileset() + layer("<chunk x='-16' y='16' width='1' height='2'>0,1</chunk>"),
            "L_-16_17 point [-158 163]");
        row("tiles as elements", tileset() + layer("<tile/><tile gid='1'/>", ""), "L_1_0 point [12 -7]");
        row("base64", tileset() + layer("AAAAAAEAAAA=", "encoding='base64'"), "L_1_0 point [12 -7]");
        row("zlib", tileset() + layer("eJxjYGBgYARiAAAMAAI=", "encoding='base64' compression='zlib'"),
            "L_1_0 point [12 -7]");
        row("gzip",
            tileset() + layer("H4sIAAAAAAACA2NgYGBgBGIADLie3QgAAAA=", "encoding='base64' compression='gzip'"),
            "L_1_0 point [12 -7]");
        row("zstd", tileset() + layer("KLUv/SAIQQAAAAAAAAEAAAA=", "encoding='base64' compression='zstd'"),
            "L_1_0 point [12 -7]");
    }

    void shapes() {
        QFETCH(QByteArray, inside);
        QFETCH(QString, shapes);
        QFETCH(QString, note);
        const Imported imported = importTiled(map(inside), m_folder.path());
        QCOMPARE(listing(imported), shapes);
        QCOMPARE(imported.notes.isEmpty(), note.isEmpty());
        VERIFY_CONTAINS(imported.notes.join('\n'), note);
    }

    void layersAreChosenByName() {
        const QByteArray file = map(tileset() + "<group name='G' visible='0'>" + layer("2,0") + "</group>" +
                                    "<objectgroup name='O'><object name='p'><point/></object></objectgroup>");
        const auto chosen = [&](const LayerChoice& choice) { return listing(importTiled(file, {}, choice)); };
        const QString square = "L polygon [[0 0] [10 0] [10 10] [0 10]]";
        QCOMPARE(chosen({}), "p point [0 0]");
        QCOMPARE(chosen({{}, {"L"}}), "p point [0 0] " + square);
        QCOMPARE(chosen({QStringList{"L"}, {"G"}}), square);
        QCOMPARE(errorOf([&] { chosen({QStringList{"l"}}); }), "there is no layer “l”. The map has: G, L, O");
        const std::vector<MapLayer> layers = layersOf(file);
        QVERIFY(layers.size() == 2 && !layers[0].visible && layers[0].hasTiles && layers[1].visible &&
                !layers[1].hasTiles);
    }

    /// Each cell's middle is inside just where it is solid, and no vertex lies along a straight side.
    void mergedTilesCoverJustTheirCells() {
        for (const int seed : seeds(30)) {
            Random random(seed);
            std::vector<TileCell> cells;
            for (int i = 0; i < 144; ++i)
                if (random.below(10) < 6) cells.push_back({i / 12 - 4, i % 12 - 4});
            const std::vector<Polygon> outlines = outlinesOf(cells, 9999);
            for (int row = -5; row < 9; ++row)
                for (int column = -5; column < 9; ++column)
                    QCOMPARE(std::ranges::count_if(outlines,
                                                   [&](const Polygon& polygon) {
                                                       return query(polygon, Point{{column + 0.5, row + 0.5}}).hit;
                                                   }),
                             std::ranges::count(cells, TileCell{row, column}));
            for (const Polygon& polygon : outlines)
                for (const Points& ring : ringsOf(polygon))
                    for (std::size_t i = 0; i < ring.size(); ++i)
                        QCOMPARE(dot(ring[(i + 1) % ring.size()] - ring[i],
                                     ring[(i + 2) % ring.size()] - ring[(i + 1) % ring.size()]),
                                 0.0);
        }
    }

    /// The first cell's top corner is at x = 3 × 20, as the map is three rows high.
    void anIsometricMapIsReadAsItIsShown() {
        const QByteArray file =
            "<map orientation='isometric' width='2' height='3' tilewidth='40' tileheight='20'>" + tileset() +
            layer("1,0") +
            objects("<object name='r' x='20' y='40' width='20' height='20'/><object name='t' gid='1' x='20'/>") +
            "</map>";
        QCOMPARE(listing(importTiled(file, {})),
                 "L_0_0 point [42 3] r polygon [[40 30] [60 40] [40 50] [20 40]] t point [77 -7]");
        VERIFY_CONTAINS(listing(importTiled(file, {}, {{}, {"L"}})), "L polygon [[60 0] [80 10] [60 20] [40 10]]");
    }

    void aCapsuleHasRoundEnds() {
        const Shape shape =
            importTiled(map(objects("<object width='30' height='10'><capsule/></object>")), {}).shapes.at(0).shape;
        QCOMPARE(boundsOf(shape), (Box{{0, 0}, {30, 10}}));
        for (const Vec2 vertex : std::get<Polygon>(shape).points)
            VERIFY_NEAR(length(vertex - Vec2{std::clamp(vertex.x, 5.0, 25.0), 5}), 5, 1e-3);
    }

    void theJsonFormGivesTheSame() {
        const QByteArray json =
            R"({"type": "map", "orientation": "orthogonal", "tilewidth": 10, "tileheight": 10, "tilesets": [)"
            R"({"firstgid": 1, "tiles": [{"id": 0, "imagewidth": 10, "imageheight": 20, "objectgroup": {"objects": [{"x": 2, "y": 3, "point": true}]}}]}],)"
            R"("layers": [{"type": "tilelayer", "name": "L", "width": 2, "height": 1, "data": [0, 2147483649]},)"
            R"({"type": "tilelayer", "name": "C", "encoding": "base64", "chunks": [{"x": 2, "y": 0, "width": 2, "height": 1, "data": "AAAAAAEAAAA="}]},)"
            R"({"type": "objectgroup", "visible": false, "objects": [{"width": 1, "height": 1}]},)"
            R"({"type": "group", "offsetx": 5, "layers": [{"type": "objectgroup", "objects": [)"
            R"({"name": "g", "type": "wall", "x": 1, "ellipse": false, "polyline": [{"x": 0, "y": 0}, {"x": 1, "y": 2}, {"x": 3, "y": 0}]},)"
            R"({"template": "é/peg.tx", "x": 0, "y": 0}]}]}]})";
        QCOMPARE(listing(importTiled(json, m_folder.path())),
                 "L_1_0 point [18 -7] C_3_0 point [32 -7] g polyline [[6 0] [7 2] [9 0]] peg circle [7 2] 2");
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& file, const char* message) {
            QTest::newRow(name) << file << message;
        };
        row("hexagonal", map({}, "hexagonal"), "“hexagonal” maps are not supported");
        row("compression", map(layer("AAAA", "encoding='base64' compression='lzma'")),
            "line 2, layer “L”, field “compression”: “lzma” is not supported");
        row("damaged", map(layer("AAAA", "encoding='base64' compression='zlib'")), "damaged");
        row("inflating",
            map(layer(qCompress(QByteArray(1 << 24, 0)).sliced(4).toBase64(),
                      "encoding='base64' compression='zlib'")),
            "does not fit");
        row("short", map(layer("1")), "holds 1 tiles, where its size needs 2");
        row("huge", map("<layer width='4000000000' height='4000000000'><data encoding='csv'>1</data></layer>"),
            "past the limit");
        row("no tileset", map(layer("1,1")), "tile 1 is in none of the tilesets");
        row("not a number", map(objects("<object id='3' x='1,5'/>")),
            "object “3”, field “x”: should be a number, not “1,5”");
        row("the wrong kind of file", map("<tileset firstgid='1' source='é/peg.tx'/>"),
            "peg.tx: this should be a tileset");
        row("not a map", R"({"version": 1, "shapes": []})", "not a Tiled map");
    }

    void refusals() {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const QString error = errorOf([&] { importTiled(file, m_folder.path()); });
        VERIFY_CONTAINS(error, message);
    }
};

const bool tiledImportRegistered = registerSuite<TiledImportTest>();

} // namespace

} // namespace carom::test

#include "tiled_import_test.moc"
