#include "core/queries/query.h"

#include "core/queries/convex/convex.h"
#include "core/queries/robust/robust.h"
#include "core/queries/textbook/textbook.h"
#include "core/trace/recorder.h"

#include <stdexcept>

namespace carom {
namespace {

template <class Trace>
Contact run(Trace& trace, const Shape& a, const Shape& b, Method method, Fault& weakness) {
    if (const auto reason = whyNot(method, a, b)) throw std::invalid_argument(reason->source());
    switch (method) {
    case Method::Sat: return satContact(trace, a, b);
    case Method::Gjk: return gjkContact(trace, a, b);
    case Method::Textbook: {
        textbook::Verdict verdict = textbook::test(trace, a, b);
        weakness = {verdict.step, verdict.weakness};
        return {.hit = verdict.hit};
    }
    case Method::Robust: break;
    }
    return robustContact(trace, a, b);
}

Text measurement(const Contact& contact, double tolerance) {
    if (!contact.hit) return Text::tr("The gap is %1.").arg(contact.distance);
    if (contact.depth <= tolerance) return Text::tr("They just touch.");
    if (contact.approximate)
        return Text::tr("They overlap by at most %1: they are too intricate to search for the least move.")
            .arg(contact.depth);
    return Text::tr("They overlap by %1.").arg(contact.depth);
}

} // namespace

std::string_view keyOf(Method method) {
    constexpr std::array<std::string_view, allMethods.size()> keys{"robust", "textbook", "sat", "gjk"};
    return keys.at(static_cast<std::size_t>(method));
}

std::optional<Method> methodFromKey(std::string_view key) {
    for (const Method method : allMethods)
        if (keyOf(method) == key) return method;
    return std::nullopt;
}

std::optional<Text> whyNot(Method method, const Shape& a, const Shape& b) {
    if (method == Method::Robust) return std::nullopt;
    if (method == Method::Textbook) return textbook::whyNot(a, b);
    return whyNotConvex(a, b);
}

Contact query(const Shape& a, const Shape& b, Method method) {
    Fault unused;
    return run(silent, a, b, method, unused);
}

ExplainedContact explain(const Shape& a, const Shape& b, Method method) {
    Recorder recorder(SceneScale{std::max(magnitude(a), magnitude(b))});
    Fault weakness;
    const Contact contact = run(recorder, a, b, method, weakness);
    Derivation derivation{{}, contact.hit};
    derivation.verdict = contact.hit ? Text::tr("Collision.") : Text::tr("No collision.");
    if (method != Method::Textbook) {
        derivation.detail = measurement(contact, touchingGap(a, b));
    } else if (const Contact truth = query(a, b); truth.hit == contact.hit) {
        recorder.stage(textbook::auditStage, Text::tr("yes: the robust method agrees"));
    } else {
        recorder.stage(textbook::auditStage, Text::tr("no: the robust method disagrees"));
        derivation.fault = weakness;
        derivation.detail =
            truth.hit ? Text::tr("That is wrong: the robust method finds that they touch.")
                      : Text::tr("That is wrong: the robust method finds a gap of %1.").arg(truth.distance);
    }
    derivation.section = recorder.take();
    return {contact, std::move(derivation)};
}

} // namespace carom
