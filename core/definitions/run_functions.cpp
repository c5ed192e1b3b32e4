#include "core/definitions/run_functions.h"

#include "core/judge/comparison.h"
#include "core/simulation/simulation.h"

namespace carom {
namespace {

using BodyIndex = std::size_t;

constexpr double longestRun = 60;
constexpr std::size_t mostEvents = 40'000;

class RunCall {
public:
    RunCall(const Exercise& scene, const Expression& call, Evaluation& evaluation, std::size_t& effort)
        : m_scene(scene), m_call(call), m_evaluation(evaluation), m_effort(effort) {}

    std::optional<Worked> result() const {
        const std::string& name = m_call.name;
        if (name == "bounces")
            return found({"count", Role::Count},
                         Text::tr("Run the scene, and count the ball's bounces until it meets the target"),
                         firstMeeting().bounces);
        if (name == "timeTo")
            return found(named::time, Text::tr("Run the scene until the ball meets the target"),
                         firstMeeting().time);
        if (name == "position" || name == "velocity") return stateAt(number(1), name == "position");
        if (name == "impacts")
            return found({"count", Role::Count}, Text::tr("Run the scene that long, and count the impacts"),
                         static_cast<double>(runTo(number(0)).impactCount()));
        if (name == "restTime")
            return found(named::time, Text::tr("Run the scene until the ball stops flying"), restTime());
        if (name != "tunnels") return std::nullopt;
        const bool passes = tunnels(number(0));
        m_evaluation.trace().check("tunnels", Text::tr("Does a ball of the naive simulator pass through anything?"),
                                   passes, justYes, justNo);
        return makeExpression(Operation::Constant, passes);
    }

private:
    struct Meeting {
        double bounces = infinity;
        double time = infinity;
    };

    double number(std::size_t operand) const { return valueOf(m_evaluation(*m_call.operands[operand]).number()); }

    /// A count is exact, and anything else that a run gives is not.
    template <class Type>
    Worked found(const Quantity& quantity, const Text& text, Type value) const {
        if (m_evaluation.scope().strict && Value(value) == Value(infinity))
            throw UndefinedError(Text::tr("That does not happen within the run's first minute."));
        const Expression constant{.value = value, .inexact = quantity.meaning.role != Role::Count};
        return m_evaluation.trace()
            .let(quantity, text, Term<Type>(std::make_shared<const Expression>(constant)))
            .expression();
    }

    Worked stateAt(double time, bool position) const {
        const Simulation run = runTo(time);
        const BallState ball = ballIn(run);
        const Text text =
            position ? Text::tr("Run the scene for %1 s, and take the ball's centre. Impacts on the way: %2")
                     : Text::tr("Run the scene for %1 s, and take the ball's velocity. Impacts on the way: %2");
        const Worked state = found(position ? Quantity("C") : named::velocity,
                                   text.arg(time).arg(static_cast<double>(run.impactCount())),
                                   position ? ball.center : ball.velocity);
        return {position ? Worked::Kind::Point : Worked::Kind::Vector, state.term, position ? Vec2{} : ball.center};
    }

    BodyIndex body(std::size_t operand) const {
        const std::string& id = m_call.operands[operand]->name;
        if (const auto index = findShape(m_scene, id)) return *index;
        throw UnknownNameError(Text::tr("There is no shape “%1”."), id);
    }

    BallState ballIn(const Simulation& run) const {
        const std::size_t wanted = body(0);
        for (std::size_t i = 0; i < run.ballCount(); ++i)
            if (run.ball(i).body == wanted) return run.ball(i);
        throw FormulaError(Text::tr("“%1” is not a ball."), m_call.operands[0]->name);
    }

    Simulation runTo(double time) const {
        Simulation run(sceneOf(m_scene));
        const bool reached = isWithinRun(0, time) && run.advance(time, {.events = mostEvents}) == Halt::Reached;
        m_effort += m_scene.shapes.size() + run.eventCount();
        if (!reached) throw UndefinedError(Text::tr("“%1” needs too long a run."), m_call.name);
        return run;
    }

    static bool isWithinRun(double least, double time) { return time >= least && time <= longestRun; }

    Meeting firstMeeting() const {
        const std::size_t ball = body(0);
        const std::size_t target = body(1);
        Meeting meeting;
        double bounces = 0;
        AdvanceOptions options{.events = 100};
        options.onImpact = [&](const Impact& impact) {
            if ((impact.ball != ball && impact.other != ball) || meeting.time < infinity) return;
            if (impact.ball == target || impact.other == target) meeting = {bounces, impact.time};
            ++bounces;
        };
        Simulation run(sceneOf(m_scene));
        while (run.advance(longestRun, options) == Halt::OutOfEvents && meeting.time == infinity &&
               run.eventCount() < mostEvents) {
        }
        m_effort += m_scene.shapes.size() + run.eventCount();
        return meeting;
    }

    /// When the ball first stops flying.
    double restTime() const {
        Simulation run(sceneOf(m_scene));
        for (Halt halt = Halt::OutOfEvents; ballIn(run).mode == BallMode::Flying;
             halt = run.advance(infinity, {.events = 1})) {
            ++m_effort;
            if (halt != Halt::OutOfEvents || run.eventCount() > mostEvents || run.time() > longestRun)
                return infinity;
        }
        return run.time() > longestRun ? infinity : run.time();
    }

    bool tunnels(double step) const {
        if (!isWithinRun(1e-3, step))
            throw FormulaError(Text::tr("“%1” needs a step of at least a millisecond."), m_call.name);
        m_effort += mostEvents;
        return std::ranges::count(compareWithNaive(sceneOf(m_scene), {step}, 10).partings, FaultKind::Tunnelled,
                                  &Parting::kind) > 0;
    }

    const Exercise& m_scene;
    const Expression& m_call;
    Evaluation& m_evaluation;
    std::size_t& m_effort;
};

} // namespace

std::optional<Worked> callOnRun(const Exercise& scene, const Expression& call, Evaluation& evaluation,
                                std::size_t& effort) {
    return RunCall(scene, call, evaluation, effort).result();
}

std::optional<Impact> earlyImpact(const Exercise& scene, std::size_t number) {
    std::optional<Impact> latest;
    Simulation(sceneOf(scene)).advance(infinity, {mostEvents, number, [&](const Impact& impact) {
                                                      latest = impact;
                                                  }});
    return latest && latest->number == number ? latest : std::nullopt;
}

} // namespace carom
