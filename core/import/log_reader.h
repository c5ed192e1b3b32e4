#pragma once

#include "core/files/bytes.h"
#include "core/files/meter.h"
#include "core/geometry/shapes.h"

#include <QStringList>

namespace carom {

struct BallLog {
    /// One for each frame. Not a number where the log says so, and `missing` where its frame numbers skip.
    Points positions;
    QStringList notes; ///< Which numbers were taken, and which lines were passed over.

    static constexpr Vec2 missing{1e300, 0};
};

/// By its ending: .csv, .tsv, .txt or .log.
bool isLogName(const QString& path);

/// A ball's positions from a table or from a program's console output. `ball` is its name, for a log that has
/// several things in it. Throws FileError where it cannot be told which numbers are the position.
BallLog readLog(const QByteArray& bytes, const QString& ball = {}, const Meter& meter = {});

} // namespace carom
