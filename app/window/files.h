#pragma once

#include "widgets/canvas/canvas_view.h"
#include "widgets/panels/banner.h"

namespace carom {

/// Opens, saves and exports. A failure is told in the banner, and leaves the open exercise as it is.
class Files : public QObject {
    Q_OBJECT

public:
    Files(CanvasView& view, Banner& banner, QWidget& window);

    /// The named file, or else the one that was open last time, or else the standard example.
    void openAtLaunch(const QString& path);

    /// These ask about unsaved work first.
    void startNew();
    void openStandardExample();
    void chooseAndOpen();
    void open(const QString& path);

    /// These return whether the exercise was saved.
    bool save();
    bool saveAs();
    /// Returns whether the open exercise may go: it is saved, or the user has let it go.
    bool mayDiscard();

    void exportFigure();
    void exportCsv(const QString& name, const std::function<QByteArray()>& contents);

private:
    bool load(const QString& path);
    bool saveTo(const QString& path);
    bool attempt(const std::function<void()>& action);
    QString choosePath(const QString& caption, const QString& name, const QStringList& filters);
    void setPath(const QString& path);
    void showTitle();

    CanvasView& m_view;
    Document& m_document;
    Banner& m_banner;
    QWidget& m_window;
    QString m_path;
};

} // namespace carom
