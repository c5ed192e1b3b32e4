#pragma once

#include "core/geometry/transform.h"
#include "core/import/element.h"
#include "core/import/notes.h"

#include <map>
#include <unordered_map>

namespace carom::tiled {

/// The top four bits of a tile's number in a map.
inline constexpr quint32 flippedAcross = 1U << 31;
inline constexpr quint32 flippedUpDown = 1U << 30;
inline constexpr quint32 flippedDiagonally = 1U << 29;
inline constexpr quint32 idBits = (1U << 28) - 1;

struct Tile {
    Vec2 size;
    const Element* shapes = nullptr; ///< Its collision shapes, measured from its top left corner.
    bool collides = false;           ///< A property says so.
};

struct Tileset {

    Vec2 tileSize;
    Vec2 offset;
    std::optional<Vec2> anchor;        ///< Where a tile object's position is, in shares of its box.
    std::optional<Vec2> isometricGrid; ///< The cell in which its collision shapes were drawn, if that is a diamond.
    bool fillsCell = false;
    bool keepsAspect = false;
    QString folder; ///< Where the templates of its collision shapes are looked for from.
    std::unordered_map<quint32, Tile> tiles;

    Tile tile(quint32 id) const { return tiles.contains(id) ? tiles.at(id) : Tile{tileSize}; }

    /// Takes a tile's own coordinates into a box that has this size and its top left at the origin, with `gid`'s
    /// flips.
    Transform fitting(const Tile& tile, quint32 gid, Vec2 box) const;
};

/// By the number of their first tile.
using Tilesets = std::map<quint32, const Tileset*>;

struct Template {
    const Element* object = nullptr; ///< Null where the file is missing.
    Tilesets tilesets;
};

/// The tilesets and templates of a map. Each file is read once, and only from this machine's own folders.
class Assets {
    Q_DECLARE_TR_FUNCTIONS(carom::tiled::Assets)

public:
    explicit Assets(Notes& notes) : m_notes(notes) {}

    /// Those that a map or a template in `folder` lists. A missing file is noted, and a broken one throws
    /// FileError.
    Tilesets tilesetsOf(const Element& owner, const QString& folder);
    const Template& templateAt(const QString& source, const QString& folder);

private:
    const Element* document(const QString& path, QStringView tag);
    const Tileset& tilesetOf(const Element& element, const QString& folder);

    Notes& m_notes;
    qint64 m_bytes = 0;
    std::map<QString, Element> m_documents;
    std::map<const Element*, Tileset> m_tilesets;
    std::map<QString, Template> m_templates;
    Tileset m_missing;
};

/// Whether it has a property such as `collides` or `solid` that is true.
bool saysItCollides(const Element& element);

/// From cells to pixels, with the top corner of the first cell at the origin.
inline Transform isometric(Vec2 cell) {
    return {0.5 * cell, {-cell.x / 2, cell.y / 2}};
}

/// Throws FileError unless it is a whole number that fits.
quint32 wholeNumber(const Element& element, QStringView name);

} // namespace carom::tiled
