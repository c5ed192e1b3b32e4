#include "core/files/installation.h"

#include <QCoreApplication>
#include <QDir>

namespace carom {

QString helperPath(const QString& fileName) {
    const QDir here(QCoreApplication::applicationDirPath());
    return here.filePath(here.exists(fileName) ? fileName : CAROM_HELPERS_FROM_BINARIES "/" + fileName);
}

QString installedFolder(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/" CAROM_DATA_FROM_BINARIES "/" + name;
}

} // namespace carom
