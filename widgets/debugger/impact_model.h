#pragma once

#include "widgets/model/playback.h"

#include <QAbstractTableModel>

namespace carom {

/// The run's impacts as rows, kept to those of the shapes that a filter names.
class ImpactModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ImpactModel(const Document& document, const Playback& playback);

    /// Each word must be in the name of one of the two shapes. A word that is a whole name means that shape alone.
    void setFilter(const QString& filter);
    /// Lists the impacts that have been found since the last call.
    void catchUp();

    std::size_t numberAt(int row) const { return m_numbers.at(static_cast<std::size_t>(row)); }
    std::optional<int> rowOf(std::size_t number) const;
    bool passes(const ImpactNote& note) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_numbers.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 5; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void restart();

    const Document& m_document;
    const Playback& m_playback;
    QStringList m_words;
    std::vector<std::vector<bool>> m_named; ///< For each word, the shapes that it names.
    std::deque<std::size_t> m_numbers;
    std::size_t m_examined = 0;
};

} // namespace carom
