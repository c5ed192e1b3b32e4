#include "app/window/teaching.h"

#include "core/files/exercise_file.h"
#include "core/reports/grade_table.h"
#include "widgets/export/worksheet.h"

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

constexpr qsizetype mostTroublesShown = 4;

} // namespace

void exportWorksheet(const OpenFile& file, Files& files, QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Phrase::tr("Export the tasks"));
    auto* format = new QComboBox;
    format->addItems({Phrase::tr("A PDF to print"), Phrase::tr("Moodle XML")});
    auto* variants = new QSpinBox;
    variants->setRange(1, WorksheetOptions::mostVariants);
    auto* key = new QCheckBox(Phrase::tr("Add a worked key"));
    key->setChecked(true);
    QObject::connect(format, &QComboBox::currentIndexChanged, key, [key](int item) { key->setEnabled(item == 0); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Phrase::tr("As"), format);
    form->addRow(Phrase::tr("Variants"), variants);
    form->addRow(key);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) return;
    const QString filter =
        format->currentIndex() == 0 ? Phrase::tr("PDF documents (*.pdf)") : Phrase::tr("Moodle questions (*.xml)");
    const QString path = files.choosePath(dialog.windowTitle(), Phrase::tr("worksheet"), {filter});
    if (!path.isEmpty())
        files.attemptLong(Phrase::tr("Writing the worksheet…"), [&](const Meter& meter) {
            saveWorksheet(file.source(), {variants->value(), key->isChecked()}, path, meter);
        });
}

void gradeFolder(const OpenFile& file, Files& files, QWidget& window) {
    const QString folder =
        QFileDialog::getExistingDirectory(&window, Phrase::tr("Choose the folder of students’ files"));
    if (folder.isEmpty()) return;
    const bool runsCode =
        hasCodeTasks(file.source()) &&
        QMessageBox::question(
            &window, Phrase::tr("Run the students’ code"),
            Phrase::tr("Some tasks ask for a function. Run the students’ code to mark them? It runs apart from "
                       "Carom, and can reach neither your files nor the network.")) == QMessageBox::Yes;
    GradeTable table;
    if (!files.attemptLong(Phrase::tr("Grading…"), [&](const Meter& meter) {
            table = gradeFiles(file.source(), {folder}, runsCode, meter);
        }))
        return;
    const QString path =
        files.choosePath(Phrase::tr("Save the marks"), Phrase::tr("marks"), {Phrase::tr("CSV tables (*.csv)")});
    if (path.isEmpty() || !files.attempt([&] { saveBytes(table.csv, path); })) return;
    QStringList lines{Phrase::tr("Files graded: %1. Needing a look: %2. The marks are in %3.")
                          .arg(table.graded)
                          .arg(table.troubles.size())
                          .arg(QDir::toNativeSeparators(path))};
    files.banner().report((lines + table.troubles.mid(0, mostTroublesShown)).join('\n'));
}

} // namespace carom
