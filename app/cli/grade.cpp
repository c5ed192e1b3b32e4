#include "app/cli/command.h"

#include "core/reports/grade_table.h"

namespace carom {
namespace {

Status grade(const QCommandLineParser& parser) {
    const QStringList operands = parser.positionalArguments();
    require(operands.size() >= 2, Cli::tr("Name your exercise, and then the answer files or their folders."));
    require(parser.value("output").endsWith(".csv", Qt::CaseInsensitive),
            Cli::tr("Give -o a name that ends in .csv."));
    const Exercise exercise = load(operands[0]);
    if (hasCodeTasks(exercise) && !parser.isSet("run-code"))
        warn(Cli::tr("warning: the tasks that ask for code are marked only with --run-code."));
    const GradeTable table = gradeFiles(exercise, operands.mid(1), parser.isSet("run-code"));
    saveBytes(table.csv, parser.value("output"));
    for (const QString& trouble : table.troubles) warn(Cli::tr("warning: %1").arg(trouble));
    print(Cli::tr("Files graded: %1. The marks are in %2.\n")
              .arg(QString::number(table.graded), parser.value("output"))
              .toStdString());
    return Status::Done;
}

} // namespace

Command gradeCommand() {
    return {"grade",
            "EXERCISE ANSWERS... -o OUT",
            Cli::tr("Grades answer files, or folders of them, into a .csv."),
            {outputOption(), {"run-code", Cli::tr("Run the functions that students have written, to mark them.")}},
            grade};
}

} // namespace carom
