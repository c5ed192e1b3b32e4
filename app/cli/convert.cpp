#include "app/cli/command.h"
#include "core/files/json_text.h"
#include "core/import/import.h"

namespace carom {
namespace {

Status convert(const QCommandLineParser& parser) {
    const QString output = parser.value("output");
    const QString joining = parser.value("as").toLower();
    require(parser.positionalArguments().size() == 1, Cli::tr("Name one file."));
    requireExerciseOutput(parser);
    require(joining == "polygon" || joining == "polyline", Cli::tr("--as takes polygon or polyline."));

    const QString input = parser.positionalArguments().constFirst();
    const LayerChoice layers{parser.isSet("layers") ? std::optional(namesOf(parser, "layers")) : std::nullopt,
                             namesOf(parser, "solid")};
    require(importFormatOf(input) == ImportFormat::Tiled || (!layers.taken && layers.solid.isEmpty()),
            Cli::tr("--layers and --solid are for Tiled maps."));
    Imported imported = importFile(input, joining == "polygon" ? Joining::Polygon : Joining::Polyline, layers);
    const std::size_t count = imported.shapes.size();
    saveExercise({{.yAxis = imported.yAxis}, std::move(imported.shapes)}, output);

    std::vector<std::string> notes;
    for (const QString& note : std::as_const(imported.notes)) {
        warn(Cli::tr("%1: %2").arg(input, note));
        notes.push_back(json::text(note.toStdString()));
    }
    print(parser.isSet("json")
              ? json::Object().add("shapes", count).addJson("notes", json::list(notes)).manyLines() + '\n'
              : Cli::tr("Shapes written to %1: %2\n").arg(output, QString::number(count)).toStdString());
    return Status::Done;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        "IN -o OUT.carom",
        Cli::tr("Imports an .svg drawing, a .tmx or .tmj map, or a .csv of points."),
        {outputOption(),
         {"as", Cli::tr("What a table of points becomes: polygon (the default) or polyline."), "KIND", "polygon"},
         {"layers", Cli::tr("Take only these layers of a map, hidden or not."), "A,B"},
         {"solid", Cli::tr("Make every tile of these layers solid, and merge neighbours."), "A,B"},
         jsonOption()},
        convert};
}

} // namespace carom
