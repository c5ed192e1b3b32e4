#include "core/trace/walk.h"

namespace carom {

std::vector<Entry> walk(const Section& section,
                        const std::function<Listing(const Table&, const std::string& path)>& list) {
    using enum Entry::Kind;
    std::vector<Entry> entries;
    std::size_t steps = 0;
    const auto add = [&](const auto& addRow, const std::shared_ptr<const Section>& part, int depth,
                         const std::string& path) -> void {
        entries.push_back({Givens, depth, steps, part});
        for (const auto& step : part->steps) {
            entries.push_back({Step, depth, ++steps, part, &step});
            if (!step.table) continue;
            const std::string table = path + '/' + step.name;
            const auto [first, count, open, allOpen] = list(*step.table, table);
            entries.push_back({EarlierRows, depth, steps, part, &step, table, first});
            for (std::size_t row = first; row < first + count; ++row) {
                entries.push_back({Row, depth, steps, part, &step, table, row, allOpen || row == open});
                if (entries.back().open)
                    addRow(addRow, std::make_shared<const Section>(step.table->open(row)), depth + 1,
                           table + '/' + std::to_string(row));
            }
            entries.push_back({LaterRows, depth, steps, part, &step, table, step.table->size - first - count});
        }
    };
    add(add, {std::shared_ptr<void>(), &section}, 0, {});
    return entries;
}

} // namespace carom
