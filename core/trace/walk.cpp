#include "core/trace/walk.h"

#include <algorithm>

namespace carom {
namespace {

class Walker {
public:
    using List = std::function<Listing(const Table&, const std::string& path)>;

    Walker(const Section& whole, const List& list) : m_whole(whole), m_list(list) {}

    std::vector<Entry> run() {
        const Place top{{std::shared_ptr<void>(), &m_whole}};
        add({.kind = Givens}, top);
        addHeadingsUpTo(std::min<std::size_t>(1, m_whole.plan.size()));
        addSteps(top);
        addHeadingsUpTo(m_whole.plan.size());
        markRoutine();
        return std::move(m_entries);
    }

private:
    using enum Entry::Kind;

    struct Place {
        std::shared_ptr<const Section> section;
        std::string path{};
        int depth = 0;
        bool aside = false;
    };

    void add(Entry entry, const Place& place) {
        entry.depth = place.depth;
        entry.number = m_steps;
        entry.section = place.section;
        entry.stage = std::max<std::size_t>(m_headings, 1) - 1;
        entry.aside = place.aside;
        m_entries.push_back(std::move(entry));
    }

    void addHeadingsUpTo(std::size_t count, const Text& finding = {}) {
        while (m_headings < count) {
            ++m_headings;
            add({.kind = Heading, .finding = m_headings == count ? finding : Text()}, {});
        }
    }

    void startStages(const Place& place, std::size_t step) {
        for (const StageStart& start : place.section->starts) {
            const auto planned = std::ranges::find(m_whole.plan, start.stage);
            if (start.step == step && !place.aside && planned != m_whole.plan.end())
                addHeadingsUpTo(static_cast<std::size_t>(planned - m_whole.plan.begin()) + 1, start.finding);
        }
    }

    void addSteps(const Place& place) {
        const auto& steps = place.section->steps;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            startStages(place, i);
            ++m_steps;
            add({.kind = Step, .step = &steps[i]}, place);
            if (steps[i].table) addTable(steps[i], place);
        }
        startStages(place, steps.size());
    }

    void addTable(const carom::Step& step, const Place& place) {
        const Table& table = *step.table;
        const std::string path = place.path + '/' + step.name;
        const Listing listing = m_list(table, path);
        const auto addRowsSteps = [&](std::size_t row, int depth) {
            const Place inner{std::make_shared<const Section>(table.open(row)), path + '/' + std::to_string(row),
                              depth, place.aside || row != table.deciding};
            startStages(inner, 0);
            add({.kind = Givens}, inner);
            addSteps(inner);
        };
        const auto isOpen = [&](std::size_t row) { return listing.allOpen || row == listing.open; };
        add({.kind = EarlierRows, .step = &step, .table = path, .row = listing.first}, place);
        for (std::size_t row = listing.first; row < listing.first + listing.count; ++row) {
            add({.kind = Row, .step = &step, .table = path, .row = row, .open = isOpen(row)}, place);
            if (isOpen(row) && !(listing.decidingLast && row == table.deciding)) addRowsSteps(row, place.depth + 1);
        }
        add({.kind = LaterRows, .step = &step, .table = path, .row = table.size - listing.first - listing.count},
            place);
        if (listing.decidingLast && table.deciding && isOpen(*table.deciding))
            addRowsSteps(*table.deciding, place.depth);
    }

    /// A stage that has nothing but routine steps keeps them.
    void markRoutine() {
        std::vector<bool> hasMore(m_whole.plan.size() + 1);
        for (const Entry& entry : m_entries)
            if (entry.kind == Step && !entry.step->routine) hasMore[entry.stage] = true;
        for (Entry& entry : m_entries)
            entry.routine = entry.kind == Step && entry.step->routine && hasMore[entry.stage];
    }

    const Section& m_whole;
    const List& m_list;
    std::vector<Entry> m_entries;
    std::size_t m_steps = 0;
    std::size_t m_headings = 0;
};

} // namespace

std::vector<Entry> walk(const Section& section,
                        const std::function<Listing(const Table&, const std::string& path)>& list) {
    return Walker(section, list).run();
}

} // namespace carom
