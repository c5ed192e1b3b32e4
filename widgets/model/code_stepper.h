#pragma once

#include "core/sandbox/runner.h"
#include "core/trace/derivation.h"

namespace carom {

/// A record of what the user's code did, read one step at a time beside Carom's derivation of the same thing.
class CodeStepper : public QObject {
    Q_OBJECT

public:
    struct Entry : CodeStep {
        /// Where it completes a point, alone or as the y of "nearX" and "nearY": that point's name and value.
        std::optional<std::pair<QString, Vec2>> pair{};
        QString equals{}; ///< The symbol of Carom's quantity that has this value.
        bool departs = false;
    };

    /// Where the code is known to be `wrong`, the first value after the last that is Carom's is marked. Vectors are
    /// drawn from `origin`.
    void show(const std::vector<CodeStep>& steps, const Derivation* derivation, bool wrong, Vec2 origin);
    void clear() {
        if (active()) show({}, nullptr, false, {});
    }

    bool active() const { return !m_entries.empty(); }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Those up to the current one, which is the last of them.
    std::span<const Entry> past() const { return std::span(m_entries).first(active() ? m_current + 1 : 0); }
    void goTo(std::ptrdiff_t step);
    Vec2 origin() const { return m_origin; }

Q_SIGNALS:
    void changed();

private:
    std::vector<Entry> m_entries;
    std::size_t m_current = 0;
    Vec2 m_origin;
};

} // namespace carom
