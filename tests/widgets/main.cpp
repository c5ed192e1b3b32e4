#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    carom::test::isolateFromDesktop(home);
    const QApplication application(argc, argv);
    return carom::test::runSuites(QApplication::arguments());
}
