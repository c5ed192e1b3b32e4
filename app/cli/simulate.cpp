#include "app/cli/running.h"

#include "core/files/json_text.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

struct Outcome {
    const Exercise& exercise;
    const Simulation& run;
    double startEnergy = 0;
    std::optional<std::vector<std::string>> impacts; ///< Already written out.
};

Output impactJson(const Exercise& exercise, const Impact& impact) {
    json::Object object;
    object.add("time", impact.time)
        .add("ball", exercise.shapes[impact.ball].id)
        .add("other", exercise.shapes[impact.other].id);
    return object.add("point", impact.point).add("normal", impact.normal).oneLine();
}

Output impactText(const Exercise& exercise, const Impact& impact) {
    return Cli::tr("%1. At %2 s, %3 at %4, normal %5")
        .arg(QString::number(impact.number), Wording::number(impact.time, readable),
             Wording::impactParties(exercise, impact), readableVector(impact.point), readableVector(impact.normal))
        .toStdString();
}

Output asJson(const Outcome& outcome) {
    const auto& [exercise, run, startEnergy, impacts] = outcome;
    constexpr std::array modes{"flying", "supported", "asleep"};
    std::vector<std::string> balls;
    for (std::size_t i = 0; i < run.ballCount(); ++i) {
        const BallState ball = run.ball(i);
        json::Object object;
        object.add("id", exercise.shapes[ball.body].id)
            .add("center", ball.center)
            .add("velocity", ball.velocity)
            .add("spin", ball.spin);
        balls.push_back(object.add("mode", modes.at(static_cast<std::size_t>(ball.mode))).oneLine());
    }
    json::Object object;
    object.add("time", run.time()).add("impactCount", run.impactCount());
    object.addJson("energy", json::Object().add("start", startEnergy).add("end", run.energy()).oneLine())
        .addJson("balls", json::list(balls));
    if (impacts) object.addJson("impacts", json::list(*impacts));
    std::vector<std::string> stalled;
    for (const std::size_t body : run.stalledBalls()) stalled.push_back(exercise.shapes[body].id);
    if (!stalled.empty()) object.add("stalled", stalled);
    if (const auto crusher = run.crushingBody()) object.add("crushedBy", exercise.shapes[*crusher].id);
    return object.manyLines() + '\n';
}

Output asText(const Outcome& outcome) {
    const auto& [exercise, run, startEnergy, impacts] = outcome;
    std::string text;
    if (impacts)
        for (const std::string& line : *impacts) text += line + '\n';
    const auto number = [](double value) { return Wording::number(value, readable); };
    text +=
        Cli::tr("Time: %1 s\nImpacts: %2\nEnergy: %3 at the start, %4 at the end\n")
            .arg(number(run.time()), QString::number(run.impactCount()), number(startEnergy), number(run.energy()))
            .toStdString();
    const std::array modes{Cli::tr("flying"), Cli::tr("supported"), Cli::tr("asleep")};
    for (std::size_t i = 0; i < run.ballCount(); ++i) {
        const BallState ball = run.ball(i);
        text +=
            Cli::tr("%1: at %2, velocity %3, %4\n")
                .arg(qt(exercise.shapes[ball.body].id), readableVector(ball.center), readableVector(ball.velocity),
                     (ball.spin == 0 ? QString() : Cli::tr("spin %1, ").arg(number(ball.spin))) +
                         modes.at(static_cast<std::size_t>(ball.mode)))
                .toStdString();
    }
    return text;
}

Status simulate(const QCommandLineParser& parser) {
    require(parser.positionalArguments().size() == 1 && parser.isSet("until"),
            Cli::tr("Name one file, and a time with --until."));
    const double until = secondsOf(parser, "until");
    const bool json = parser.isSet("json");
    const Exercise exercise = load(parser.positionalArguments().constFirst());
    Simulation run(sceneOf(exercise));
    Outcome outcome{exercise, run, run.energy()};
    std::function<void(const Impact&)> list;
    if (parser.isSet("impacts"))
        list = [&, &lines = outcome.impacts.emplace()](const Impact& impact) {
            lines.push_back((json ? impactJson : impactText)(exercise, impact));
        };
    const Halt halt = runUntil(run, until, list);
    print(json ? asJson(outcome) : asText(outcome));
    if (halt == Halt::Stalled) throw Failure(Status::StoppedEarly, Wording::stall(exercise, run));
    return Status::Done;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            "FILE --until T",
            Cli::tr("Runs the simulation to a time."),
            {{"until", Cli::tr("The time to run to, in seconds."), "T"},
             {
                 "impacts",
                 Cli::tr("List every impact."),
             },
             jsonOption()},
            simulate};
}

} // namespace carom
