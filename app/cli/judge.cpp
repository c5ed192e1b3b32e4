#include "app/cli/command.h"
#include "core/import/log_reader.h"
#include "core/judge/replay.h"
#include "core/reports/audit_report.h"
#include "core/reports/game_report.h"
#include "core/sandbox/sketch_run.h"

#include <ranges>
#include <set>

namespace carom {
namespace {

constexpr Count mostFaultsPrinted = 20;

/// Adds what the flags say to the rules that a file has.
GameRules rulesOf(const QCommandLineParser& parser, GameRules rules, const Game& game) {
    for (const auto& [flag, list] : {std::pair("ball", &rules.balls),
                                     {"strict", &rules.walls},
                                     {"scenery", &rules.scenery},
                                     {"allow", &rules.meant}}) {
        for (const QString& name : namesOf(parser, flag)) {
            list->push_back(name.toStdString());
            if (list == &rules.meant)
                require(std::ranges::count(faultKeys, list->back()) > 0,
                        Cli::tr("--allow takes stuck, wrong-normal, gained-energy, ghost, tunnelled or sunk."));
            else
                require(game.frames == 0 || game.canvas.empty() ||
                            std::ranges::count(game.actors, list->back(), &Actor::id) > 0,
                        Cli::tr("The game has no shape named %1.").arg(quoted(name)));
        }
    }
    return rules;
}

Status tell(const QCommandLineParser& parser, const GameReport& report, const GameVerdict& verdict, YAxis yAxis) {
    QString text = report.summary() + '\n';
    std::set<QString> advised;
    for (const GameFault& fault : verdict.faults | std::views::take(mostFaultsPrinted)) {
        text += '\n' +
                Cli::tr("Frame %1: %2. %3")
                    .arg(QString::number(fault.frame), GameReport::nameOf(fault.kind), report.text(fault)) +
                '\n';
        if (fault.ball && advised.insert(report.advice(fault)).second) text += "   " + report.advice(fault) + '\n';
    }
    if (verdict.faults.size() > mostFaultsPrinted)
        text += '\n' + Cli::tr("The rest are listed with --json.") + '\n';
    for (const GameFault& note : verdict.notes | std::views::take(mostFaultsPrinted))
        text += '\n' + Cli::tr("Note, frame %1: %2").arg(QString::number(note.frame), report.text(note)) + '\n';
    print(parser.isSet("json") ? report.json().toStdString() : text.toStdString());

    const auto saved =
        std::ranges::find_if(verdict.faults, [](const GameFault& fault) { return fault.ball.has_value(); });
    if (parser.isSet("output") && saved != verdict.faults.end())
        saveExercise(report.exercise(*saved, yAxis), parser.value("output"));
    else if (parser.isSet("output"))
        warn(Cli::tr("No ball has a fault, so nothing is saved."));
    return verdict.faults.empty() ? Status::Done : Status::BadInput;
}

Status judgeSketch(const QCommandLineParser& parser, const Code& code, const SketchFiles* files) {
    const QString path = parser.positionalArguments().constFirst();
    const Frame frames = countOf(parser, "frames", limits::sketchFrames);
    SketchRun run(code.source,
                  static_cast<std::uint32_t>(countOf(parser, "seed", std::numeric_limits<quint32>::max())));
    run.runTo(frames);
    if (auto trouble = run.trouble(); trouble && trouble->isAtLoading()) {
        const auto [name, line] = files ? files->placeOf(trouble->line) : std::pair(QString(), trouble->line);
        trouble->line = line;
        throw FileError(name.isEmpty() ? path : name, AuditReport::trouble(*trouble));
    }
    if (!run.hasDraw() && !run.trouble()) warn(Cli::tr("%1: The sketch has no draw().").arg(path));
    if (!run.lacking().isEmpty())
        warn(Cli::tr("%1: Not supported, and passed over: %2.").arg(path, run.lacking().join(", ")));
    if (run.game().frames < frames && !run.trouble())
        warn(Cli::tr("%1: Stopped after frame %2, at the limit of what is recorded.")
                 .arg(path, QString::number(run.game().frames)));
    const GameVerdict verdict = run.verdict(rulesOf(parser, code.rules, run.game()));
    GameReport report(run.game(), verdict, run.trouble());
    if (files && parser.positionalArguments().size() > 1)
        report.nameOfLine = [files](int line) {
            return Cli::tr("%1, line %2")
                .arg(files->placeOf(line).first, QString::number(files->placeOf(line).second));
        };
    return tell(parser, report, verdict, YAxis::Down);
}

Status judgeLog(const QCommandLineParser& parser, const Exercise& scene, const std::function<QByteArray()>& read) {
    const QString path = parser.positionalArguments().constFirst();
    for (const char* flag : {"strict", "scenery"})
        for (const QString& id : namesOf(parser, flag)) shapeNamed(scene, id);
    const std::vector<std::size_t> balls =
        parser.isSet("ball") ? std::vector{shapeNamed(scene, parser.value("ball"))} : ballsForLog(scene);
    require(balls.size() < 2, Cli::tr("The scene has several balls. Say which with --ball."));
    require(!balls.empty() && discOf(scene.shapes[balls[0]].shape),
            Cli::tr("The scene needs a ball, or a circle named with --ball, to give the radius."));
    BallLog log;
    try {
        log = readLog(read(), qt(scene.shapes[balls[0]].id));
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
    for (const QString& note : std::as_const(log.notes)) warn(Cli::tr("%1: %2").arg(path, note));
    const auto game = gameOfLog(log.positions, scene, balls[0]);
    if (!game) throw FileError(path, GameReport::tooMuchMoves());
    const GameVerdict verdict =
        judge(*game, rulesOf(parser, scene.code.kind == Code::Kind::Log ? scene.code.rules : GameRules{}, *game));
    return tell(parser, GameReport(*game, verdict), verdict, scene.settings.yAxis);
}

Status judgeGame(const QCommandLineParser& parser) {
    const QStringList paths = parser.positionalArguments();
    require(!paths.isEmpty(), Cli::tr("Name a sketch’s files, or a log."));
    if (parser.isSet("output")) requireExerciseOutput(parser);
    const bool isExercise = paths[0].endsWith(".carom", Qt::CaseInsensitive);
    require(paths.size() == 1 || (!isExercise && !parser.isSet("scene")), Cli::tr("Name one file."));
    if (parser.isSet("scene"))
        return judgeLog(parser, load(parser.value("scene")), [&] { return readBytes(paths[0]); });
    if (isExercise) {
        const Exercise exercise = load(paths[0]);
        require(exercise.code.kind != Code::Kind::Function, Cli::tr("The exercise holds no sketch and no log."));
        if (exercise.code.kind == Code::Kind::Sketch) return judgeSketch(parser, exercise.code, nullptr);
        return judgeLog(parser, exercise, [&] { return QByteArray::fromStdString(exercise.code.source); });
    }
    require(!isLogName(paths[0]), Cli::tr("A log needs its walls and its ball: name an exercise with --scene."));
    const SketchFiles files(paths);
    return judgeSketch(parser, {files.source()}, &files);
}

} // namespace

Command judgeCommand() {
    return {"judge",
            "SKETCH.js... | LOG --scene FILE",
            Cli::tr("Finds the frames in which your game’s ball goes wrong."),
            {{"frames", Cli::tr("How many frames of a sketch to run (600)."), "N", "600"},
             {"seed", Cli::tr("Another seed gives the sketch other random numbers (1)."), "N", "1"},
             {"scene", Cli::tr("The exercise with a log’s walls and ball."), "FILE"},
             {"ball", Cli::tr("Which shape is the ball."), "ID"},
             {"strict", Cli::tr("Walls at which nothing is excused."), "IDS"},
             {"scenery", Cli::tr("Shapes that are no walls."), "IDS"},
             {"allow", Cli::tr("Kinds of fault that the game means."), "KINDS"},
             outputOption(Cli::tr("Save the first fault as an exercise.")),
             jsonOption()},
            judgeGame};
}

} // namespace carom
