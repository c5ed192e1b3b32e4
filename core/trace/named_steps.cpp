#include "core/trace/named_steps.h"

#include "core/trace/noise.h"
#include "core/trace/walk.h"

namespace carom {

NamedSteps::NamedSteps(const Section& section, const OpenRows& rows) {
    const auto openRow = [&](const Table& table, const std::string& path) {
        return Listing::only(table, rows.contains(path) ? rows.at(path) : table.deciding);
    };
    for (const Entry& entry : walk(section, openRow)) {
        if (entry.kind == Entry::Kind::Givens)
            for (const ExpressionPtr& given : entry.section->givens)
                if (leaves.emplace(given->name, given).second) givens.push_back(given);
        if (entry.kind != Entry::Kind::Step) continue;
        Step& kept = steps.emplace_back(*entry.step);
        for (int count = 2; leaves.contains(kept.name); ++count)
            kept.name = entry.step->name + '#' + std::to_string(count);
        const double scale =
            std::holds_alternative<bool>(kept.formula->value) ? kept.formula->scale : scaleToPassOn(*kept.formula);
        leaves[kept.name] = std::make_shared<const Expression>(Expression{
            Operation::Named, kept.value, kept.name, {}, kept.meaning, scale, false, false, kept.formula->exact});
    }
}

} // namespace carom
