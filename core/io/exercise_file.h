#pragma once

#include "core/exercise/exercise.h"

#include <QByteArray>
#include <QStringList>

#include <stdexcept>

namespace carom {

/// A file could not be read or written. The message gives the place and the cause, for users.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

inline constexpr int formatVersion = 1;

struct LoadedExercise {
    Exercise exercise;
    QStringList warnings;
};

/// All of these throw FileError.
LoadedExercise parseExercise(const QByteArray& bytes);
LoadedExercise loadExercise(const QString& path);

/// One shape to a line, with every number as the shortest text that gives back its bits.
QByteArray serialise(const Exercise& exercise);

/// Refuses an exercise that could not be opened again. On any failure the old file stays whole.
void saveExercise(const Exercise& exercise, const QString& path);
void saveBytes(const QByteArray& bytes, const QString& path);

} // namespace carom
