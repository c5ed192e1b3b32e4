#pragma once

#include "core/files/phrase.h"

#include <QByteArray>
#include <QString>

#include <stdexcept>

namespace carom {

/// A file could not be read or written. The message gives the place and the cause, for users.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
    /// `place` is a file's name, or a part of one.
    FileError(const QString& place, const QString& message) : FileError(place + ": " + message) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Throws FileError where a file of this size is past the limit.
void checkFileSize(qint64 bytes);

/// Throws FileError, whose message leaves out the path.
QByteArray readBytes(const QString& path);

/// Writes beside the old file and then renames, so that any failure leaves it whole. Throws FileError.
void saveBytes(const QByteArray& bytes, const QString& path);

/// Text in UTF-8 or UTF-16, with or without a byte-order mark, as plain UTF-8.
QByteArray toUtf8(const QByteArray& bytes);

/// A file of code, as UTF-8 whose lines end in LF. Throws FileError, whose message has the path.
std::string readSource(const QString& path);

/// The start of a user's text, in quotation marks, for a message.
QString quoted(QStringView text);

} // namespace carom
