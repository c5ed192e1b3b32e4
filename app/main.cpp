#include "app/cli/command_line.h"
#include "app/window/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);
    return carom::runCommandLine(argc, argv, [](const QString& path) {
        QApplication::setWindowIcon(QIcon(":/icons/carom.svg"));
        carom::MainWindow window;
        window.launch(path);
        return QApplication::exec();
    });
}
