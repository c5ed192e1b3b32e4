#include "app/cli/running.h"

#include "core/formula/names.h"
#include "widgets/canvas/figure_layout.h"
#include "widgets/export/figure_file.h"

namespace carom {
namespace {

QSizeF sizeOf(const QCommandLineParser& parser) {
    const QStringList sides = parser.value("size").split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    require(sides.size() == 2 && std::min(size.width(), size.height()) >= 100 &&
                std::max(size.width(), size.height()) <= 5000,
            Cli::tr("--size takes a width and a height from 100 to 5000, such as 900x700."));
    return size;
}

/// Returns why the run stopped early, if it did.
QString runTo(Playback& playback, Moment moment) {
    QString stall;
    const auto connection =
        QObject::connect(&playback, &Playback::stalled, [&](const QString& message) { stall = message; });
    if (!playback.balls().empty()) playback.seek(moment);
    while (playback.busy()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QObject::disconnect(connection);
    return stall;
}

std::optional<ShapePair> pairOf(const QCommandLineParser& parser, const Exercise& exercise) {
    if (!parser.isSet("explain")) return std::nullopt;
    const ShapePair pair{shapeNamed(exercise, parser.positionalArguments().at(1)),
                         shapeNamed(exercise, parser.positionalArguments().at(2))};
    if (parser.isSet("dot"))
        requireLines(exercise.shapes[pair[0]], exercise.shapes[pair[1]]);
    else
        requireApplies(methodOf(parser), exercise.shapes[pair[0]], exercise.shapes[pair[1]]);
    return pair;
}

Status render(const QCommandLineParser& parser) {
    const bool explains = parser.isSet("explain");
    require(parser.positionalArguments().size() == (explains ? 3 : 1),
            explains ? Cli::tr("Name a file, and after --explain two shapes.") : Cli::tr("Name one file."));
    require(isFigurePath(parser.value("output")), Cli::tr("Give -o a name that ends in .png, .svg or .pdf."));
    require(!parser.isSet("impact") || (!explains && !parser.isSet("at")),
            Cli::tr("--impact does not go with --explain or --at."));
    require(explains || !(parser.isSet("dot") || parser.isSet("regions")),
            Cli::tr("--dot and --regions need --explain."));
    const Moment moment = parser.isSet("impact") ? Moment::after(countOf(parser, "impact", mostImpactNumber))
                                                 : Moment::at(secondsOf(parser, "at"));
    const Camera camera{.size = sizeOf(parser)};
    const Method method = methodOf(parser);

    Workbench workbench;
    Document& document = workbench.document();
    document.replace(load(parser.positionalArguments().constFirst()));
    const std::optional<ShapePair> pair = pairOf(parser, document.exercise());
    if (parser.isSet("impact")) findImpact(document.exercise(), moment.impact);
    const QString stall = runTo(workbench.playback(), moment);
    if (!parser.isSet("impact")) {
        document.setMethod(method, parser.isSet("dot"));
        document.setPair(pair);
    }
    workbench.setOption(&Options::regionMap, parser.isSet("regions"));
    workbench.setOption(&Options::exact, parser.isSet("exact"));
    if (parser.isSet("row")) {
        const auto row = workbench.sheet().workings().find(canonicalName(parser.value("row").toStdString()));
        if (!row) throw Failure(Status::BadInput, Cli::tr("There is no row “%1”.").arg(parser.value("row")));
        workbench.sheet().open(row);
    }

    Explanation& explanation = workbench.shown();
    explanation.showAll();
    if (parser.isSet("stage")) {
        require(explanation.stageCount() > 0, Cli::tr("--stage needs --explain, --impact or --row."));
        explanation.openStage(countOf(parser, "stage", explanation.stageCount()) - 1);
    }
    CanvasScene canvas(workbench);
    canvas.setCamera(camera);
    canvas.fitFeatured();
    saveFigure(canvas, !parser.isSet("no-steps"), parser.value("output"));
    if (!stall.isEmpty()) throw Failure(Status::StoppedEarly, stall);
    return Status::Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            "FILE -o OUT [--explain A B]",
            Cli::tr("Draws the scene, or a derivation, to .png, .svg or .pdf."),
            {outputOption(),
             {"explain", Cli::tr("Draw the derivation for the two shapes named after it.")},
             methodOption(),
             {"row", Cli::tr("Draw the working of the definition with this name."), "NAME"},
             exactOption(),
             {"dot", Cli::tr("Explain two segments’ dot product.")},
             {"regions", Cli::tr("Shade the pair’s region map.")},
             {"stage", Cli::tr("Open and draw only the derivation’s Nth stage."), "N"},
             {"no-steps", Cli::tr("Leave out the steps beside the canvas.")},
             {"at", Cli::tr("Run to this time first, in seconds."), "T", "0"},
             {"impact", Cli::tr("Draw the run’s Nth impact, with its derivation."), "N"},
             {"size", Cli::tr("The canvas’s size in pixels (900x700)."), "WxH", "900x700"}},
            render,
            true};
}

} // namespace carom
