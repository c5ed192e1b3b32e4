#include "widgets/definitions/row_model.h"

#include "core/definitions/rewriting.h"
#include "core/files/phrase.h"
#include "widgets/model/row_edits.h"
#include "widgets/style/theme.h"

#include <QtMath>

#include <numeric>

namespace carom {

RowModel::RowModel(RowSheet& sheet) : m_sheet(sheet) {
    connect(&sheet, &RowSheet::changed, this, &RowModel::refresh);
    refresh();
}

void RowModel::refresh() {
    std::vector<std::size_t> rows;
    std::vector<int> heights;
    for (std::size_t row = 0; row < m_sheet.document().rows().size(); ++row) {
        if (!m_sheet.isListed(row)) continue;
        rows.push_back(row);
        heights.push_back(qCeil(face(row).height() * magnification()));
    }
    const bool resized = std::exchange(m_heights, heights) != heights;
    if (rows != m_rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    if (resized) Q_EMIT heightsChanged();
}

std::optional<std::size_t> RowModel::rowOf(const QModelIndex& index) const {
    if (!index.isValid() || index.row() >= rowCount()) return std::nullopt;
    const std::size_t row = m_rows[static_cast<std::size_t>(index.row())];
    return row < m_sheet.document().rows().size() ? std::optional(row) : std::nullopt;
}

QModelIndex RowModel::indexOf(std::optional<std::size_t> row) const {
    return index(static_cast<int>(std::ranges::find(m_rows, row) - m_rows.begin()));
}

void RowModel::setWidth(int pixels) {
    if (std::exchange(m_width, pixels / magnification()) == pixels / magnification()) return;
    m_sizes.clear();
    refresh();
}

int RowModel::totalHeight() const {
    return std::accumulate(m_heights.begin(), m_heights.end(), 0);
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    const auto row = rowOf(index);
    if (!row) return {};
    const Definition& definition = m_sheet.document().rows()[*row];
    if (role == Qt::SizeHintRole) return QSize(40, m_heights[static_cast<std::size_t>(index.row())]);
    if (role == Qt::EditRole) return qt(definition.note.empty() ? textOf(definition) : definition.note);
    return role == Qt::AccessibleTextRole ? face(*row).spoken() : QVariant();
}

bool RowModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const auto row = rowOf(index);
    return row && value != data(index, Qt::EditRole) && RowEdits(m_sheet).retype(*row, value.toString());
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    const auto row = rowOf(index);
    const bool editable = row && (!m_sheet.document().locks().rows || m_sheet.mayMove(*row));
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

} // namespace carom
