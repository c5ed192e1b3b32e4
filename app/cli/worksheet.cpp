#include "app/cli/command.h"

#include "widgets/export/worksheet.h"

namespace carom {
namespace {

Status worksheet(const QCommandLineParser& parser) {
    const QString path = parser.value("output");
    require(parser.positionalArguments().size() == 1, Cli::tr("Name one file."));
    require(path.endsWith(".pdf", Qt::CaseInsensitive) || path.endsWith(".xml", Qt::CaseInsensitive),
            Cli::tr("Give -o a name that ends in .pdf or .xml."));
    using Key = WorksheetOptions::Key;
    const WorksheetOptions options{static_cast<int>(countOf(parser, "variants", WorksheetOptions::mostVariants)),
                                   parser.isSet("worked") ? Key::Worked
                                   : parser.isSet("key")  ? Key::Short
                                                          : Key::None};
    saveWorksheet(load(parser.positionalArguments().constFirst()), options, path);
    return Status::Done;
}

} // namespace

Command worksheetCommand() {
    return {"worksheet",
            "FILE -o OUT",
            Cli::tr("Writes a lesson’s tasks as a .pdf worksheet or Moodle .xml."),
            {outputOption(),
             {"variants", Cli::tr("How many variants (1)."), "N", "1"},
             {"key", Cli::tr("Add the answers to a PDF.")},
             {"worked", Cli::tr("Add them with their working. Moodle always gets that, as feedback.")}},
            worksheet,
            true};
}

} // namespace carom
