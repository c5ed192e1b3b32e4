#include "widgets/files/autosave.h"

#include "core/files/exercise_file.h"
#include "widgets/lesson/library.h"
#include "widgets/style/progress.h"

#include <QDir>
#include <QUuid>

namespace carom {
namespace {

using namespace std::chrono_literals;

constexpr auto delay = 2s;

QString autosaveFolder() {
    return userFolder("recovery");
}

} // namespace

RecoveryFile::RecoveryFile() : RecoveryFile(autosaveFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryFile::RecoveryFile(const QString& stem) : m_stem(stem), m_lock(stem + ".lock") {
    // A lock is stale when its process is gone, and never by its age.
    m_lock.setStaleLockTime(0);
}

std::unique_ptr<RecoveryFile> RecoveryFile::orphan() {
    for (const QFileInfo& entry : QDir(autosaveFolder()).entryInfoList({"*.carom"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryFile> file(new RecoveryFile(entry.path() + '/' + entry.completeBaseName()));
        // A crash can leave a lock empty, and a computer can be renamed. Removing one fails while its window is
        // open.
        if (file->m_lock.tryLock() || (file->m_lock.removeStaleLockFile() && file->m_lock.tryLock())) return file;
    }
    return nullptr;
}

void RecoveryFile::write(const UnsavedWork& work) {
    QDir().mkpath(QFileInfo(m_stem).path());
    if (!m_lock.isLocked()) m_lock.tryLock();
    saveBytes(QString("%1\n%2\n%3").arg(work.stamp.size).arg(work.stamp.modified).arg(work.path).toUtf8(),
              m_stem + ".origin");
    saveBytes(serialise(work.exercise), path());
}

UnsavedWork RecoveryFile::read() const {
    QFile file(m_stem + ".origin");
    const QString origin = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return {loadExercise(path()).exercise,
            origin.section('\n', 2),
            {origin.section('\n', 0, 0).toLongLong(), origin.section('\n', 1, 1).toLongLong()}};
}

void RecoveryFile::remove() {
    QFile::remove(path());
    QFile::remove(m_stem + ".origin");
    m_lock.unlock();
}

QString RecoveryFile::setAside() {
    QFile::rename(path(), m_stem + ".unreadable");
    return m_stem + ".unreadable";
}

Autosave::Autosave(std::function<std::optional<UnsavedWork>()> work) : m_work(std::move(work)) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::save);
}

void Autosave::schedule() {
    if (!m_timer.isActive()) m_timer.start(delay);
}

void Autosave::forget() {
    m_timer.stop();
    finishWriting();
    m_file->remove();
}

void Autosave::adopt(std::unique_ptr<RecoveryFile> file) {
    forget();
    m_file = std::move(file);
}

void Autosave::finishWriting() {
    if (m_writing.valid()) m_writing.wait();
}

void Autosave::save() {
    if (isWorking() || (m_writing.valid() && m_writing.wait_for(0s) != std::future_status::ready))
        return schedule();
    std::optional<UnsavedWork> work = m_work();
    if (!work) return forget();
    m_writing = std::async(std::launch::async, [this, copy = std::move(*work)]() mutable {
        try {
            // Moved out, so that it is freed on this thread too.
            m_file->write(UnsavedWork(std::move(copy)));
            m_failing = false;
        } catch (const FileError& error) {
            if (!std::exchange(m_failing, true)) Q_EMIT failed(error.message());
        }
    });
}

} // namespace carom
