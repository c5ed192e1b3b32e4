#pragma once

#include "widgets/style/progress.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTimer>

namespace carom {

/// What tells one state of a file from the next.
struct FileStamp {
    qint64 size = -1; ///< -1 where there is no file.
    qint64 modified = 0;

    static FileStamp of(const QString& path) {
        const QFileInfo file(path);
        return file.exists() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp{};
    }

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Notices when another program changes a file. It looks once a second, as network folders send no notifications.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch() {
        connect(&m_timer, &QTimer::timeout, this, [this] {
            const FileStamp now = FileStamp::of(m_path);
            if (isWorking() || std::exchange(m_told, now) == now) return;
            Q_EMIT now == FileStamp{} ? removed() : changed();
        });
    }

    /// `known` is the state that was read or written here. An empty path watches nothing.
    void watch(const QString& path, FileStamp known) {
        m_path = path;
        m_known = m_told = known;
        path.isEmpty() ? m_timer.stop() : m_timer.start(1000);
    }

    FileStamp known() const { return m_known; }

    /// Whether saving now would write over another program's changes.
    bool hasForeignChanges() const {
        const FileStamp now = FileStamp::of(m_path);
        return now != m_known && now != FileStamp{};
    }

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
