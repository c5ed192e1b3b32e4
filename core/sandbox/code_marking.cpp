#include "core/sandbox/code_marking.h"

#include "core/sandbox/code_audit.h"
#include "core/sandbox/sketch_run.h"

namespace carom {
namespace {

constexpr Frame framesMarked = 600;

double medianStep(const Actor& ball) {
    std::vector<double> steps;
    for (Frame frame = ball.first() + 1; frame <= ball.last(); ++frame)
        if (const auto now = ball.discAt(frame), before = ball.discAt(frame - 1); now && before)
            steps.push_back(length(now->center - before->center));
    std::ranges::sort(steps);
    return steps.empty() ? 0 : steps[steps.size() / 2];
}

Marking markSketch(const Task& task, const std::string& source, const Meter& meter) {
    SketchRun run(source);
    run.runTo(framesMarked, meter);
    const GameVerdict verdict = run.verdict(task.code.rules);
    std::map<std::string, double> facts{{"faults", verdict.faults.size()},
                                        {"balls", verdict.balls},
                                        {"bounces", verdict.bounces.size()},
                                        {"walls", 0},
                                        {"speed", 0}};
    for (std::size_t i = 0; i < verdict.standings.size(); ++i) {
        const Actor& actor = run.game().actors[i];
        if (verdict.standings[i] == Actor::Standing::Ball)
            facts["speed"] = std::max(facts["speed"], medianStep(actor));
        else if (actor.form == Actor::Form::Circle || actor.form == Actor::Form::Outline)
            facts["walls"] += verdict.standings[i] == Actor::Standing::Scenery ? 0 : 1;
    }
    const Scope scope{[&](const Expression& name) {
        const auto fact = facts.find(name.name);
        return fact == facts.end() ? std::nullopt : std::optional(Worked::named(name.name, fact->second));
    }};
    const auto valueOf = [&](const std::string& formula) { return evaluate(*parseFormula(formula), scope); };
    Marking marking;
    try {
        marking.right = verdict.faults.empty() && verdict.balls > 0 && run.game().frames == framesMarked &&
                        (task.answer.empty() || asTruth(valueOf(task.answer)));
    } catch (const FormulaError&) {
        marking.remark = Text::tr("The task’s own condition cannot be worked out. Tell its author.");
    }
    if (marking.right || marking.remark) return marking;
    marking.mistake = run.trouble() ? std::nullopt : mistakeThatHolds(task, valueOf);
    if (!marking.mistake && !verdict.faults.empty())
        marking.remark = Text::tr("The judge has found a fault. Choose it in the list beside your code.");
    return marking;
}

} // namespace

Marking markCode(const Task& task, const std::string& source, const Meter& meter) {
    if (task.code.kind == Code::Kind::Sketch) return markSketch(task, source, meter);
    Code code = task.code;
    code.source = source;
    return {passes(auditCode(code, {}, meter))};
}

} // namespace carom
