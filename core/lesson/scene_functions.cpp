#include "core/lesson/scene_functions.h"

#include "core/simulation/debugging/comparison.h"
#include "core/simulation/simulation.h"

namespace carom {
namespace {

using BodyIndex = std::size_t;

constexpr double longestRun = 60;
constexpr std::size_t mostEvents = 40'000;

class SceneCall {
public:
    SceneCall(const Exercise& scene, const Expression& call, const Scope& scope)
        : m_scene(scene), m_call(call), m_scope(scope) {}

    std::optional<Value> result() const {
        if (is("touches", 2)) return query(shape(0), shape(1)).hit;
        if (is("distance", 2)) return query(shape(0), shape(1)).distance;
        if (is("wrong", 2))
            return !whyNot(Method::Textbook, shape(0), shape(1)) &&
                   query(shape(0), shape(1), Method::Textbook).hit != query(shape(0), shape(1)).hit;
        if (is("bounces", 2)) return firstMeeting().bounces;
        if (is("timeTo", 2)) return firstMeeting().time;
        if (is("position", 2)) return ballIn(runTo(number(1))).center;
        if (is("velocity", 2)) return ballIn(runTo(number(1))).velocity;
        if (is("impacts", 1)) return static_cast<double>(runTo(number(0)).impactCount());
        if (is("restTime", 1)) return restTime();
        if (is("tunnels", 1)) return tunnels(number(0));
        return std::nullopt;
    }

private:
    struct Meeting {
        double bounces = infinity;
        double time = infinity;
    };

    bool is(std::string_view name, std::size_t operands) const {
        return m_call.name == name && m_call.operands.size() == operands;
    }
    double number(std::size_t operand) const { return asNumber(evaluate(*m_call.operands[operand], m_scope)); }
    const Shape& shape(std::size_t operand) const { return m_scene.shapes[body(operand)].shape; }

    BodyIndex body(std::size_t operand) const {
        const std::string& id = m_call.operands[operand]->name;
        if (const auto index = findShape(m_scene, id)) return *index;
        throw FormulaError(Text::tr("There is no shape “%1”."), id);
    }

    BallState ballIn(const Simulation& run) const {
        const std::size_t wanted = body(0);
        for (std::size_t i = 0; i < run.ballCount(); ++i)
            if (run.ball(i).body == wanted) return run.ball(i);
        throw FormulaError(Text::tr("“%1” is not a ball."), m_call.operands[0]->name);
    }

    Simulation runTo(double time) const {
        Simulation run(sceneOf(m_scene));
        if (!isWithinRun(0, time) || run.advance(time, {.events = mostEvents}) != Halt::Reached)
            throw FormulaError(Text::tr("“%1” needs too long a run."), m_call.name);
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
        return meeting;
    }

    /// When the ball first stops flying.
    double restTime() const {
        Simulation run(sceneOf(m_scene));
        for (Halt halt = Halt::OutOfEvents; ballIn(run).mode == BallMode::Flying;
             halt = run.advance(infinity, {.events = 1}))
            if (halt != Halt::OutOfEvents || run.eventCount() > mostEvents || run.time() > longestRun)
                return infinity;
        return run.time() > longestRun ? infinity : run.time();
    }

    bool tunnels(double step) const {
        if (!isWithinRun(1e-3, step))
            throw FormulaError(Text::tr("“%1” needs a step of at least a millisecond."), m_call.name);
        return std::ranges::count(compareWithNaive(sceneOf(m_scene), {step}, 10).partings, Parting::Kind::Tunnelled,
                                  &Parting::kind) > 0;
    }

    const Exercise& m_scene;
    const Expression& m_call;
    const Scope& m_scope;
};

} // namespace

std::optional<Value> callOnScene(const Exercise& scene, const Expression& call, const Scope& scope) {
    return SceneCall(scene, call, scope).result();
}

std::optional<Impact> earlyImpact(const Exercise& scene, std::size_t number) {
    std::optional<Impact> latest;
    Simulation(sceneOf(scene)).advance(infinity, {mostEvents, number, [&](const Impact& impact) {
                                                      latest = impact;
                                                  }});
    return latest && latest->number == number ? latest : std::nullopt;
}

} // namespace carom
