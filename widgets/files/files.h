#pragma once

#include "widgets/canvas/canvas_view.h"
#include "widgets/files/autosave.h"
#include "widgets/files/banner.h"
#include "widgets/model/open_file.h"

namespace carom {

/// Opens and saves. A failure is told in the banner, and leaves the open exercise as it is.
class Files : public QObject {
    Q_OBJECT

public:
    Files(OpenFile& file, CanvasView& view, Banner& banner, QWidget& window);

    /// The named file, or else the one that was open last time, or else the standard example.
    void openAtLaunch(const QString& path);

    /// These ask about unsaved work first.
    bool startNew();
    void openStandardExample();
    void chooseAndOpen();
    void open(const QString& path);

    /// These return whether the exercise was saved.
    bool save();
    bool saveAs();
    /// Returns whether the open exercise may go: it is saved, or the user has let it go.
    bool mayDiscard();

    /// For when the window closes, with nothing left that the user wants kept.
    void forgetUnsavedWork() { m_autosave.forget(); }

    /// Asks about work that a crash has left behind, if there is any.
    void offerRecovery();

    /// The latest first.
    static QStringList recent();
    static void clearRecent();

    void exportCsv(const QString& name, const std::function<QByteArray()>& contents);

    /// Returns whether the action came through without a FileError.
    bool attempt(const std::function<void()>& action);
    /// The same with progress and Cancel, for an action that leaves the window alone.
    bool attemptLong(const QString& label, const std::function<void(const Meter&)>& action);

    /// Asks what to read. Empty where the user cancels.
    QString chooseSource(const QString& caption, const QString& filters);
    QStringList chooseSources(const QString& caption, const QString& filters);
    /// Asks where to write. Empty where the user cancels.
    QString choosePath(const QString& caption, const QString& name, const QStringList& filters,
                       QWidget* parent = nullptr);
    static QString chooseFolder(const QString& caption, QWidget& parent);
    /// Empty until the exercise has been saved.
    const QString& path() const { return m_path; }
    Banner& banner() const { return m_banner; }
    /// Empty unless the open file is one of Carom's own.
    const QString& builtInPath() const { return m_builtIn; }

Q_SIGNALS:
    /// Another file is open, or the same one under another name.
    void opened();

private:
    /// Whether saving in place would put a student's answers into the file that was handed out.
    bool needsOwnCopy() const;
    bool load(const QString& path);
    bool saveTo(const QString& path);
    void keepProgress();

    std::optional<UnsavedWork> unsavedWork() const;
    void setPath(const QString& path, FileStamp stamp = {});
    void showTitle();

    OpenFile& m_file;
    CanvasView& m_view;
    Document& m_document;
    Banner& m_banner;
    QWidget& m_window;
    QString m_path;
    QString m_builtIn;          ///< Where the open file is one of Carom's own, which has no path to save to.
    std::string m_savedStudent; ///< Whose work the file on disk holds.
    QString m_lastFailure;      ///< Its banner goes at the next success.
    DiskWatch m_watch;
    Autosave m_autosave{[this] { return unsavedWork(); }};
};

/// A student's name, as any system can have it in a file's.
QString fileStemOf(QString student);

} // namespace carom
