#include "app/cli/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace carom {

void installTranslations() {
    const auto install = [](const QString& name, const QStringList& folders) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        const auto loads = [&](const QString& folder) { return translator->load(QLocale(), name, "_", folder); };
        if (std::ranges::any_of(folders, loads)) QCoreApplication::installTranslator(translator);
    };
    install("qtbase", {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
    install("carom", QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "carom/translations",
                                               QStandardPaths::LocateDirectory) +
                         QStringList{QCoreApplication::applicationDirPath() + "/../share/carom/translations"});
}

} // namespace carom
