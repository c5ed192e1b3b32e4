#include "core/import/tiled_assets.h"

#include "core/files/bytes.h"
#include "core/import/tiled_document.h"

#include <QDir>
#include <QFileInfo>

namespace carom::tiled {
namespace {

/// Empty for an address on a network, which is never opened.
QString localPath(QString source, const QString& folder) {
    source.replace('\\', '/');
    return source.startsWith("//") || source.contains("://") ? QString()
                                                             : QDir::cleanPath(QDir(folder).filePath(source));
}

std::optional<Vec2> anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == u"unspecified") return std::nullopt;
    return Vec2{alignment.endsWith("left")    ? 0
                : alignment.endsWith("right") ? 1
                                              : 0.5,
                alignment.startsWith("top")      ? 0
                : alignment.startsWith("bottom") ? 1
                                                 : 0.5};
}

} // namespace

bool saysItCollides(const Element& element) {
    static const QStringList names{"collides", "collide", "collidable", "collision", "solid", "issolid", "blocked"};
    const Element* properties = element.child(u"properties");
    return properties && std::ranges::any_of(properties->children, [](const Element& property) {
               return names.contains(property.value(u"name").toLower()) &&
                      QStringList{"true", "1", "yes"}.contains(property.value(u"value").toLower());
           });
}

quint32 wholeNumber(const Element& element, QStringView name) {
    const double number = element.number(name);
    if (number < 0 || number > std::numeric_limits<quint32>::max() || number != std::floor(number))
        element.fail(name, Assets::tr("should be a whole number, not %1").arg(quoted(element.value(name))));
    return static_cast<quint32>(number);
}

Transform Tileset::fitting(const Tile& tile, quint32 gid, Vec2 box) const {
    const bool swapped = (gid & flippedDiagonally) != 0;
    const Vec2 size = swapped ? Vec2{tile.size.y, tile.size.x} : tile.size;
    Vec2 scale{size.x > 0 ? box.x / size.x : 1, size.y > 0 ? box.y / size.y : 1};
    if (keepsAspect) scale.x = scale.y = std::min(scale.x, scale.y);
    const Transform flips =
        Transform::scaling({(gid & flippedAcross) != 0 ? -1.0 : 1.0, (gid & flippedUpDown) != 0 ? -1.0 : 1.0}) *
        (swapped ? Transform{{0, 1}, {1, 0}} : Transform{});
    return Transform::moving(0.5 * box) * Transform::scaling(scale) * Transform::moving(offset) * flips *
           Transform::moving(-0.5 * tile.size);
}

const Element* Assets::document(const QString& path, QStringView tag) try {
    const QFileInfo file(path);
    if (!file.isFile()) return nullptr;
    const auto [entry, isNew] = m_documents.try_emplace(file.canonicalFilePath());
    if (isNew) {
        m_bytes += file.size();
        checkFileSize(m_bytes);
        entry->second = parseDocument(readBytes(path));
    }
    // Older JSON does not say what it is.
    if (!entry->second.tag.isEmpty() && entry->second.tag != tag)
        throw FileError(tr("this should be a %1, not a %2").arg(tag, entry->second.tag.left(40)));
    return &entry->second;
} catch (const FileError& error) {
    throw FileError(path, error.message());
}

const Tileset& Assets::tilesetOf(const Element& element, const QString& folder) {
    const auto [entry, isNew] = m_tilesets.try_emplace(&element);
    Tileset& tileset = entry->second;
    if (!isNew) return tileset;
    tileset.folder = folder;

    tileset.tileSize = {element.number(u"tilewidth"), element.number(u"tileheight")};
    tileset.anchor = anchorOf(element.value(u"objectalignment").toLower());
    tileset.fillsCell = element.value(u"tilerendersize") == u"grid";
    tileset.keepsAspect = element.value(u"fillmode") == u"preserve-aspect-fit";
    for (const Element& child : element.children) {
        if (child.tag == u"tileoffset") tileset.offset = {child.number(u"x"), child.number(u"y")};
        if (child.tag == u"grid" && child.value(u"orientation") == u"isometric")
            tileset.isometricGrid = {child.number(u"width"), child.number(u"height")};
        if (child.tag != u"tile") continue;
        // In a collection of pictures each tile has its own size: its picture's, or a part of that.
        Vec2 size = tileset.tileSize;
        for (const Element* sized : {child.child(u"image"), &child})
            if (sized) size = {sized->number(u"width", size.x), sized->number(u"height", size.y)};
        const Element* shapes = child.child(u"objectgroup");
        tileset.tiles[wholeNumber(child, u"id")] = {size, shapes && shapes->child(u"object") ? shapes : nullptr,
                                                    saysItCollides(child)};
    }
    return tileset;
}

Tilesets Assets::tilesetsOf(const Element& owner, const QString& folder) {
    Tilesets tilesets;
    for (const Element& child : owner.children) {
        if (child.tag != u"tileset") continue;
        const QString source = child.value(u"source");
        const Element* element = source.isEmpty() ? &child : document(localPath(source, folder), u"tileset");
        if (!element)
            m_notes.add(tr("Tilesets that are missing, so that their tiles have no collision shapes"), source);
        tilesets[wholeNumber(child, u"firstgid")] =
            element ? &tilesetOf(*element, source.isEmpty() ? folder : QFileInfo(localPath(source, folder)).path())
                    : &m_missing;
    }
    return tilesets;
}

const Template& Assets::templateAt(const QString& source, const QString& folder) {
    const QString path = localPath(source, folder);
    const auto [entry, isNew] = m_templates.try_emplace(path);
    if (const Element* file = isNew ? document(path, u"template") : nullptr)
        entry->second = {file->child(u"object"), tilesetsOf(*file, QFileInfo(path).path())};
    return entry->second;
}

} // namespace carom::tiled
