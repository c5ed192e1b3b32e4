#include "core/import/import.h"

#include <QFileInfo>

namespace carom {
namespace {

constexpr auto endings = std::to_array<std::pair<const char*, ImportFormat>>({{"svg", ImportFormat::Svg},
                                                                              {"tmx", ImportFormat::Tiled},
                                                                              {"tmj", ImportFormat::Tiled},
                                                                              {"json", ImportFormat::Tiled},
                                                                              {"csv", ImportFormat::Coordinates},
                                                                              {"tsv", ImportFormat::Coordinates},
                                                                              {"txt", ImportFormat::Coordinates}});

} // namespace

std::optional<ImportFormat> importFormatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const auto& [ending, format] : endings)
        if (suffix == ending) return format;
    return std::nullopt;
}

QString importPatterns() {
    QStringList patterns;
    for (const auto& [ending, format] : endings) patterns << QString("*.") + ending;
    return patterns.join(' ');
}

Imported importFile(const QString& path, Joining joining, const LayerChoice& layers, const Meter& meter) try {
    const auto format = importFormatOf(path);
    if (!format) throw FileError(Phrase::tr("Carom imports only these kinds of file: %1").arg(importPatterns()));
    const QByteArray bytes = readBytes(path);
    if (toUtf8(bytes).trimmed().isEmpty()) throw FileError(Phrase::tr("the file is empty"));
    if (format == ImportFormat::Svg) return importSvg(bytes, meter);
    if (format == ImportFormat::Tiled) return importTiled(bytes, QFileInfo(path).path(), layers, meter);
    return importCoordinates(bytes, joining, meter);
} catch (const FileError& error) {
    throw FileError(path, error.message());
}

} // namespace carom
