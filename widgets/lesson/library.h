#pragma once

#include "core/exercise/exercise.h"

#include <QStringList>

// The lessons and scenes that come with Carom. They are ordinary exercise files, and only their work is kept apart.

namespace carom {

/// For what Carom keeps for this user, beside its settings. It may not exist yet.
QString userFolder(const QString& name);

QStringList lessonPaths();
QStringList galleryPaths();

inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

/// The file in the user's language, with the work that was last done on it. Throws FileError.
Exercise loadWithProgress(const QString& path);
/// Throws FileError.
void rememberProgress(const QString& path, const Work& work);

} // namespace carom
