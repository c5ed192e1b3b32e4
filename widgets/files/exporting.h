#pragma once

#include "core/reports/derivation_report.h"
#include "widgets/files/files.h"

namespace carom {

/// Takes the figure and the derivation away: to a file, the clipboard or a printer.
class Exporting {
    Q_DECLARE_TR_FUNCTIONS(carom::Exporting)

public:
    Exporting(CanvasView& view, Files& files, QWidget& window) : m_view(view), m_files(files), m_window(window) {}

    /// Whether figures have the derivation's steps beside them. It is remembered.
    static bool withSteps();
    static void setWithSteps(bool wanted);

    void saveFigure() const;
    void copyFigure() const;
    void print() const;

    /// False while a task keeps part of it secret.
    bool hasDerivation() const;
    void saveDerivation() const;
    void copyDerivation(ReportStyle::Format format) const;

    /// The audit's cases for the code's pair, with their right answers.
    void saveCases() const;

private:
    /// The same view, without the tool's handles.
    std::unique_ptr<CanvasScene> plainCanvas() const;
    QByteArray derivation(ReportStyle::Format format) const;

    CanvasView& m_view;
    Files& m_files;
    QWidget& m_window;
};

} // namespace carom
