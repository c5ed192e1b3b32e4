#pragma once

#include "widgets/canvas/canvas_view.h"
#include "widgets/course/course.h"
#include "widgets/panels/banner.h"

namespace carom {

/// Opens, saves and exports. A failure is told in the banner, and leaves the open exercise as it is.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Course& course, CanvasView& view, Banner& banner, QWidget& window);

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

    /// Returns whether the action came through without a FileError.
    bool attempt(const std::function<void()>& action);
    /// Asks where to write. Empty where the user cancels.
    QString choosePath(const QString& caption, const QString& name, const QStringList& filters);
    Banner& banner() const { return m_banner; }

private:
    bool load(const QString& path);
    bool saveTo(const QString& path);
    void keepProgress();
    void setPath(const QString& path);
    void showTitle();

    Course& m_course;
    CanvasView& m_view;
    Document& m_document;
    Banner& m_banner;
    QWidget& m_window;
    QString m_path;
    QString m_builtIn; ///< Where the open file is one of Carom's own, which has no path to save to.
};

} // namespace carom
