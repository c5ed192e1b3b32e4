#include "core/sandbox/code_audit.h"

namespace carom {
namespace {

/// Most conventions that a function does not follow show in the first few cases.
constexpr std::size_t casesAtATime = 250;

std::optional<Offer> offerFor(Sandbox& sandbox, const Purpose& asked, CaseOptions options,
                              const std::function<void()>& tell) {
    std::vector<CallForm> forms{{sandbox.calling().call}};
    std::ranges::copy_if(sandbox.forms(), std::back_inserter(forms),
                         [](const CallForm& form) { return !form.conventions.empty(); });
    const std::vector<Case> cases = makeCases(asked, options);
    Purpose lenient = asked;
    lenient.eitherTouch = true;
    for (const CallForm& form : forms) {
        Offer offer{form, asked.eitherTouch};
        std::size_t right = 0;
        for (std::size_t sent = 0; right == sent && sent < cases.size();) {
            const std::span batch =
                std::span(cases).subspan(sent, std::min({cases.size() - sent, sent + 20, casesAtATime}));
            sandbox.send(batch, form.text);
            sent += batch.size();
            for (const Answer& answer : sandbox.wait(tell).answers) {
                if (!isAcceptable(asked, cases[right], answer)) {
                    if (!isAcceptable(lenient, cases[right], answer)) break;
                    offer.eitherTouch = true;
                }
                ++right;
            }
        }
        if (right < cases.size()) continue;
        // With the same call, it can only have been wrong about touching.
        if (form.conventions.empty()) offer.eitherTouch = true;
        return offer;
    }
    return std::nullopt;
}

} // namespace

std::variant<CodeAudit, Trouble> auditCode(const Code& code, CaseOptions options, const Meter& meter) {
    Sandbox sandbox(code);
    double done = 0;
    const auto tell = [&] { meter.at(done); };
    if (const Sandbox::Reply& loaded = sandbox.wait(tell); !loaded.answers.empty())
        return std::get<Trouble>(loaded.answers.front());
    const auto judge = [&](std::span<const Case> cases) {
        sandbox.send(cases);
        return sandbox.wait(tell).answers;
    };
    CodeAudit result{audit(code.purpose(), judge, options, [&](double share) { done = share; }), sandbox.calling()};
    if (result.wrong > 0) result.offer = offerFor(sandbox, code.purpose(), options, tell);
    // An overlap along one line has no depth, but missing it is a fault and no convention.
    if (result.offer && result.offer->eitherTouch &&
        std::ranges::count(result.findings, Situation::CollinearOverlap, &Finding::situation) > 0 &&
        code.signature == Signature{Argument::Segment, Argument::Segment})
        result.offer.reset();
    return result;
}

bool passes(const std::variant<CodeAudit, Trouble>& result) {
    return std::holds_alternative<CodeAudit>(result) && std::get<CodeAudit>(result).wrong == 0;
}

} // namespace carom
