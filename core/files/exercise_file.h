#pragma once

#include "core/exercise/exercise.h"
#include "core/files/bytes.h"
#include "core/files/meter.h"

#include <QStringList>

namespace carom {

/// The newest that is read. A file is written in the oldest that can hold it.
constexpr int formatVersion() {
    return 2;
}

struct LoadedExercise {
    Exercise exercise;
    QStringList warnings;
};

/// All of these throw FileError.
LoadedExercise parseExercise(const QByteArray& bytes, const Meter& meter = {});
LoadedExercise loadExercise(const QString& path, const Meter& meter = {});

/// One shape to a line, or a vertex to a line where there are many, with every number as the shortest text that
/// gives back its bits.
QByteArray serialise(const Exercise& exercise);

/// Refuses an exercise that could not be opened again. On any failure the old file stays whole.
void saveExercise(const Exercise& exercise, const QString& path, const Meter& meter = {});

} // namespace carom
