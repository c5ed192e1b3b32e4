#include "app/cli/command_line.h"
#include "app/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);
    return carom::runCommandLine(argc, argv, [](const QString& path) {
        QApplication::setWindowIcon(QIcon(":/icons/carom.svg"));
        QApplication::setDesktopFileName("org.carom.Carom");
        carom::MainWindow window;
        window.launch(path);
        return QApplication::exec();
    });
}
