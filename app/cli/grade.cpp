#include "app/cli/command.h"

#include "core/marks/marks_report.h"

namespace carom {
namespace {

Status grade(const QCommandLineParser& parser) {
    const QStringList operands = parser.positionalArguments();
    require(operands.size() >= 2,
            Cli::tr("Name your exercise, and then the answer files, or their folders or zips."));
    require(parser.value("output").endsWith(".csv", Qt::CaseInsensitive),
            Cli::tr("Give -o a name that ends in .csv."));
    const Exercise exercise = load(operands[0]);
    if (hasCodeTasks(exercise) && !parser.isSet("run-code"))
        warn(Cli::tr("warning: the tasks that ask for code are marked only with --run-code."));
    const Markbook book(exercise, operands.mid(1), loadAdjustments(adjustmentsPathFor(operands[0])),
                        parser.isSet("run-code"));
    saveBytes(marksCsv(book), parser.value("output"));
    for (std::size_t row = 0; row < book.scripts().size(); ++row)
        for (const QString& note : book.notesOn(row))
            warn(Cli::tr("warning: %1: %2").arg(book.scripts()[row].path, note));
    if (!book.noteOnUnplaced().isEmpty()) warn(Cli::tr("warning: %1").arg(book.noteOnUnplaced()));
    const auto graded =
        std::ranges::count_if(book.scripts(), [](const Script& script) { return !script.grades.empty(); });
    print(Cli::tr("Files graded: %1. The marks are in %2.\n")
              .arg(QString::number(graded), parser.value("output"))
              .toStdString());
    return Status::Done;
}

} // namespace

Command gradeCommand() {
    return {"grade",
            "EXERCISE ANSWERS... -o OUT",
            Cli::tr("Grades answer files, or folders or zips of them, into a .csv."),
            {outputOption(), {"run-code", Cli::tr("Run the functions that students have written, to mark them.")}},
            grade};
}

} // namespace carom
