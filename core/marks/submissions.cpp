#include "core/marks/submissions.h"

#include "core/exercise/exercise.h"
#include "core/files/bytes.h"
#include "core/marks/zip_archive.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace carom {
namespace {

Sender senderOf(const QString& path) {
    static const QRegularExpression moodles(R"(([^/]+?)_(\d+)_assignsubmission_file_?)");
    const auto found = moodles.match(path);
    // macOS stores an accent apart from its letter.
    return {found.captured(1).normalized(QString::NormalizationForm_C), found.captured(2), found.captured(0)};
}

bool isExerciseName(const QString& path) {
    return path.endsWith(".carom", Qt::CaseInsensitive);
}

/// What an operating system adds to a zip by itself.
bool isLitter(const QString& name) {
    return name.endsWith('/') || name.section('/', -1).startsWith('.') || name.contains("__MACOSX/");
}

std::vector<Submission> answersAmong(std::vector<Submission> files) {
    std::ranges::sort(files, {}, &Submission::path);
    QSet<QString> listed{QString()};
    for (const Submission& file : files)
        if (isExerciseName(file.path)) listed << file.sender.number;
    std::vector<Submission> answers;
    for (Submission& file : files) {
        if (!isExerciseName(file.path)) {
            if (listed.contains(file.sender.number)) continue;
            listed << file.sender.number;
            file.read = [read = file.read, isText = file.path.endsWith(".json") || file.path.endsWith(".txt")] {
                // A browser may add such an ending by itself.
                return isText ? read() : throw FileError(Phrase::tr("it is no .carom file"));
            };
        }
        answers.push_back(std::move(file));
    }
    return answers;
}

Submission onDisk(const QString& path) {
    return {path, senderOf(path), [path] { return readBytes(path); }};
}

std::vector<Submission> inFolder(const QString& folder) {
    std::vector<Submission> files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        if (const QString path = entries.next(); !isLitter(path)) files.push_back(onDisk(path));
    return answersAmong(std::move(files));
}

std::vector<Submission> inZip(const QString& path) {
    const auto zip = std::make_shared<ZipArchive>(path);
    std::vector<Submission> files;
    quint64 bytes = 0;
    for (const ZipArchive::Entry& entry : zip->entries()) {
        if (isLitter(entry.name)) continue;
        files.push_back(
            {path + '/' + entry.name, senderOf(entry.name), [zip, &entry] { return zip->read(entry); }});
        // One that is past the limit of a file is refused by itself.
        if (isExerciseName(entry.name) && entry.bytes <= limits::fileBytes) bytes += entry.bytes;
    }
    if (bytes > limits::unpackedBytes)
        throw FileError(path,
                        Phrase::tr("is past the limit of %L1 MB of answers").arg(limits::unpackedBytes >> 20));
    return answersAmong(std::move(files));
}

} // namespace

std::vector<Submission> submissionsIn(const QStringList& paths) {
    std::vector<Submission> all;
    QSet<QString> seen;
    for (const QString& typed : paths) {
        const QString path = QDir::fromNativeSeparators(typed);
        const std::size_t before = all.size();
        for (Submission& found : QFileInfo(path).isDir()                      ? inFolder(path)
                                 : path.endsWith(".zip", Qt::CaseInsensitive) ? inZip(path)
                                                                              : std::vector{onDisk(path)})
            if (!seen.contains(found.path)) all.push_back(std::move(found));
        // Only now, as two names in one zip read alike where they are not in UTF-8.
        for (std::size_t i = before; i < all.size(); ++i) seen << all[i].path;
    }
    if (all.empty()) throw FileError(Phrase::tr("There are no .carom files in %1.").arg(paths.join(", ")));
    if (all.size() > limits::submissions)
        throw FileError(Phrase::tr("There are %L1 files of answers, and the limit is %L2.")
                            .arg(all.size())
                            .arg(limits::submissions));
    return all;
}

} // namespace carom
