#pragma once

#include "core/exercise/exercise.h"
#include "core/files/bytes.h"
#include "core/files/meter.h"

#include <QStringList>

namespace carom {

enum class ImportFormat { Svg, Tiled, Coordinates };

/// What a table of coordinates becomes.
enum class Joining { Polygon, Polyline };

/// Which layers of a Tiled map to take, by name. A group's name stands for all that is in it.
struct LayerChoice {
    std::optional<QStringList> taken; ///< Hidden or not. With no list, those that show in Tiled.
    QStringList solid;                ///< These are taken too, and each of their tiles is solid.
};

struct MapLayer {
    QString name;
    bool visible = true;
    bool hasTiles = false; ///< As cells or as objects.
};

struct Imported {
    std::vector<NamedShape> shapes; ///< At least one, in the source's own units, each with an id of its own.
    YAxis yAxis = YAxis::Up;
    QStringList notes; ///< All that was skipped or approximated.
};

/// By the name's ending, in any letter case. Nothing where that is not one which Carom imports.
std::optional<ImportFormat> importFormatOf(const QString& path);

/// "*.svg *.tmx …"
QString importPatterns();

/// Leaves out a last point that only repeats the first.
Polygon polygonThrough(Points points);

/// These throw FileError.
Imported importFile(const QString& path, Joining joining = Joining::Polygon, const LayerChoice& layers = {},
                    const Meter& meter = {});
Imported importSvg(const QByteArray& bytes, const Meter& meter = {});
/// XML or JSON. Tilesets and templates are looked for from `folder`.
Imported importTiled(const QByteArray& bytes, const QString& folder, const LayerChoice& layers = {},
                     const Meter& meter = {});
/// Its layers of tiles and of objects, each name once, in the order in which they are drawn.
std::vector<MapLayer> layersOf(const QByteArray& map, const Meter& meter = {});
Imported importCoordinates(const QByteArray& bytes, Joining joining, const Meter& meter = {});

} // namespace carom
