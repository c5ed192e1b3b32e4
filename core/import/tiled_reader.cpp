#include "core/import/drawing.h"
#include "core/import/svg_syntax.h"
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

class TiledReader {
    Q_DECLARE_TR_FUNCTIONS(carom::TiledReader)

public:
    TiledReader(const Element& map, QString folder, Meter meter)
        : m_map(map), m_folder(std::move(folder)), m_meter(std::move(meter)) {}

    Imported run() {
        if (m_map.tag != u"map" && (!m_map.tag.isEmpty() || !m_map.find(u"tilewidth")))
            throw FileError(tr("this is not a Tiled map"));
        if (const QString way = m_map.value(u"orientation").toLower(); !way.isEmpty() && way != u"orthogonal")
            m_map.fail(u"orientation", tr("%1 maps are not supported; only orthogonal ones are").arg(quoted(way)));
        m_cell = {m_map.number(u"tilewidth"), m_map.number(u"tileheight")};
        m_tilesets = m_assets.tilesetsOf(m_map, m_folder);
        addLayers(m_map, {}, m_meter.part(0, 0.6));
        return m_drawing.finish(m_meter.part(0.6, 1));
    }

private:
    void note(const QString& kind, const QString& example) { m_drawing.notes().add(kind, example); }

    void addLayers(const Element& group, const Transform& outer, const Meter& meter) {
        static const QStringList layers{"group", "objectgroup", "layer", "imagelayer"};
        const auto count = static_cast<double>(group.children.size());
        double place = 0;
        for (const Element& layer : group.children) {
            const Meter part = meter.part(place / count, (place + 1) / count);
            ++place;
            if (!layers.contains(layer.tag)) continue;
            const Transform transform = outer * offsetOf(layer);
            if (!isVisible(layer))
                note(tr("Hidden layers were skipped"), layer.value(u"name"));
            else if (layer.tag == u"imagelayer")
                note(tr("Image layers were skipped"), layer.value(u"name"));
            else if (layer.tag == u"group")
                addLayers(layer, transform, part);
            else if (layer.tag == u"layer")
                addTileLayer(layer, transform, part);
            else
                addObjects(layer, transform, std::nullopt, part);
        }
    }

    void addTileLayer(const Element& layer, const Transform& transform, const Meter& meter) {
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
                if ((gids[i] & idBits) != 0 && !addCell(layer, gids[i], cell, transform)) ++bare;
            }
        };
        for (const Element& chunk : data->children)
            if (chunk.tag == u"chunk") addChunk(chunk, chunk, {chunk.number(u"x"), chunk.number(u"y")});
        if (!data->child(u"chunk") && (!data->text.isEmpty() || !data->children.empty()))
            addChunk(*data, layer, {});
        if (bare > 0) note(tr("Layers whose tiles without collision shapes were skipped"), layer.value(u"name"));
    }

    static std::pair<const Tileset*, Tile> lookUp(const Element& user, const Tilesets& tilesets, quint32 gid) {
        const auto after = tilesets.upper_bound(gid & idBits);
        if (after == tilesets.begin()) user.fail({}, tr("tile %1 is in none of the tilesets").arg(gid & idBits));
        const auto& [first, tileset] = *std::prev(after);
        return {tileset, tileset->tile((gid & idBits) - first)};
    }

    /// Returns whether the tile has collision shapes.
    bool addCell(const Element& layer, quint32 gid, Vec2 cell, const Transform& transform) {
        const auto [tileset, tile] = lookUp(layer, m_tilesets, gid);
        if (!tile.shapes) return false;
        Vec2 box = tileset->fillsCell ? m_cell : tile.size;
        if ((gid & flippedDiagonally) != 0) std::swap(box.x, box.y);
        // A tile that is larger than its cell grows up and to the right.
        const Vec2 corner{cell.x * m_cell.x, (cell.y + 1) * m_cell.y - box.y};
        const QString name =
            QString("%1_%2_%3").arg(layer.value(u"name"), QString::number(cell.x), QString::number(cell.y));
        addObjects(*tile.shapes,
                   transform * Transform::moving(corner) * tileset->fitting(tile, gid, box) *
                       offsetOf(*tile.shapes),
                   name, {});
        return true;
    }

    /// `tileName` is set where the objects are a tile's collision shapes.
    void addObjects(const Element& group, const Transform& transform, const std::optional<QString>& tileName,
                    const Meter& meter) {
        for (std::size_t i = 0; i < group.children.size(); ++i) {
            meter.at(i, group.children.size());
            const Element& element = group.children[i];
            const Template* base =
                element.find(u"template") ? &m_assets.templateAt(element.value(u"template"), m_folder) : nullptr;
            const MapObject object{element, base ? base->object : nullptr};
            for (const Element* part : {&element, object.base})
                if (part) m_work += 1 + part->attributes.size() + part->children.size();
            if (m_work > mostWork)
                group.fail({}, tr("its tiles and templates repeat past the limit of a file’s size"));
            if (element.tag != u"object") continue;

            const QString name = tileName.value_or(object.owner(u"name").value(u"name"));
            const QString label = name.isEmpty() ? tr("object %1").arg(element.value(u"id")) : name;
            // The position is never the template's.
            const Transform placed = transform * Transform::moving({element.number(u"x"), element.number(u"y")}) *
                                     Transform::turning(object.number(u"rotation"));
            if (base && !base->object)
                note(tr("Objects whose template is missing were skipped"), element.value(u"template"));
            else if (!isVisible(object.owner(u"visible")))
                note(tr("Hidden objects were skipped"), label);
            else if (object.kind() && object.kind()->tag == u"text")
                note(tr("Text was skipped"), label);
            else if (object.number(u"gid") == 0 || tileName)
                addOutline(object, name, placed);
            else if (!addTileObject(object, element.find(u"gid") || !base ? m_tilesets : base->tilesets, name,
                                    placed))
                note(tr("Tile objects without collision shapes became their boxes"), label);
        }
    }

    /// Returns whether the tile has collision shapes.
    bool addTileObject(const MapObject& object, const Tilesets& tilesets, const QString& name,
                       const Transform& placed) {
        const quint32 gid = wholeNumber(object.owner(u"gid"), u"gid");
        const auto [tileset, tile] = lookUp(object.own, tilesets, gid);
        Vec2 box{object.number(u"width"), object.number(u"height")};
        if (box == Vec2{}) box = tile.size;
        const Transform anchored = placed * Transform::moving(-Transform::scaling(box)(tileset->anchor));
        const Transform fitted = anchored * tileset->fitting(tile, gid, box);
        if (tile.shapes)
            addObjects(*tile.shapes, fitted * offsetOf(*tile.shapes), name, {});
        else if (tile.size == Vec2{})
            m_drawing.addRect(name, Box::around({}, box), anchored);
        else
            m_drawing.addRect(name, Box::around({}, tile.size), fitted);
        return tile.shapes != nullptr;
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

    const Element& m_map;
    QString m_folder;
    Meter m_meter;
    Drawing m_drawing;
    Assets m_assets{m_drawing.notes()};
    Tilesets m_tilesets;
    Vec2 m_cell;
    std::size_t m_cells = 0;
    std::size_t m_work = 0;
};

} // namespace

Imported importTiled(const QByteArray& bytes, const QString& folder, const Meter& meter) {
    const Element map = parseDocument(bytes, meter.part(0, 0.4));
    return TiledReader(map, folder, meter.part(0.4, 1)).run();
}

} // namespace carom
