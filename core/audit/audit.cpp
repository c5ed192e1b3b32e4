#include "core/audit/audit.h"

#include "core/audit/shrinking.h"
#include "core/geometry/hull.h"

#include <map>

namespace carom {
namespace {

constexpr std::size_t casesInBatch = 500;
/// So many failures of each kind are shrunk, as one of them may get stuck at awkward numbers.
constexpr std::size_t startsShrunk = 4;
constexpr int mostRounds = 60;
/// Fewer failures than this could share a pattern by chance.
constexpr std::size_t leastForPattern = 20;

/// What makes two failures the same kind: the situation, or the trouble and its line.
using FailureKind = std::variant<std::pair<Trouble::Kind, int>, Situation>;

struct FailedCase {
    Case numbers;
    Answer answer;
};

/// The touches on slanted edges in one situation.
struct Slants {
    std::vector<FailedCase> missed;
    bool anyFound = false;

    bool pastRounding() const { return !anyFound && missed.size() >= leastForPattern; }
};

/// 0 for a shape that has no winding.
int windingOf(const Shape& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape);
    const double area = polygon ? signedArea(polygon->points) : 0;
    return area > 0 ? 1 : area < 0 ? -1 : 0;
}

Finding::Pattern patternOf(const Purpose& purpose, const std::vector<FailedCase>& failures) {
    const Signature signature = purpose.signature;
    if (failures.size() < leastForPattern) return Finding::Pattern::None;
    const auto all = [&](const auto& holds) { return std::ranges::all_of(failures, holds, &FailedCase::numbers); };
    for (const std::size_t which : {0, 1})
        for (const int winding : {-1, 1})
            if (all([&](const Case& c) { return windingOf(shapeOf(signature[which], c[which])) == winding; }))
                return Finding::Pattern::OneWinding;
    const auto has = [](const Case& c, const auto& holds) {
        return std::ranges::any_of(c[0], holds) || std::ranges::any_of(c[1], holds);
    };
    if (all([&](const Case& c) { return expectationOf(purpose, c).borderline; })) return Finding::Pattern::Slanted;
    if (all([&](const Case& c) { return !has(c, [](double x) { return std::abs(x) > 2; }); }))
        return Finding::Pattern::Tiny;
    if (all([&](const Case& c) { return has(c, [](double x) { return x != std::round(x); }); }))
        return Finding::Pattern::Fractions;
    return Finding::Pattern::None;
}

class Auditor {
public:
    Auditor(Purpose purpose, const Judge& judge, const std::function<void(double)>& progress)
        : m_purpose(std::move(purpose)), m_judge(judge), m_progress(progress) {}

    Audit run(CaseOptions options) {
        const std::vector<Case> cases = makeCases(m_purpose, options);
        for (std::span rest = cases; !rest.empty() && !m_stopped;
             rest = rest.subspan(std::min(rest.size(), casesInBatch))) {
            tell(0.8 * static_cast<double>(m_audit.cases) / static_cast<double>(cases.size()));
            tally(rest.first(std::min(rest.size(), casesInBatch)));
        }
        countSlants();
        for (auto& [kind, failures] : m_failures) {
            tell(0.8 + 0.2 * static_cast<double>(m_audit.findings.size()) / static_cast<double>(m_failures.size()));
            m_audit.findings.push_back(findingOf(kind, failures));
        }
        std::ranges::stable_sort(m_audit.findings, std::greater(), [](const Finding& finding) {
            const bool odd =
                finding.situation == Situation::ZeroSizeHit || finding.situation == Situation::ZeroSizeMiss;
            return std::tuple(finding.trouble && finding.trouble->isFatal(), finding.trouble.has_value(), !odd,
                              finding.count);
        });
        return m_audit;
    }

private:
    void tell(double share) const {
        if (m_progress) m_progress(share);
    }

    std::vector<Answer> ask(std::span<const Case> cases) {
        std::vector<Answer> answers = m_stopped || cases.empty() ? std::vector<Answer>() : m_judge(cases);
        m_stopped = m_stopped || (!answers.empty() && isFatal(answers.back()));
        return answers;
    }

    /// Nothing where the answer passes.
    std::optional<FailureKind> kindOf(const Case& numbers, const Answer& answer) const {
        const Expectation truth = expectationOf(m_purpose, numbers);
        if (agrees(m_purpose, numbers, truth, answer)) return std::nullopt;
        if (const auto* trouble = std::get_if<Trouble>(&answer)) return std::pair(trouble->kind, trouble->line);
        const auto [a, b] = shapesOf(m_purpose.signature, numbers);
        const Situation situation = situationOf(m_purpose, numbers);
        const auto slants = m_slants.find(situation);
        const bool alwaysMissed = slants != m_slants.end() && slants->second.pastRounding() && touchOnSlant(a, b);
        return truth.borderline && !alwaysMissed ? std::nullopt : std::optional<FailureKind>(situation);
    }

    void countSlants() {
        for (const auto& [situation, slants] : m_slants) {
            if (!slants.pastRounding()) continue;
            std::ranges::copy(slants.missed, std::back_inserter(m_failures[situation]));
            m_audit.wrong += slants.missed.size();
            m_audit.borderline -= slants.missed.size();
            m_audit.borderlineDiffering -= slants.missed.size();
        }
    }

    void tally(std::span<const Case> cases) {
        const std::vector<Answer> answers = ask(cases);
        for (std::size_t i = 0; i < answers.size(); ++i) {
            ++m_audit.cases;
            const auto [a, b] = shapesOf(m_purpose.signature, cases[i]);
            const Expectation truth = expectationOf(m_purpose, cases[i]);
            const bool* verdict = std::get_if<bool>(&answers[i]);
            m_audit.borderline += truth.borderline ? 1 : 0;
            if (verdict && truth.borderline && !m_purpose.eitherTouch && std::get<bool>(truth.answer) &&
                touchOnSlant(a, b)) {
                Slants& slants = m_slants[situationOf(a, b)];
                slants.anyFound = slants.anyFound || *verdict;
                if (!slants.anyFound) slants.missed.push_back({cases[i], answers[i]});
            }
            if (agrees(m_purpose, cases[i], truth, answers[i])) continue;
            if (truth.borderline && !std::holds_alternative<Trouble>(answers[i])) {
                ++m_audit.borderlineDiffering;
                continue;
            }
            ++m_audit.wrong;
            m_failures[*kindOf(cases[i], answers[i])].push_back({cases[i], answers[i]});
        }
    }

    /// Takes the simplest neighbour that fails in the same way, for as long as there is one.
    FailedCase shrunk(const FailureKind& kind, FailedCase failure) {
        for (int round = 0; round < mostRounds; ++round) {
            std::vector<Case> candidates = simplerThan(m_purpose.signature, failure.numbers);
            std::erase_if(candidates, [&](const Case& candidate) { return !isFair(m_purpose, candidate); });
            const std::vector<Answer> answers = ask(candidates);
            std::size_t i = 0;
            while (i < answers.size() && kindOf(candidates[i], answers[i]) != kind) ++i;
            if (i == answers.size()) break;
            failure = {candidates[i], answers[i]};
        }
        return failure;
    }

    Finding findingOf(const FailureKind& kind, std::vector<FailedCase>& failures) {
        std::vector<std::pair<double, std::size_t>> order(failures.size());
        for (std::size_t i = 0; i < order.size(); ++i) order[i] = {complexityOf(failures[i].numbers), i};
        std::ranges::sort(order);
        FailedCase best = failures[order.front().second];
        for (std::size_t i = 0; i < std::min(order.size(), startsShrunk); ++i)
            if (FailedCase tried = shrunk(kind, failures[order[i].second]);
                complexityOf(tried.numbers) < complexityOf(best.numbers))
                best = std::move(tried);

        // The smallest vectors are zero or lie on an axis, and show nothing of a formula.
        const std::array<Case, 2> telling{{{{{4, 1}, {2, 3}, {}}}, {{{-3, 2}, {2, -1}, {}}}}};
        const std::vector<Answer> answers = m_purpose.equals.empty() ? std::vector<Answer>() : ask(telling);
        for (std::size_t i = answers.size(); i-- > 0;)
            if (kindOf(telling.at(i), answers[i]) == kind) best = {telling.at(i), answers[i]};

        const auto* trouble = std::get_if<Trouble>(&best.answer);
        return {situationOf(m_purpose, best.numbers),
                trouble ? std::optional(*trouble) : std::nullopt,
                patternOf(m_purpose, failures),
                failures.size(),
                best.numbers,
                best.answer};
    }

    Purpose m_purpose;
    const Judge& m_judge;
    const std::function<void(double)>& m_progress;
    bool m_stopped = false;
    std::map<FailureKind, std::vector<FailedCase>> m_failures;
    std::map<Situation, Slants> m_slants;
    Audit m_audit;
};

} // namespace

Audit audit(const Purpose& purpose, const Judge& judge, CaseOptions options,
            const std::function<void(double)>& progress) {
    return Auditor(purpose, judge, progress).run(options);
}

} // namespace carom
