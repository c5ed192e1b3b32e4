#pragma once

#include "core/exercise/exercise.h"
#include "widgets/files/disk_watch.h"

#include <QLockFile>

#include <future>

namespace carom {

/// Work that is not in its file, and where that file is.
struct UnsavedWork {
    Exercise exercise;
    QString path; ///< Empty where it has never been saved.
    FileStamp stamp;
};

/// A copy of unsaved work on disk. Its lock shows that a window is still looking after it.
class RecoveryFile {
public:
    /// A new one, with nothing in it yet.
    RecoveryFile();

    /// The latest that a window has left behind, now locked by this one. Null where there is none.
    static std::unique_ptr<RecoveryFile> orphan();

    QString path() const { return m_stem + ".carom"; }

    /// Both throw FileError.
    void write(const UnsavedWork& work);
    UnsavedWork read() const;

    void remove();
    /// For one that cannot be read: it is kept, and no longer offered. Returns its new path.
    QString setAside();

private:
    explicit RecoveryFile(const QString& stem);

    QString m_stem;
    QLockFile m_lock;
};

/// Keeps a recovery file up with the window's unsaved work, writing it on another thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `work` gives nothing where all is saved.
    explicit Autosave(std::function<std::optional<UnsavedWork>()> work);
    /// Leaves the file, if there is one: only `forget` lets work go.
    ~Autosave() override { finishWriting(); }

    /// Call after any change. The file follows within a few seconds.
    void schedule();
    /// For work that is saved, or that the user has discarded.
    void forget();
    /// Goes on with a recovered file, which stays until there is a newer one.
    void adopt(std::unique_ptr<RecoveryFile> file);

Q_SIGNALS:
    /// Once, until it has worked again.
    void failed(const QString& reason);

private:
    void save();
    void finishWriting();

    std::function<std::optional<UnsavedWork>()> m_work;
    std::unique_ptr<RecoveryFile> m_file = std::make_unique<RecoveryFile>();
    std::future<void> m_writing;
    bool m_failing = false; ///< Touched only by the writing thread.
    QTimer m_timer;
};

} // namespace carom
