#include "core/sandbox/code_marking.h"

#include "core/lesson/code_helpers.h"
#include "core/sandbox/code_audit.h"
#include "core/sandbox/sketch_run.h"

namespace carom {
namespace {

constexpr Frame framesMarked = 600;
constexpr std::size_t casesCompared = 600;
/// Of the cases that either gets wrong, so many must get the same answer from both. The learner may have a second,
/// rarer fault.
constexpr double leastLikeness = 0.7;

using GameFacts = std::map<std::string, double>;

GameFacts factsOf(const Game& game, const GameVerdict& verdict) {
    GameFacts facts{{"faults", verdict.faults.size()},
                    {"balls", verdict.balls},
                    {"bounces", verdict.bounces.size()},
                    {"walls", 0},
                    {"speed", 0},
                    {"kept", 0}};
    for (std::size_t i = 0; i < verdict.standings.size(); ++i) {
        const Actor& actor = game.actors[i];
        if (verdict.standings[i] != Actor::Standing::Ball) {
            const bool drawn = actor.form == Actor::Form::Circle || actor.form == Actor::Form::Outline;
            facts["walls"] += drawn && verdict.standings[i] != Actor::Standing::Scenery ? 1 : 0;
            continue;
        }
        std::vector<double> steps;
        for (Frame frame = actor.first() + 1; frame <= actor.last(); ++frame)
            if (const auto now = actor.discAt(frame), before = actor.discAt(frame - 1); now && before)
                steps.push_back(length(now->center - before->center));
        if (steps.empty()) continue;
        const double kept = steps.back() / steps.front();
        std::ranges::sort(steps);
        if (const double median = steps[steps.size() / 2]; median > facts["speed"])
            std::tie(facts["speed"], facts["kept"]) = std::pair(median, kept);
    }
    return facts;
}

/// Its first fault, or else the first that was excused.
std::optional<std::pair<FaultKind, Frame>> firstFaultOf(const GameVerdict& verdict) {
    const std::vector<GameFault>& found = verdict.faults.empty() ? verdict.notes : verdict.faults;
    return found.empty() ? std::nullopt : std::optional(std::pair(found.front().kind, found.front().frame));
}

/// A sketch is deterministic, so two with the same mistake have the same first fault.
std::optional<std::size_t> mistakeWithFault(const Task& task, const GameVerdict& verdict, const Meter& meter) {
    for (std::size_t i = 0; i < task.mistakes.size(); ++i) {
        const auto source = modelWith(task.mistakes[i], task);
        if (!source) continue;
        SketchRun run(*source);
        run.runTo(framesMarked, meter);
        if (firstFaultOf(run.verdict(task.code.rules)) == firstFaultOf(verdict)) return i;
    }
    return std::nullopt;
}

Marking markSketch(const Task& task, const std::string& source, const Meter& meter) {
    SketchRun run(source);
    run.runTo(framesMarked, meter);
    const GameVerdict verdict = run.verdict(task.code.rules);
    const GameFacts facts = factsOf(run.game(), verdict);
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
    const bool loaded = !run.trouble() || !run.trouble()->isAtLoading();
    if (loaded && firstFaultOf(verdict)) marking.mistake = mistakeWithFault(task, verdict, meter);
    if (!marking.mistake && !run.trouble()) marking.mistake = mistakeThatHolds(task, valueOf);
    if (!marking.mistake && !verdict.faults.empty())
        marking.remark = Text::tr("The judge has found a fault. It is listed beside your code.");
    return marking;
}

/// Fewer than the cases, where the code does not load or is stopped.
std::vector<Answer> answersOf(Code code, std::string source, std::span<const Case> cases, const Meter& meter) {
    code.source = std::move(source);
    Sandbox sandbox(std::move(code));
    const auto tell = [&] { meter.at(0.5); };
    if (!sandbox.wait(tell).answers.empty()) return {};
    sandbox.send(cases);
    return sandbox.wait(tell).answers;
}

double likeness(const Purpose& purpose, std::span<const Case> cases, std::span<const Answer> a,
                std::span<const Answer> b) {
    double wrong = 0;
    double alike = 0;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        if (isAcceptable(purpose, cases[i], a[i]) && isAcceptable(purpose, cases[i], b[i])) continue;
        ++wrong;
        const auto* first = std::get_if<Trouble>(&a[i]);
        const auto* second = std::get_if<Trouble>(&b[i]);
        const bool same = first || second
                              ? first && second && first->kind == second->kind
                              : isAcceptable(purpose, cases[i], a[i]) == isAcceptable(purpose, cases[i], b[i]) &&
                                    agrees(purpose, cases[i], {b[i]}, a[i]);
        alike += same ? 1 : 0;
    }
    return wrong == 0 ? 0 : alike / wrong;
}

} // namespace

Marking markCode(const Task& task, const std::string& source, const Meter& meter) {
    if (task.code.kind == Code::Kind::Sketch) return markSketch(task, source, meter);
    Code code = task.code;
    code.source = source;
    return {passes(auditCode(code, {}, meter))};
}

Marking diagnoseFunction(const Task& task, const std::string& source, const Meter& meter) {
    Marking marking;
    if (withoutHelpers(source).find('^') != std::string_view::npos) {
        marking.remark = Text::tr("In JavaScript, ^ is not a power. For a square, write x * x.");
        return marking;
    }
    const Purpose purpose = task.code.purpose();
    const std::vector<Case> cases = makeCases(purpose, {.count = casesCompared});
    const std::vector<Answer> own = answersOf(task.code, source, cases, meter);
    double best = leastLikeness;
    for (std::size_t i = 0; i < task.mistakes.size() && own.size() == cases.size(); ++i) {
        const auto mistaken = modelWith(task.mistakes[i], task);
        const double share =
            mistaken ? likeness(purpose, cases, own, answersOf(task.code, *mistaken, cases, meter)) : 0;
        if (share > best) std::tie(best, marking.mistake) = std::pair(share, i);
    }
    return marking;
}

} // namespace carom
