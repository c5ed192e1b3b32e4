#pragma once

#include "core/files/bytes.h"

#include <QStringList>

namespace carom {

/// Collects what an import skipped or approximated, one line for each kind of thing.
class Notes {
public:
    /// `example` names one thing of that kind, and may be empty.
    void add(const QString& kind, const QString& example = {}) {
        addDetail(kind, example.isEmpty() ? example : quoted(example));
    }
    /// The same, with words of Carom's own in place of a name.
    void addDetail(const QString& kind, const QString& detail);

    /// "Text is not geometry, and was skipped: 3 (title, label)".
    QStringList lines() const;

private:
    struct Tally {
        QString kind;
        std::size_t count = 0;
        QStringList examples;
    };

    QList<Tally> m_tallies;
};

} // namespace carom
