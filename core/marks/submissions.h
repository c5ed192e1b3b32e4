#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace carom {

namespace limits {
inline constexpr std::size_t submissions = 2000;
inline constexpr quint64 unpackedBytes = quint64{1} << 30;
} // namespace limits

/// Whom Moodle says that a file is from, in a name such as "Ada King_4711_assignsubmission_file_". All of it is
/// empty for any other file.
struct Sender {
    QString name;
    QString number;
    QString folder; ///< The name under which Moodle takes feedback back.
};

struct Submission {
    QString path; ///< Within a zip, the zip's path and then its own.
    Sender sender;
    /// From any thread. Throws FileError, whose message leaves out the path.
    std::function<QByteArray()> read;
};

/// A folder or a zip stands for the .carom files in it and below it. One who has handed in through Moodle and has
/// no such file is listed with another of theirs. Throws FileError where there are none, or too many.
std::vector<Submission> submissionsIn(const QStringList& paths);

} // namespace carom
