#include "widgets/files/questions.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace carom {
namespace {

/// The answers are the safe one, the one that loses something, and the one that does nothing.
template <class Answer>
Answer ask(QWidget& window, const QString& title, const QString& text, const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::NoButton, &window);
    box.setTextFormat(Qt::PlainText);
    const QList buttons{box.addButton(answers[0], QMessageBox::AcceptRole),
                        box.addButton(answers[1], QMessageBox::DestructiveRole),
                        box.addButton(answers[2], QMessageBox::RejectRole)};
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    return static_cast<Answer>(box.clickedButton() == buttons[0] ? 0 : box.clickedButton() == buttons[1] ? 1 : 2);
}

} // namespace

Questions::Unsaved Questions::aboutUnsaved(QWidget& window) {
    return ask<Unsaved>(window, tr("Unsaved changes"), tr("Save the changes to this exercise?"),
                        {tr("&Save"), tr("&Discard"), tr("Cancel")});
}

Questions::Conflict Questions::aboutConflict(QWidget& window, const QString& name) {
    return ask<Conflict>(window, tr("Changed on disk"),
                         tr("Another program has changed %1. Saving over it would lose those changes.").arg(name),
                         {tr("Save &As…"), tr("&Overwrite"), tr("Cancel")});
}

Questions::Recovery Questions::aboutRecovery(QWidget& window, const QString& path, const QDateTime& time) {
    const QString name = path.isEmpty() ? tr("an exercise that was never saved") : QDir::toNativeSeparators(path);
    return ask<Recovery>(window, tr("Recover unsaved work"),
                         tr("Carom did not close properly, and kept your work on %1. The copy is from %2.")
                             .arg(name, QLocale().toString(time, QLocale::ShortFormat)),
                         {tr("&Recover"), tr("&Discard"), tr("Ask &Next Time")});
}

} // namespace carom
