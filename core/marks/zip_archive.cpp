#include "core/marks/zip_archive.h"

#include "core/files/bytes.h"

#include <minizip/unzip.h>

namespace carom {
namespace {

QFile& zipFile(void* stream) {
    return *static_cast<QFile*>(stream);
}

/// Through Qt, which opens a path in any script on any system.
unzFile openZip(QFile& file) {
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(file.fileName(), Phrase::tr("cannot be read: %1").arg(file.errorString()));
    zlib_filefunc64_def io{};
    io.opaque = &file;
    io.zopen64_file = [](void* opaque, const void*, int) { return opaque; };
    io.zread_file = [](void*, void* stream, void* buffer, uLong size) {
        return static_cast<uLong>(
            std::max<qint64>(0, zipFile(stream).read(static_cast<char*>(buffer), static_cast<qint64>(size))));
    };
    io.ztell64_file = [](void*, void* stream) { return static_cast<ZPOS64_T>(zipFile(stream).pos()); };
    io.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
        QFile& own = zipFile(stream);
        const qint64 from = origin == ZLIB_FILEFUNC_SEEK_END   ? own.size()
                            : origin == ZLIB_FILEFUNC_SEEK_CUR ? own.pos()
                                                               : 0;
        return offset <= static_cast<ZPOS64_T>(own.size()) && own.seek(from + static_cast<qint64>(offset)) ? 0 : -1;
    };
    io.zclose_file = io.zerror_file = [](void*, void*) { return 0; };
    return unzOpen2_64("", &io);
}

} // namespace

ZipArchive::ZipArchive(const QString& path) : m_file(path), m_zip(openZip(m_file), unzClose) {
    const auto fail = [&] { throw FileError(path, Phrase::tr("is no zip, or is damaged or cut off")); };
    unz_global_info64 whole{};
    if (!m_zip || unzGetGlobalInfo64(m_zip.get(), &whole) != UNZ_OK) fail();
    if (whole.number_entry > mostEntries)
        throw FileError(path, Phrase::tr("is past the limit of %L1 files in a zip").arg(mostEntries));
    for (std::size_t i = 0; i < whole.number_entry; ++i) {
        unz_file_info64 info{};
        unz64_file_pos place{};
        std::array<char, 1024> name{};
        if ((i > 0 && unzGoToNextFile(m_zip.get()) != UNZ_OK) ||
            unzGetCurrentFileInfo64(m_zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
                UNZ_OK ||
            unzGetFilePos64(m_zip.get(), &place) != UNZ_OK)
            fail();
        m_entries.push_back({QString::fromUtf8(name.data()).replace('\\', '/'),
                             info.uncompressed_size,
                             (info.flag & 1U) != 0,
                             {place.pos_in_zip_directory, place.num_of_file}});
    }
}

QByteArray ZipArchive::read(const Entry& entry) {
    if (entry.encrypted) throw FileError(Phrase::tr("it has a password"));
    const auto size = static_cast<qint64>(std::min<quint64>(entry.bytes, std::numeric_limits<qint64>::max()));
    checkFileSize(size);
    const std::scoped_lock alone(m_reading);
    const unz64_file_pos place{entry.place[0], entry.place[1]};
    QByteArray bytes(size, Qt::Uninitialized);
    // Closing checks the CRC.
    if (unzGoToFilePos64(m_zip.get(), &place) != UNZ_OK || unzOpenCurrentFile(m_zip.get()) != UNZ_OK ||
        unzReadCurrentFile(m_zip.get(), bytes.data(), static_cast<unsigned>(size)) != size ||
        unzCloseCurrentFile(m_zip.get()) != UNZ_OK)
        throw FileError(Phrase::tr("it is damaged, or packed by a method other than deflate"));
    return bytes;
}

} // namespace carom
