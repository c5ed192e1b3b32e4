#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "core/reports/wording.h"
#include "core/trace/markup.h"

#include <cstring>

namespace carom {

void print(std::string_view text) {
    if (!writeTo(stdout, text))
        throw Failure(Status::BadInput, Cli::tr("Could not write the results: %1").arg(std::strerror(errno)));
}

void warn(const QString& message) {
    writeTo(stderr, "carom: " + message.toStdString() + '\n');
}

QString readableVector(Vec2 vector) {
    return qt(toPlainText(writeValue(vector, {}, readable)));
}

void require(bool holds, const QString& otherwise) {
    if (!holds) throw Failure(Status::BadUsage, otherwise);
}

QCommandLineOption jsonOption() {
    return {"json", Cli::tr("Write JSON, at full precision.")};
}

QList<QCommandLineOption> reportOptions() {
    return {exactOption(),
            {"digits", Cli::tr("Significant digits in formulas (4)."), "N", "4"},
            {"latex", Cli::tr("Write a LaTeX document.")},
            {"fragment", Cli::tr("With --latex, leave out the preamble.")},
            jsonOption()};
}

ReportStyle reportStyleOf(const QCommandLineParser& parser) {
    using Format = ReportStyle::Format;
    require(!parser.isSet("json") || !parser.isSet("latex"), Cli::tr("Choose --json or --latex, not both."));
    return {.format = parser.isSet("json")    ? Format::Json
                      : parser.isSet("latex") ? (parser.isSet("fragment") ? Format::LatexFragment : Format::Latex)
                                              : Format::Text,
            .digits = static_cast<int>(countOf(parser, "digits", NumberStyle::maxDigits)),
            .exact = parser.isSet("exact")};
}

QCommandLineOption methodOption() {
    return {"method", Cli::tr("robust (the default), textbook, sat or gjk."), "M", "robust"};
}

Method methodOf(const QCommandLineParser& parser) {
    const auto method = methodFromKey(parser.value("method").toLower().toStdString());
    require(method.has_value(),
            Cli::tr("There is no method “%1”: choose robust, textbook, sat or gjk.").arg(parser.value("method")));
    return *method;
}

double secondsOf(const QCommandLineParser& parser, const QString& option) {
    bool valid = false;
    const double seconds = parser.value(option).toDouble(&valid);
    require(valid && seconds >= 0 && seconds <= limits::magnitude,
            Cli::tr("--%1 takes a number of seconds from 0 to 1e9, not “%2”.").arg(option, parser.value(option)));
    return seconds;
}

Count countOf(const QCommandLineParser& parser, const QString& option, std::size_t most) {
    const qlonglong count = parser.value(option).toLongLong();
    require(count >= 1 && std::cmp_less_equal(count, most),
            Cli::tr("--%1 takes a whole number from 1 to %2, not “%3”.")
                .arg(option, QString::number(most), parser.value(option)));
    return static_cast<std::size_t>(count);
}

QStringList namesOf(const QCommandLineParser& parser, const QString& option) {
    QStringList names = parser.values(option).join(',').split(',', Qt::SkipEmptyParts);
    for (QString& name : names) name = name.trimmed();
    return names;
}

void requireExerciseOutput(const QCommandLineParser& parser) {
    require(parser.value("output").endsWith(".carom", Qt::CaseInsensitive),
            Cli::tr("Give -o a name that ends in .carom."));
}

Exercise load(const QString& path) {
    LoadedExercise loaded = loadExercise(path);
    for (const QString& warning : std::as_const(loaded.warnings)) warn(Cli::tr("warning: %1").arg(warning));
    return std::move(loaded.exercise);
}

Count shapeNamed(const Exercise& exercise, const QString& id) {
    if (const auto index = findShape(exercise, id.toStdString())) return *index;
    constexpr std::size_t mostListed = 12;
    QStringList ids;
    for (std::size_t i = 0; i < std::min(exercise.shapes.size(), mostListed); ++i) ids << qt(exercise.shapes[i].id);
    if (exercise.shapes.size() > mostListed) ids << "…";
    throw Failure(Status::BadInput, Cli::tr("There is no shape “%1”. The file has: %2")
                                        .arg(id, ids.isEmpty() ? Cli::tr("none") : ids.join(", ")));
}

void requireApplies(Method method, const NamedShape& a, const NamedShape& b) {
    if (const auto reason = whyNot(method, a.shape, b.shape))
        throw Failure(Status::BadInput,
                      Cli::tr("%1 and %2: %3").arg(qt(a.id), qt(b.id), Wording::sentence(*reason)));
}

void requireLines(const NamedShape& a, const NamedShape& b) {
    for (const NamedShape* shape : {&a, &b})
        if (!isSegment(shape->shape))
            throw Failure(Status::BadInput,
                          Cli::tr("The dot product needs two segments, and %1 is not one.").arg(qt(shape->id)));
}

} // namespace carom
