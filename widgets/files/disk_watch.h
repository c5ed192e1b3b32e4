#pragma once

#include <QDateTime>
#include <QTimer>

namespace carom {

/// What tells one state of a file from the next.
struct FileStamp {
    qint64 size = -1; ///< -1 where there is no file.
    qint64 modified = 0;

    static FileStamp of(const QString& path);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Notices when another program changes a file. It looks once a second, as network folders send no notifications.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch();

    /// `known` is the state that was read or written here. An empty path watches nothing.
    void watch(const QString& path, FileStamp known);
    FileStamp known() const { return m_known; }

    /// Whether saving now would write over another program's changes.
    bool hasForeignChanges() const;

Q_SIGNALS:
    void changed();
    void removed();

private:
    QString m_path;
    FileStamp m_known;
    FileStamp m_told;
    QTimer m_timer;
};

} // namespace carom
