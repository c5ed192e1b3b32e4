#include "widgets/style/progress.h"

#include "widgets/style/controls.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressDialog>
#include <QScopedValueRollback>

namespace carom {
namespace {

constexpr qint64 quietMilliseconds = 250;
constexpr qint64 millisecondsBetweenPaints = 40;
constexpr int steps = 1000;

bool working = false;

} // namespace

bool withProgress(QWidget& parent, const QString& label, const std::function<void(const Meter&)>& work) {
    const QScopedValueRollback busy(working, true);
    std::optional<QProgressDialog> dialog;
    QElapsedTimer clock;
    clock.start();
    const auto show = [&](double share) {
        if (!clock.hasExpired(dialog ? millisecondsBetweenPaints : quietMilliseconds)) return;
        if (!dialog) {
            dialog.emplace(&parent);
            dialog->setLabel(plainLabel(label));
            dialog->setWindowTitle("Carom");
            dialog->setMaximum(steps + 1);
            dialog->setMinimumWidth(340);
            dialog->setWindowModality(Qt::ApplicationModal);
            dialog->show();
        }
        dialog->setValue(std::clamp(static_cast<int>(share * steps), dialog->value(), steps));
        QApplication::processEvents();
        if (dialog->wasCanceled()) throw Cancelled();
        clock.start();
    };
    try {
        work(Meter(show));
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

bool isWorking() {
    return working;
}

} // namespace carom
