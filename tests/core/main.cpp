#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // The same cases on every run. Set RC_PARAMS to try others.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=" + QByteArray::number(carom::test::fewer(3000)));
    return carom::test::runSuites(QCoreApplication::arguments());
}
