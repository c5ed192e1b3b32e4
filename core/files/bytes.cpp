#include "core/files/bytes.h"

#include "core/exercise/exercise.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace carom {

void checkFileSize(qint64 bytes) {
    if (bytes > static_cast<qint64>(limits::fileBytes))
        throw FileError(Phrase::tr("the file is past the limit of %1 MB").arg(limits::fileBytes >> 20));
}

QByteArray readBytes(const QString& path) {
    if (QFileInfo(path).isDir()) throw FileError(Phrase::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw FileError(Phrase::tr("cannot be read: %1").arg(file.errorString()));
    checkFileSize(file.size());
    // In pieces, as a pipe or a device does not know its size.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 18)).isEmpty();) checkFileSize(bytes.append(piece).size());
    if (file.error() != QFile::NoError) throw FileError(Phrase::tr("cannot be read: %1").arg(file.errorString()));
    return bytes;
}

void saveBytes(const QByteArray& bytes, const QString& path) {
    QSaveFile file(path);
    const auto fail = [&](const QString& cause) {
        throw FileError(path, Phrase::tr("cannot be written: %1").arg(cause));
    };
    if (!file.open(QIODevice::WriteOnly)) fail(file.errorString());
    // Qt 6.4's commit() overlooks a failure to write out its buffer, and would put a cut-off file in place. Nor
    // does it keep the system's reason for a write that stops short.
    if (file.write(bytes) != bytes.size() || !file.flush()) fail(qt_error_string());
    if (!file.commit()) fail(file.errorString());
}

QByteArray toUtf8(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (!encoding) return bytes;
    if (encoding == QStringConverter::Utf8) return bytes.sliced(3);
    QStringDecoder decode(*encoding);
    return QString(decode(bytes)).toUtf8();
}

std::string readSource(const QString& path) try {
    return toUtf8(readBytes(path)).replace("\r\n", "\n").replace('\r', '\n').toStdString();
} catch (const FileError& error) {
    throw FileError(path, error.message());
}

QString quoted(QStringView text) {
    constexpr qsizetype longest = 80;
    return Phrase::tr("“%1”").arg(text.size() > longest ? text.first(longest).toString() + "…" : text.toString());
}

} // namespace carom
