#include "app/window/teaching.h"

#include "core/io/exercise_file.h"
#include "core/io/grade_table.h"
#include "widgets/exchange/worksheet.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QMessageBox>
#include <QSpinBox>

namespace carom {
namespace {

struct Teaching {
    Q_DECLARE_TR_FUNCTIONS(carom::Teaching)
};

constexpr qsizetype mostTroublesShown = 4;

} // namespace

void browseLessons(LessonBrowser::Shelf shelf, Files& files, QWidget& window) {
    auto* browser = new LessonBrowser(shelf, &window);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(browser, &LessonBrowser::chosen, &files, &Files::open, Qt::QueuedConnection);
    browser->open();
}

void exportWorksheet(const Course& course, Files& files, QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Teaching::tr("Export the tasks"));
    auto* format = new QComboBox;
    format->addItems({Teaching::tr("A PDF to print"), Teaching::tr("Moodle XML")});
    auto* variants = new QSpinBox;
    variants->setRange(1, WorksheetOptions::mostVariants);
    auto* key = new QCheckBox(Teaching::tr("Add a worked key"));
    key->setChecked(true);
    QObject::connect(format, &QComboBox::currentIndexChanged, key, [key](int item) { key->setEnabled(item == 0); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Teaching::tr("As"), format);
    form->addRow(Teaching::tr("Variants"), variants);
    form->addRow(key);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) return;
    const QString filter = format->currentIndex() == 0 ? Teaching::tr("PDF documents (*.pdf)")
                                                       : Teaching::tr("Moodle questions (*.xml)");
    const QString path = files.choosePath(dialog.windowTitle(), Teaching::tr("worksheet"), {filter});
    if (!path.isEmpty())
        files.attemptLong(Teaching::tr("Writing the worksheet…"), [&](const Meter& meter) {
            saveWorksheet(course.source(), {variants->value(), key->isChecked()}, path, meter);
        });
}

void gradeFolder(const Course& course, Files& files, QWidget& window) {
    const QString folder =
        QFileDialog::getExistingDirectory(&window, Teaching::tr("Choose the folder of students’ files"));
    if (folder.isEmpty()) return;
    const bool runsCode =
        hasCodeTasks(course.source()) &&
        QMessageBox::question(
            &window, Teaching::tr("Run the students’ code"),
            Teaching::tr("Some tasks ask for a function. Run the students’ code to mark them? It runs apart from "
                         "Carom, and can reach neither your files nor the network.")) == QMessageBox::Yes;
    GradeTable table;
    if (!files.attemptLong(Teaching::tr("Grading…"), [&](const Meter& meter) {
            table = gradeFiles(course.source(), {folder}, runsCode, meter);
        }))
        return;
    const QString path = files.choosePath(Teaching::tr("Save the marks"), Teaching::tr("marks"),
                                          {Teaching::tr("CSV tables (*.csv)")});
    if (path.isEmpty() || !files.attempt([&] { saveBytes(table.csv, path); })) return;
    QStringList lines{Teaching::tr("Files graded: %1. Needing a look: %2. The marks are in %3.")
                          .arg(table.graded)
                          .arg(table.troubles.size())
                          .arg(QDir::toNativeSeparators(path))};
    files.banner().report((lines + table.troubles.mid(0, mostTroublesShown)).join('\n'));
}

} // namespace carom
