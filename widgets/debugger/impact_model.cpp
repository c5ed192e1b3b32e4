#include "widgets/debugger/impact_model.h"

#include "widgets/model/numbers.h"

namespace carom {

ImpactModel::ImpactModel(const Document& document, const Playback& playback)
    : m_document(document), m_playback(playback) {
    connect(&document, &Document::edited, this, &ImpactModel::restart);
}

void ImpactModel::setFilter(const QString& filter) {
    m_words = filter.split(' ', Qt::SkipEmptyParts);
    restart();
    catchUp();
}

void ImpactModel::restart() {
    beginResetModel();
    m_numbers.clear();
    m_examined = 0;
    m_named.clear();
    for (const QString& word : std::as_const(m_words)) {
        const auto exact = findShape(m_document.exercise(), word.toStdString());
        std::vector<bool>& named = m_named.emplace_back();
        for (const NamedShape& shape : m_document.shapes())
            named.push_back(exact ? named.size() == exact : qt(shape.id).contains(word, Qt::CaseInsensitive));
    }
    endResetModel();
}

bool ImpactModel::passes(const ImpactNote& note) const {
    return std::ranges::all_of(
        m_named, [&](const std::vector<bool>& named) { return named[note.ball] || named[note.other]; });
}

void ImpactModel::catchUp() {
    if (!m_playback.history() || m_playback.history()->notes().empty()) return;
    const auto& notes = m_playback.history()->notes();
    if (const auto dropped = std::ranges::lower_bound(m_numbers, notes.front().number) - m_numbers.begin();
        dropped > 0) {
        beginRemoveRows({}, 0, static_cast<int>(dropped) - 1);
        m_numbers.erase(m_numbers.begin(), m_numbers.begin() + dropped);
        endRemoveRows();
    }
    std::vector<std::size_t> found;
    m_playback.history()->forEachImpact(std::max(m_examined + 1, notes.front().number), notes.back().number,
                                        [&](const ImpactNote& note) {
                                            if (passes(note)) found.push_back(note.number);
                                        });
    m_examined = notes.back().number;
    if (found.empty()) return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(found.size()) - 1);
    m_numbers.insert(m_numbers.end(), found.begin(), found.end());
    endInsertRows();
}

std::optional<int> ImpactModel::rowOf(std::size_t number) const {
    const auto found = std::ranges::lower_bound(m_numbers, number);
    return found != m_numbers.end() && *found == number ? std::optional(static_cast<int>(found - m_numbers.begin()))
                                                        : std::nullopt;
}

QVariant ImpactModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !m_playback.history()) return {};
    const auto& notes = m_playback.history()->notes();
    const std::size_t number = numberAt(index.row());
    if (number < notes.front().number) return {};
    const ImpactNote& note = notes.at(number - notes.front().number);
    switch (index.column()) {
    case 0: return QString::number(number);
    case 1: return numberText(note.time, 6);
    case 2: return qt(m_document.shapes()[note.ball].id);
    case 3: return qt(m_document.shapes()[note.other].id);
    default: return vectorText(note.point);
    }
}

QVariant ImpactModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
    return QStringList{tr("No."), tr("Time (s)"), tr("Ball"), tr("Meets"), tr("At")}.value(section);
}

} // namespace carom
