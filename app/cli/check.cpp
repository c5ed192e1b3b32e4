#include "app/cli/command.h"

#include "core/files/json_text.h"
#include "core/lesson/quantities.h"
#include "core/reports/row_report.h"
#include "core/reports/wording.h"
#include "core/simulation/overlaps.h"

namespace carom {
namespace {

QStringList cuttingBalls(const QString& path, const Exercise& exercise) {
    constexpr qsizetype mostListed = 12;
    const std::vector<bool> cutting = startsOverlapping(sceneOf(exercise), restingSlack);
    QStringList ids;
    for (std::size_t i = 0; i < cutting.size(); ++i)
        if (cutting[i]) ids << qt(exercise.shapes[i].id);
    if (ids.isEmpty()) return {};
    if (ids.size() > mostListed) ids = ids.first(mostListed) << Cli::tr("and %1 more").arg(ids.size() - mostListed);
    return {Cli::tr("%1: these balls start out cutting an outline or another ball: %2").arg(path, ids.join(", "))};
}

Status check(const QCommandLineParser& parser) {
    require(!parser.positionalArguments().isEmpty(), Cli::tr("Name at least one file."));
    Status status = Status::Done;
    std::vector<std::string> results;
    for (const QString& path : parser.positionalArguments()) {
        json::Object result;
        result.add("file", path.toStdString());
        try {
            const auto [exercise, warnings] = loadExercise(path);
            std::vector<std::string> listed;
            const NamedSteps steps = exercise.definitions.empty() ? NamedSteps() : stepsOfView(exercise);
            QStringList problems =
                exercise.lesson ? Wording::lessonProblems(exercise) : RowReport::mistakes(exercise, &steps);
            for (QString& problem : problems) problem = Cli::tr("%1: %2").arg(path, problem);
            for (const QString& warning : warnings + cuttingBalls(path, exercise) + problems) {
                warn(Cli::tr("warning: %1").arg(warning));
                listed.push_back(warning.toStdString());
            }
            result.add("valid", true).add("shapes", exercise.shapes.size()).add("warnings", listed);
            if (!parser.isSet("json"))
                print(Cli::tr("%1: valid. Shapes: %2\n")
                          .arg(path, QString::number(exercise.shapes.size()))
                          .toStdString());
        } catch (const FileError& error) {
            warn(error.message());
            result.add("valid", false).add("error", error.what());
            status = Status::BadInput;
        }
        results.push_back(result.oneLine());
    }
    if (parser.isSet("json")) print(json::list(results) + '\n');
    return status;
}

} // namespace

Command checkCommand() {
    return {"check", "FILE...", Cli::tr("Validates exercise files."), {jsonOption()}, check};
}

} // namespace carom
