#pragma once

#include <QFile>

#include <array>
#include <memory>
#include <mutex>
#include <vector>

namespace carom {

/// Reads a zip's files into memory. Nothing is unpacked to disk. All of it throws FileError.
class ZipArchive {
public:
    static constexpr std::size_t mostEntries = 20'000;

    struct Entry {
        QString name;
        quint64 bytes = 0; ///< As the zip states it. No more is ever unpacked.
        bool encrypted = false;
        std::array<quint64, 2> place{};
    };

    explicit ZipArchive(const QString& path);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// From any thread.
    QByteArray read(const Entry& entry);

private:
    QFile m_file;
    std::unique_ptr<void, int (*)(void*)> m_zip;
    std::vector<Entry> m_entries;
    std::mutex m_reading;
};

} // namespace carom
