#pragma once

#include "core/formula/names.h"
#include "widgets/model/row_sheet.h"

namespace carom {

/// An iterator. A name may be spelt either way, as "theta" or "θ".
auto rowCalled(auto& rows, const std::string& name) {
    return std::ranges::find(rows, canonicalName(name),
                             [](const Definition& row) { return canonicalName(row.name); });
}

/// For a new row.
ShapeStyle::Color leastUsedColor(const Definitions& rows);

/// What typing, a tool or a menu does to the rows. Each call is one step of undo, and returns whether it was made.
class RowEdits {
    Q_DECLARE_TR_FUNCTIONS(carom::RowEdits)

public:
    explicit RowEdits(RowSheet& sheet) : m_sheet(sheet), m_document(sheet.document()) {}

    /// A line that was typed under the list. With a name that is taken, it redefines that row if it is a constant,
    /// and otherwise is a claim about it.
    bool enter(const QString& text) const;

    /// A row that was typed over. A new name is followed everywhere, and no text deletes it.
    bool retype(std::size_t row, const QString& text) const;

    /// Gives each a colour, and opens the last unless it is free.
    bool add(Definitions rows, const QString& what) const;

    bool rename(std::size_t row, const std::string& name) const;
    bool change(std::size_t row, const QString& what, const std::function<void(Definition&)>& edit) const;
    bool remove(std::size_t row) const;
    bool reorder(std::size_t from, std::size_t to) const;

    /// For a free row.
    bool move(std::size_t row, const Value& value, Gesture gesture) const;

    /// Puts what was probably meant in the place of a misspelt name.
    bool takeSuggestion(std::size_t row) const;
    /// Moves the free rows to where the claim does not hold.
    bool showCounterexample(std::size_t claim) const;

private:
    bool replace(std::size_t row, Definition changed, const QString& what) const;

    RowSheet& m_sheet;
    Document& m_document;
};

} // namespace carom
