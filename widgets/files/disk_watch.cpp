#include "widgets/files/disk_watch.h"

#include "widgets/style/progress.h"

#include <QFileInfo>

namespace carom {

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp{};
}

DiskWatch::DiskWatch() {
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const FileStamp now = FileStamp::of(m_path);
        if (isWorking() || std::exchange(m_told, now) == now) return;
        Q_EMIT now == FileStamp{} ? removed() : changed();
    });
}

void DiskWatch::watch(const QString& path, FileStamp known) {
    m_path = path;
    m_known = m_told = known;
    path.isEmpty() ? m_timer.stop() : m_timer.start(1000);
}

bool DiskWatch::hasForeignChanges() const {
    const FileStamp now = FileStamp::of(m_path);
    return now != m_known && now != FileStamp{};
}

} // namespace carom
