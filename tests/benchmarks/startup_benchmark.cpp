// Times each program named, from its start to its window's first paint on an X screen that is otherwise empty, and
// reads its memory then and a second later. Both are told from outside, so that a peer is measured in the same way.

#include "tests/benchmarks/benchmarks.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <set>

namespace carom::test {
namespace {

/// A window that has only been mapped is of one colour, and one that has text on it has dozens.
bool isPainted(Display* display) {
    constexpr int width = 300;
    constexpr int height = 120;
    XImage* image = XGetImage(display, DefaultRootWindow(display), 0, 0, width, height, AllPlanes, ZPixmap);
    std::set<unsigned long> colors;
    for (int y = 0; y < height; y += 2)
        for (int x = 0; x < width; x += 2) colors.insert(XGetPixel(image, x, y));
    XDestroyImage(image);
    return colors.size() > 20;
}

double residentMegabytes(qint64 process) {
    QFile status(QString("/proc/%1/status").arg(process));
    if (!status.open(QIODevice::ReadOnly)) return 0;
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

void measure(Display* display, const QString& program) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    std::vector<double> seconds(9);
    std::vector<double> atPaint;
    std::vector<double> settled;
    for (double& sample : seconds) {
        while (isPainted(display)) QThread::msleep(20);
        QProcess process;
        sample = secondsFor([&] {
            process.start(program, QStringList());
            for (const QDeadlineTimer deadline(20'000); !isPainted(display); QThread::msleep(2))
                if (deadline.hasExpired()) throw std::runtime_error("No window came");
        });
        atPaint.push_back(residentMegabytes(process.processId()));
        QThread::sleep(1);
        settled.push_back(residentMegabytes(process.processId()));
        process.kill();
        process.waitForFinished();
    }
    std::printf("| %s | %.3f | %.0f | %.0f |\n", qPrintable(program.section('/', -1)), quantile(seconds, 0.5),
                quantile(atPaint, 0.5), quantile(settled, 0.5));
}

} // namespace

void startupBenchmark(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Display* display = XOpenDisplay(nullptr);
    if (!display) throw std::runtime_error("There is no X display");
    std::printf("| Program | First paint, s | MB then | MB a second later |\n|---|---|---|---|\n");
    for (const QString& program : QCoreApplication::arguments().mid(1)) measure(display, program);
}

} // namespace carom::test
