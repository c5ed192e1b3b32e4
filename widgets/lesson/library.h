#pragma once

#include "core/lesson/grading.h"

#include <QStringList>

// The lessons and scenes that come with Carom. They are ordinary exercise files, and only their work is kept apart.

namespace carom {

/// For what Carom keeps for this user, beside its settings. It may not exist yet.
QString userFolder(const QString& name);

QStringList lessonPaths();
QStringList galleryPaths();
QStringList readyExercisePaths();
/// A page for each term, under that title.
const Exercise& glossary();

inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

/// The file in the user's language, with the work that was last done on it. Throws FileError.
Exercise loadWithProgress(const QString& path);
/// Throws FileError.
void rememberProgress(const QString& path, const Work& work);

/// The built-in lessons in order, as far as this user has come with them.
class Course {
public:
    struct Unit {
        QString path;
        Exercise exercise;
        Progress progress;
    };
    struct Place {
        QString path;
        std::size_t page = 0;
    };

    Course();

    const std::vector<Unit>& units() const { return m_units; }
    /// The first unfinished lesson from the furthest that has been begun, or else from the start. Null once all are
    /// done.
    const Unit* next() const;
    /// The pages on which something went wrong, and which can come back with new numbers.
    std::vector<Place> toPractise() const;

private:
    std::vector<Unit> m_units;
};

/// The user's own source of a function that a built-in lesson asks for, if they have one that passed.
std::optional<std::string> ownFunctionInCourse(const std::string& name);

} // namespace carom
