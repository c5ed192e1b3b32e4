#pragma once

#include "core/trace/derivation.h"

namespace carom {

/// Which rows of a table a reader is given, and which of those are worked out.
struct Listing {
    std::size_t first = 0;
    std::size_t count = 0;
    std::optional<std::size_t> open;
    bool allOpen = false;
    /// The deciding row's steps come after the whole table, as part of what follows it.
    bool decidingLast = false;

    static Listing only(const Table& table, std::optional<std::size_t> row) {
        return row && *row < table.size ? Listing{*row, 1, row} : Listing{};
    }
};

/// One line of a derivation, as it is read.
struct Entry {
    /// Each table opens with EarlierRows and closes with LaterRows, even where they are none. Each stage of the
    /// plan has its Heading, even where it has no steps.
    enum class Kind { Givens, Step, Row, EarlierRows, LaterRows, Heading };

    Kind kind = Kind::Step;
    int depth = 0;          ///< How many open rows it is inside.
    std::size_t number = 0; ///< Of the latest step so far, from 1.
    std::shared_ptr<const Section> section;
    const Step* step = nullptr; ///< For rows, the step that has the table.
    std::string table;          ///< Its path, of step names and open rows: "/i/2/end".
    std::size_t row = 0;        ///< For rows that are not listed, how many they are.
    bool open = false;
    std::size_t stage = 0; ///< Its index in the plan.
    Text finding{};        ///< For a heading: what was found without any step.
    bool aside = false;    ///< It is within a row that did not decide.
    bool routine = false;  ///< A short form leaves it out.
};

/// The entries in reading order. They own the rows that were opened, and `section` must outlive them.
std::vector<Entry> walk(const Section& section,
                        const std::function<Listing(const Table&, const std::string& path)>& list);

} // namespace carom
