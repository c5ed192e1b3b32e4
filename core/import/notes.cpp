#include "core/import/notes.h"

#include "core/files/bytes.h"

#include <algorithm>

namespace carom {
namespace {

constexpr qsizetype mostExamples = 8;

} // namespace

void Notes::add(const QString& kind, const QString& example) {
    auto tally = std::ranges::find(m_tallies, kind, &Tally::kind);
    if (tally == m_tallies.end()) tally = m_tallies.insert(tally, {kind});
    ++tally->count;
    if (!example.isEmpty() && tally->examples.size() <= mostExamples && !tally->examples.contains(quoted(example)))
        tally->examples << quoted(example);
}

QStringList Notes::lines() const {
    QStringList lines;
    for (Tally tally : m_tallies) {
        if (tally.examples.size() > mostExamples) tally.examples.back() = "…";
        lines << tally.kind + ": " + QString::number(tally.count) +
                     (tally.examples.isEmpty() ? QString() : " (" + tally.examples.join(", ") + ')');
    }
    return lines;
}

} // namespace carom
