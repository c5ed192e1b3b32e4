#include "core/marks/adjustments.h"

#include "core/files/bytes.h"
#include "core/files/field_reader.h"
#include "core/files/json_text.h"

#include <QFileInfo>

namespace carom {
namespace {

constexpr std::size_t mostAdjustments = 200'000;

} // namespace

QString adjustmentsPathFor(const QString& exercisePath) {
    const QFileInfo file(exercisePath);
    return file.path() + '/' + file.completeBaseName() + ".marks.json";
}

std::vector<Adjustment> loadAdjustments(const QString& path) try {
    std::vector<Adjustment> adjustments;
    if (!QFileInfo::exists(path)) return adjustments;
    const Json root = parseJson(readBytes(path));
    FieldReader file(root, [] { return QString(); });
    if (file.number("version") != 1)
        file.fail("version", Phrase::tr("should be 1, unless it is from a newer Carom"));
    file.require("adjustments");
    Reading reading;
    for (const Json& entry : file.list("adjustments", mostAdjustments)) {
        FieldReader fields(entry, [&] { return Phrase::tr("adjustment %1").arg(adjustments.size() + 1); });
        fields.require("task");
        Adjustment own{fields.string("student"), fields.string("sender"), fields.string("file"),
                       fields.string("task"),    fields.string("answer"), {},
                       fields.string("comment")};
        if (fields.find("mark")) own.mark = fields.marks("mark");
        // A misspelt "mark" would otherwise be a mark lost.
        if (const UnknownFields rest = fields.rest(reading); !rest.empty())
            fields.fail(rest.front().name, Phrase::tr("is no field of an adjustment"));
        adjustments.push_back(std::move(own));
    }
    return adjustments;
} catch (const FileError& error) {
    throw FileError(path, error.message());
}

void saveAdjustments(const std::vector<Adjustment>& adjustments, const QString& path) {
    std::vector<std::string> lines;
    for (const Adjustment& own : adjustments) {
        json::Object line;
        line.add("student", own.student).add("sender", own.sender).add("file", own.file).add("task", own.task);
        line.add("answer", own.answer);
        if (own.mark) line.add("mark", *own.mark);
        if (!own.comment.empty()) line.add("comment", own.comment);
        lines.push_back(line.oneLine());
    }
    json::Object file;
    file.add("version", 1.0).addJson("adjustments", json::list(lines));
    saveBytes(QByteArray::fromStdString(file.manyLines() + '\n'), path);
}

} // namespace carom
