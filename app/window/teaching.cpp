#include "app/window/teaching.h"

#include "widgets/export/worksheet.h"
#include "widgets/marking/marking_view.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QSpinBox>

namespace carom {

void exportWorksheet(const OpenFile& file, Files& files, QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Phrase::tr("Export the tasks"));
    auto* format = new QComboBox;
    format->addItems({Phrase::tr("A PDF to print"), Phrase::tr("Moodle XML")});
    auto* variants = new QSpinBox;
    variants->setRange(1, WorksheetOptions::mostVariants);
    auto* key = new QComboBox;
    key->addItems({Phrase::tr("None"), Phrase::tr("The answers"), Phrase::tr("The answers, with their working")});
    key->setCurrentIndex(static_cast<int>(WorksheetOptions::Key::Short));
    QObject::connect(format, &QComboBox::currentIndexChanged, key, [key, variants](int item) {
        key->setEnabled(item == 0);
        // A quiz draws from them at random.
        if (item == 1 && variants->value() == 1) variants->setValue(20);
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Phrase::tr("As"), format);
    form->addRow(Phrase::tr("Variants"), variants);
    form->addRow(Phrase::tr("Key"), key);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) return;
    const QString filter =
        format->currentIndex() == 0 ? Phrase::tr("PDF documents (*.pdf)") : Phrase::tr("Moodle questions (*.xml)");
    const QString path = files.choosePath(dialog.windowTitle(), Phrase::tr("worksheet"), {filter});
    if (!path.isEmpty())
        files.attemptLong(Phrase::tr("Writing the questions…"), [&](const Meter& meter) {
            saveWorksheet(file.source(),
                          {variants->value(), static_cast<WorksheetOptions::Key>(key->currentIndex())}, path,
                          meter);
        });
}

void markAnswers(const OpenFile& file, Files& files, QWidget& window, AnswersIn source) {
    if (files.path().isEmpty())
        return files.banner().tell(
            Phrase::tr("Save your exercise first. Your marks and comments are kept beside it."));
    const QString answers =
        source == AnswersIn::Zip
            ? files.chooseSource(Phrase::tr("Choose the zip of students’ files"), Phrase::tr("Zip files (*.zip)"))
            : Files::chooseFolder(Phrase::tr("Choose the folder of students’ files"), window);
    if (answers.isEmpty()) return;
    const bool runsCode =
        hasCodeTasks(file.source()) &&
        QMessageBox::question(
            &window, Phrase::tr("Run the students’ code"),
            Phrase::tr("Some tasks ask for code. Run the students’ code to mark them? It runs apart from "
                       "Carom, and can reach neither your files nor the network.")) == QMessageBox::Yes;
    MarkingView::open(file, files, answers, runsCode, window);
}

} // namespace carom
