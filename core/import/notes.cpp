#include "core/import/notes.h"

#include <algorithm>

namespace carom {
namespace {

constexpr qsizetype mostExamples = 8;

} // namespace

void Notes::addDetail(const QString& kind, const QString& detail) {
    auto tally = std::ranges::find(m_tallies, kind, &Tally::kind);
    if (tally == m_tallies.end()) tally = m_tallies.insert(tally, {kind});
    ++tally->count;
    if (!detail.isEmpty() && tally->examples.size() <= mostExamples && !tally->examples.contains(detail))
        tally->examples << detail;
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
