#include "core/definitions/workings.h"
#include "core/files/exercise_file.h"
#include "core/files/scene_json.h"

namespace carom {
namespace {

Settings readSettings(FieldReader& file, const Reading& reading) {
    const std::string yAxis = file.keyword("yAxis", "up");
    if (yAxis != "up" && yAxis != "down")
        file.fail("yAxis", Phrase::tr("should be “up” or “down”, not %1").arg(quoted(qt(yAxis))));
    Settings settings{{}, file.string("title"), yAxis == "up" ? YAxis::Up : YAxis::Down};
    file.readValues(settings, reading);
    return settings;
}

} // namespace

LoadedExercise parseExercise(const QByteArray& bytes, const Meter& meter) {
    checkFileSize(bytes.size());
    const Json root =
        parseJson(bytes, {{"shapes", limits::shapes}, {"points", limits::vertices}}, meter.part(0, 0.7));
    FieldReader file(root, [] { return QString(); });
    const double version = file.number("version");
    if (version > formatVersion())
        file.fail("version", Phrase::tr("version %1 is from a newer Carom; this one reads version %2")
                                 .arg(version)
                                 .arg(formatVersion()));
    if (version < 1 || version != std::floor(version))
        file.fail("version", Phrase::tr("there is no version %1; use %2").arg(version).arg(formatVersion()));

    Reading reading{static_cast<int>(version)};
    Exercise exercise;
    exercise.settings = readSettings(file, reading);
    exercise.shapes = readShapes(file, {}, reading, meter.part(0.7, 1));
    if (const Json* view = file.find("view")) exercise.view = readView(*view, exercise.shapes, {}, reading);
    if (const Json* code = file.find("code")) exercise.code = readCode(*code, {}, reading);
    if (const Json* lesson = file.find("lesson")) exercise.lesson = readLesson(*lesson, exercise, reading);
    if (const Json* work = file.find("work")) exercise.work = readWork(*work, reading);
    exercise.definitions = readDefinitions(file, {}, reading);
    exercise.unknown = file.rest(reading);
    followRows(exercise);
    return {std::move(exercise), reading.warnings};
}

LoadedExercise loadExercise(const QString& path, const Meter& meter) {
    const auto inFile = [&](const QString& message) { return Phrase::tr("%1: %2").arg(path, message); };
    try {
        LoadedExercise loaded = parseExercise(readBytes(path), meter);
        std::ranges::transform(loaded.warnings, loaded.warnings.begin(), inFile);
        return loaded;
    } catch (const FileError& error) {
        throw FileError(inFile(error.message()));
    }
}

} // namespace carom
