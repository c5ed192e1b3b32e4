#include "core/import/drawing.h"
#include "core/import/svg_syntax.h"
#include "core/import/tile_outlines.h"
#include "core/import/tiled_assets.h"
#include "core/import/tiled_document.h"

namespace carom {
namespace {

using namespace tiled;

constexpr std::size_t mostTiles = 16'000'000;
/// Bounds what tiles and templates can multiply a file into, in elements and attributes looked at.
constexpr std::size_t mostWork = 20'000'000;

/// An object, with its template behind it for all that it leaves out.
struct MapObject {
    const Element& own;
    const Element* base = nullptr;

    const Element& owner(QStringView name) const { return own.find(name) || !base ? own : *base; }
    double number(QStringView name, double fallback = 0) const { return owner(name).number(name, fallback); }

    /// The child that says what kind it is; null for a rectangle or a tile.
    const Element* kind() const {
        static const QStringList kinds{"ellipse", "capsule", "point", "polygon", "polyline", "text"};
        for (const Element* element : {&own, base})
            for (std::size_t i = 0; element && i < element->children.size(); ++i)
                if (kinds.contains(element->children[i].tag)) return &element->children[i];
        return nullptr;
    }
};

bool isVisible(const Element& element) {
    return element.value(u"visible") != u"0" && element.value(u"visible") != u"false";
}

Transform offsetOf(const Element& layer) {
    return Transform::moving({layer.number(u"offsetx"), layer.number(u"offsety")});
}

void listLayers(const Element& group, bool visible, bool withGroups, std::vector<MapLayer>& layers) {
    for (const Element& layer : group.children) {
        const bool shows = visible && isVisible(layer);
        const bool tiles = layer.tag == u"layer" || std::ranges::any_of(layer.children, [](const Element& object) {
                               return object.find(u"gid") || object.find(u"template");
                           });
        if (layer.tag == u"layer" || layer.tag == u"objectgroup" || (withGroups && layer.tag == u"group"))
            layers.push_back({layer.value(u"name"), shows, tiles});
        if (layer.tag == u"group") listLayers(layer, shows, withGroups, layers);
    }
}

/// What a layer takes from the groups around it.
struct LayerState {
    Transform transform;
    bool taken = true;
    bool named = false; ///< In the user's choice, which overrules its being hidden.
    bool solid = false;
};

/// Where a layer's or a tile's objects are.
struct ObjectSpace {
    Transform transform;
    Transform projection; ///< Before that, in an isometric map. Objects turn after it.
    QString folder;
    std::optional<QString> tileName; ///< Set where the objects are a tile's collision shapes.
    bool solid = false;
};

/// An isometric map measures objects along both its axes in heights of a cell.
Transform objectProjection(Vec2 cell, double rows) {
    return Transform::moving({rows * cell.x / 2, 0}) * isometric(cell) *
           Transform::scaling({1 / cell.y, 1 / cell.y});
}

class TiledReader {
    Q_DECLARE_TR_FUNCTIONS(carom::TiledReader)

public:
    TiledReader(const Element& map, QString folder, LayerChoice choice, Meter meter)
        : m_map(map), m_folder(std::move(folder)), m_choice(std::move(choice)), m_meter(std::move(meter)) {}

    Imported run() {
        if (m_map.tag != u"map" && (!m_map.tag.isEmpty() || !m_map.find(u"tilewidth")))
            throw FileError(tr("this is not a Tiled map"));
        const QString way = m_map.value(u"orientation").toLower();
        m_isometric = way == u"isometric";
        if (!way.isEmpty() && way != u"orthogonal" && !m_isometric)
            m_map.fail(u"orientation",
                       tr("%1 maps are not supported; only orthogonal and isometric ones are").arg(quoted(way)));
        m_cell = {m_map.number(u"tilewidth"), m_map.number(u"tileheight")};
        if (m_isometric && m_cell.y <= 0) m_map.fail(u"tileheight", tr("should be above zero"));
        if (m_isometric) m_projection = objectProjection(m_cell, m_map.number(u"height"));
        m_cellToPixels =
            m_isometric ? m_projection * Transform::scaling({m_cell.y, m_cell.y}) : Transform::scaling(m_cell);
        checkChoice();
        m_tilesets = m_assets.tilesetsOf(m_map, m_folder);
        addLayers(m_map, {.taken = !m_choice.taken}, m_meter.part(0, 0.6));
        for (auto& [offset, solid] : m_solids)
            for (Polygon& polygon : outlinesOf(std::move(solid.cells), limits::vertices))
                m_drawing.addPolygon(
                    solid.name,
                    std::get<Polygon>(withEachPosition(
                        std::move(polygon), Transform::moving({offset.first, offset.second}) * m_cellToPixels)));
        return m_drawing.finish(m_meter.part(0.6, 1));
    }

private:
    void note(const QString& kind, const QString& example) { m_drawing.notes().add(kind, example); }

    void checkChoice() const {
        std::vector<MapLayer> layers;
        listLayers(m_map, true, true, layers);
        QStringList names;
        for (const MapLayer& layer : layers) names << layer.name;
        for (const QString& name : m_choice.taken.value_or(QStringList()) + m_choice.solid)
            if (!names.contains(name))
                throw FileError(
                    tr("there is no layer %1. The map has: %2").arg(quoted(name), names.mid(0, 40).join(", ")));
    }

    void addLayers(const Element& group, const LayerState& outer, const Meter& meter) {
        static const QStringList layers{"group", "objectgroup", "layer", "imagelayer"};
        const auto count = static_cast<double>(group.children.size());
        double place = 0;
        for (const Element& layer : group.children) {
            const Meter part = meter.part(place / count, (place + 1) / count);
            ++place;
            if (!layers.contains(layer.tag)) continue;
            const QString name = layer.value(u"name");
            LayerState state{outer.transform * offsetOf(layer)};
            state.named =
                outer.named || m_choice.solid.contains(name) || (m_choice.taken && m_choice.taken->contains(name));
            state.taken = state.named || (outer.taken && isVisible(layer));
            state.solid = outer.solid || m_choice.solid.contains(name) || saysItCollides(layer);
            if (outer.taken && !state.taken) note(tr("Hidden layers were skipped"), name);
            if (layer.tag == u"group")
                addLayers(layer, state, part);
            else if (!state.taken)
                continue;
            else if (layer.tag == u"imagelayer")
                note(tr("Image layers were skipped"), name);
            else if (layer.tag == u"layer")
                addTileLayer(layer, state, part);
            else
                addObjects(layer, {state.transform, m_projection, m_folder, {}, state.solid}, part);
        }
    }

    void addTileLayer(const Element& layer, const LayerState& state, const Meter& meter) {
        const Element* data = layer.child(u"data");
        if (!data) return;
        std::size_t bare = 0;
        const auto addChunk = [&](const Element& chunk, const Element& extent, Vec2 first) {
            const std::size_t width = wholeNumber(extent, u"width");
            const std::size_t count = width * wholeNumber(extent, u"height");
            if (count > mostTiles - m_cells)
                layer.fail({}, tr("the map is past the limit of %1 tiles").arg(mostTiles));
            m_cells += count;
            const std::vector<quint32> gids = decodeTiles(layer, *data, chunk, count);
            for (std::size_t i = 0; i < count; ++i) {
                const std::size_t row = i / width;
                if (i % 1024 == 0) meter.at(i, count);
                const Vec2 cell = first + Vec2{static_cast<double>(i % width), static_cast<double>(row)};
                if ((gids[i] & idBits) != 0 && !addCell(layer, gids[i], cell, state)) ++bare;
            }
        };
        for (const Element& chunk : data->children)
            if (chunk.tag == u"chunk")
                addChunk(
                    chunk, chunk,
                    {std::clamp(chunk.number(u"x"), -1e12, 1e12), std::clamp(chunk.number(u"y"), -1e12, 1e12)});
        if (!data->child(u"chunk") && (!data->text.isEmpty() || !data->children.empty()))
            addChunk(*data, layer, {});
        if (bare > 0)
            note(tr("Layers that are not solid, whose tiles without collision shapes were skipped"),
                 layer.value(u"name"));
    }

    static std::pair<const Tileset*, Tile> lookUp(const Element& user, const Tilesets& tilesets, quint32 gid) {
        const auto after = tilesets.upper_bound(gid & idBits);
        if (after == tilesets.begin()) user.fail({}, tr("tile %1 is in none of the tilesets").arg(gid & idBits));
        const auto& [first, tileset] = *std::prev(after);
        return {tileset, tileset->tile((gid & idBits) - first)};
    }

    /// Whether the tile's one collision shape is the whole of its cell, so that it can merge with its neighbours.
    bool coversCell(const Tileset& tileset, const Tile& tile) const {
        if (m_isometric || tile.size != m_cell || tileset.offset != Vec2{} || tile.shapes->children.size() != 1)
            return false;
        const Element& object = tile.shapes->children.front();
        const auto isZero = [&](QStringView name) { return object.number(name) == 0; };
        return !MapObject{object}.kind() && isVisible(object) && isZero(u"x") && isZero(u"y") &&
               isZero(u"rotation") && Vec2{object.number(u"width"), object.number(u"height")} == m_cell;
    }

    /// Returns whether the tile collides.
    bool addCell(const Element& layer, quint32 gid, Vec2 cell, const LayerState& state) {
        const auto [tileset, tile] = lookUp(layer, m_tilesets, gid);
        if (state.solid || (tile.shapes ? coversCell(*tileset, tile) : tile.collides)) {
            SolidCells& solid = m_solids[{state.transform.origin.x, state.transform.origin.y}];
            if (solid.cells.empty()) solid.name = layer.value(u"name");
            solid.cells.push_back({std::llround(cell.y), std::llround(cell.x)});
            return true;
        }
        if (!tile.shapes) return false;
        Vec2 box = tileset->fillsCell ? m_cell : tile.size;
        if ((gid & flippedDiagonally) != 0) std::swap(box.x, box.y);
        // A tile that is larger than its cell grows up and to the right.
        const Vec2 corner = m_cellToPixels(cell) + Vec2{m_isometric ? -m_cell.x / 2 : 0, m_cell.y - box.y};
        const QString name =
            QString("%1_%2_%3").arg(layer.value(u"name"), QString::number(cell.x), QString::number(cell.y));
        addTileShapes(*tileset, tile,
                      state.transform * Transform::moving(corner) * tileset->fitting(tile, gid, box), name);
        return true;
    }

    void addTileShapes(const Tileset& tileset, const Tile& tile, const Transform& fitted, const QString& name) {
        const auto grid = tileset.isometricGrid;
        const Transform projection =
            grid && grid->y > 0 ? Transform::moving({0, tile.size.y - grid->y}) * objectProjection(*grid, 1)
                                : Transform{};
        addObjects(*tile.shapes, {fitted * offsetOf(*tile.shapes), projection, tileset.folder, name}, {});
    }

    void addObjects(const Element& group, const ObjectSpace& space, const Meter& meter) {
        for (std::size_t i = 0; i < group.children.size(); ++i) {
            meter.at(i, group.children.size());
            const Element& element = group.children[i];
            const Template* base = element.find(u"template")
                                       ? &m_assets.templateAt(element.value(u"template"), space.folder)
                                       : nullptr;
            const MapObject object{element, base ? base->object : nullptr};
            for (const Element* part : {&element, object.base})
                if (part) m_work += 1 + part->attributes.size() + part->children.size();
            if (m_work > mostWork)
                group.fail({}, tr("its tiles and templates repeat past the limit of a file’s size"));
            if (element.tag != u"object") continue;

            const QString name = space.tileName.value_or(object.owner(u"name").value(u"name"));
            const QString label = name.isEmpty() ? tr("object %1").arg(element.value(u"id")) : name;
            // The position is never the template's.
            const Transform placed =
                space.transform *
                Transform::moving(space.projection({element.number(u"x"), element.number(u"y")})) *
                Transform::turning(object.number(u"rotation"));
            if (base && !base->object)
                note(tr("Objects whose template is missing were skipped"), element.value(u"template"));
            else if (!isVisible(object.owner(u"visible")))
                note(tr("Hidden objects were skipped"), label);
            else if (object.kind() && object.kind()->tag == u"text")
                note(tr("Text was skipped"), label);
            else if (object.number(u"gid") == 0 || space.tileName)
                addOutline(object, name, placed * Transform{space.projection.xAxis, space.projection.yAxis});
            else if (!addTileObject(object, element.find(u"gid") || !base ? m_tilesets : base->tilesets, name,
                                    placed, space.solid))
                note(tr("Tile objects without collision shapes were taken for decoration, and skipped"), label);
        }
    }

    /// Returns whether the tile collides.
    bool addTileObject(const MapObject& object, const Tilesets& tilesets, const QString& name,
                       const Transform& placed, bool solid) {
        const quint32 gid = wholeNumber(object.owner(u"gid"), u"gid");
        const auto [tileset, tile] = lookUp(object.own, tilesets, gid);
        if (!tile.shapes && !solid && !tile.collides && !saysItCollides(object.own) &&
            !(object.base && saysItCollides(*object.base)))
            return false;
        Vec2 box{object.number(u"width"), object.number(u"height")};
        if (box == Vec2{}) box = tile.size;
        const Transform anchored =
            placed *
            Transform::moving(-Transform::scaling(box)(tileset->anchor.value_or(Vec2{m_isometric ? 0.5 : 0, 1})));
        const Transform fitted = anchored * tileset->fitting(tile, gid, box);
        if (tile.shapes)
            addTileShapes(*tileset, tile, fitted, name);
        else if (tile.size == Vec2{})
            m_drawing.addRect(name, Box::around({}, box), anchored);
        else
            m_drawing.addRect(name, Box::around({}, tile.size), fitted);
        return true;
    }

    void addOutline(const MapObject& object, const QString& name, const Transform& placed) {
        const QString kind = object.kind() ? object.kind()->tag : QString();
        const Box box = Box::around({}, {object.number(u"width"), object.number(u"height")});
        const double radius = std::min(box.size().x, box.size().y) / 2;
        if (kind == u"polygon" || kind == u"polyline")
            m_drawing.addPath(name, {contourThrough(pointsOf(object), kind == u"polygon")}, placed);
        else if (kind == u"point" || box.size() == Vec2{})
            m_drawing.addPoint(name, placed.origin);
        else if (kind == u"ellipse")
            m_drawing.addPath(name, {ellipseContour(box.center(), 0.5 * box.size())}, placed);
        else if (kind == u"capsule")
            m_drawing.addPath(name, {roundedRectContour(box, {radius, radius})}, placed);
        else
            m_drawing.addRect(name, box, placed);
    }

    /// Tiled writes them as SVG does.
    static Points pointsOf(const MapObject& object) {
        Points points;
        try {
            points = svg::parsePoints(object.kind()->value(u"points"));
        } catch (const FileError& error) {
            object.own.fail(u"points", error.message());
        }
        return points.empty() ? Points(1) : points;
    }

    struct SolidCells {
        QString name;
        std::vector<TileCell> cells;
    };

    const Element& m_map;
    QString m_folder;
    LayerChoice m_choice;
    Meter m_meter;
    Drawing m_drawing;
    Assets m_assets{m_drawing.notes()};
    Tilesets m_tilesets;
    Vec2 m_cell;
    bool m_isometric = false;
    Transform m_projection;
    Transform m_cellToPixels;
    std::map<std::pair<double, double>, SolidCells>
        m_solids; ///< By their layers' offset: those that line up merge.
    std::size_t m_cells = 0;
    std::size_t m_work = 0;
};

} // namespace

Imported importTiled(const QByteArray& bytes, const QString& folder, const LayerChoice& layers,
                     const Meter& meter) {
    const Element map = parseDocument(bytes, meter.part(0, 0.4));
    return TiledReader(map, folder, layers, meter.part(0.4, 1)).run();
}

std::vector<MapLayer> layersOf(const QByteArray& map, const Meter& meter) {
    std::vector<MapLayer> all;
    listLayers(parseDocument(map, meter), true, false, all);
    std::vector<MapLayer> layers;
    QHash<QString, std::size_t> places;
    for (const MapLayer& layer : all) {
        if (!places.contains(layer.name)) {
            places[layer.name] = layers.size();
            layers.push_back(layer);
        }
        MapLayer& kept = layers[places[layer.name]];
        kept = {kept.name, kept.visible || layer.visible, kept.hasTiles || layer.hasTiles};
    }
    return layers;
}

} // namespace carom
