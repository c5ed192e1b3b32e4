#include "widgets/files/exporting.h"

#include "core/files/bytes.h"
#include "core/reports/audit_report.h"
#include "widgets/export/figure_file.h"

#include <QApplication>
#include <QClipboard>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>

namespace carom {

using Format = ReportStyle::Format;

bool Exporting::withSteps() {
    return QSettings().value("figuresWithSteps", true).toBool();
}

void Exporting::setWithSteps(bool wanted) {
    QSettings().setValue("figuresWithSteps", wanted);
}

std::unique_ptr<CanvasScene> Exporting::plainCanvas() const {
    auto canvas = std::make_unique<CanvasScene>(m_view.canvas().workbench());
    canvas->setCamera(m_view.canvas().camera());
    return canvas;
}

void Exporting::saveFigure() const {
    const QString path =
        m_files.choosePath(tr("Export the figure"), tr("figure"),
                           {tr("PNG pictures (*.png)"), tr("SVG drawings (*.svg)"), tr("PDF documents (*.pdf)")});
    if (path.isEmpty()) return;
    if (!isFigurePath(path)) return m_files.banner().tell(tr("A figure’s name must end in .png, .svg or .pdf."));
    m_files.attempt([&] { carom::saveFigure(*plainCanvas(), withSteps(), path); });
}

void Exporting::copyFigure() const {
    QApplication::clipboard()->setMimeData(figureForClipboard(*plainCanvas(), withSteps()).release());
}

void Exporting::print() const {
    QPrinter printer;
    printer.setPageOrientation(QPageLayout::Landscape);
    printer.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
    printer.setCreator("Carom");
    QPrintDialog dialog(&printer, &m_window);
    dialog.setOption(QPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted)
        m_files.attempt([&] { printFigure(*plainCanvas(), withSteps(), printer); });
}

bool Exporting::hasDerivation() const {
    const Explanation::Content& content = m_view.canvas().workbench().shown().content();
    return content.derivation && !content.mostSteps;
}

QByteArray Exporting::derivation(Format format) const {
    Workbench& workbench = m_view.canvas().workbench();
    const Explanation::Content& content = workbench.shown().content();
    return QByteArray::fromStdString(
        report(*content.derivation,
               content.subtitle.isEmpty() ? content.title : tr("%1: %2").arg(content.title, content.subtitle),
               {.format = format,
                .digits = workbench.options().digits,
                .exact = workbench.options().exact,
                .nameOfBody = content.nameOfBody}));
}

void Exporting::saveDerivation() const {
    const QString path = m_files.choosePath(tr("Export the derivation"), tr("derivation"),
                                            {tr("LaTeX documents (*.tex)"), tr("Plain text (*.txt)")});
    if (path.isEmpty() || !hasDerivation()) return;
    m_files.attempt([&] {
        saveBytes(derivation(path.endsWith(".tex", Qt::CaseInsensitive) ? Format::Latex : Format::Text), path);
    });
}

void Exporting::copyDerivation(Format format) const {
    if (hasDerivation()) QApplication::clipboard()->setText(QString::fromUtf8(derivation(format)));
}

void Exporting::saveCases() const {
    const Signature signature = m_view.canvas().workbench().document().exercise().code.signature;
    const QString path = m_files.choosePath(tr("Export the cases"), qt(keyOf(signature)),
                                            {tr("JSON files (*.json)"), tr("CSV tables (*.csv)")});
    if (path.isEmpty()) return;
    m_files.attempt([&] {
        saveBytes((path.endsWith(".csv", Qt::CaseInsensitive) ? AuditReport::casesCsv
                                                              : AuditReport::casesJson)(signature, {}),
                  path);
    });
}

} // namespace carom
