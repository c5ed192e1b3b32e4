#include "core/trace/stages.h"

#include "core/trace/walk.h"

#include <ranges>

namespace carom {
namespace {

void summarise(StageSummary& summary, const Stage& stage, const std::vector<const Step*>& steps) {
    if (steps.empty()) {
        if (summary.finding.empty()) summary.finding = Text::tr("not needed");
        return;
    }
    for (const Meaning::Role role : stage.results) {
        const auto latest = std::ranges::find_if(steps | std::views::reverse,
                                                 [&](const Step* step) { return step->meaning.role == role; });
        if (role != Meaning::Role::None && latest != steps.rend()) summary.results.push_back(**latest);
    }
    if (!summary.results.empty()) return;
    const Step& last = *steps.back();
    if (last.table && last.table->deciding) {
        const RowHeading heading = last.table->heading(*last.table->deciding);
        std::tie(summary.finding, summary.body) = std::tie(heading.label, heading.body);
    } else if (!last.outcome.empty()) {
        summary.finding = last.outcome;
    } else {
        summary.results.push_back(last);
    }
}

} // namespace

std::vector<StageSummary> summariseStages(const Section& section) {
    if (section.plan.empty()) return {};
    const std::vector<Entry> entries =
        walk(section, [](const Table& table, const std::string&) { return Listing::only(table, table.deciding); });
    std::vector<StageSummary> summaries;
    std::vector<std::vector<const Step*>> steps(section.plan.size());
    for (const Entry& entry : entries) {
        if (entry.kind == Entry::Kind::Heading)
            summaries.push_back({section.plan[entry.stage]->title, {}, entry.finding});
        if (entry.kind == Entry::Kind::Step) steps[entry.stage].push_back(entry.step);
    }
    for (std::size_t i = 0; i < summaries.size(); ++i) summarise(summaries[i], *section.plan[i], steps[i]);
    return summaries;
}

Notation writeResults(const StageSummary& stage, NumberStyle style) {
    Section results;
    for (const Step& step : stage.results)
        results.givens.push_back(std::make_shared<const Expression>(resultOf(step, style)));
    return writeGivens(results, style);
}

} // namespace carom
