#include "widgets/inspector/shape_model.h"

#include "core/reports/wording.h"
#include "widgets/style/theme.h"

#include <QIcon>
#include <QPixmap>

namespace carom {

ShapeModel::ShapeModel(Document& document)
    : m_document(document), m_rows(static_cast<int>(document.shapes().size())) {
    connect(&document, &Document::listChanged, this, [this] {
        beginResetModel();
        m_rows = static_cast<int>(m_document.shapes().size());
        endResetModel();
    });
}

QStringList ShapeModel::colorNames() {
    return {tr("Usual"), tr("Blue"), tr("Orange"), tr("Green"), tr("Purple"), tr("Amber")};
}

QIcon ShapeModel::swatch(ShapeStyle::Color color) {
    QPixmap square(12, 12);
    square.fill(Theme::current().colorOf(color, Theme::current().outline));
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

QVariant ShapeModel::data(const QModelIndex& index, int role) const {
    if (std::cmp_greater_equal(index.row(), m_document.shapes().size())) return {};
    const NamedShape& named = m_document.shapes()[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    const auto color = static_cast<int>(named.style.color);
    if (column == Shown || column == Locked) {
        if (role == Qt::AccessibleTextRole) return headerData(column, Qt::Horizontal, Qt::DisplayRole);
        const bool checked = column == Shown ? !named.style.hidden : named.locked;
        return role == Qt::CheckStateRole ? QVariant(checked ? Qt::Checked : Qt::Unchecked) : QVariant();
    }
    if (column == Color && role == Qt::DecorationRole) return swatch(named.style.color);
    if (column == Color && role == Qt::EditRole) return color;
    if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
    return column == Name   ? qt(named.id)
           : column == Kind ? Wording::shapeKind(named.shape)
                            : colorNames().at(color);
}

bool ShapeModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const int column = index.column();
    const QStringList what{tr("Rename"), {}, tr("Hide or show"), tr("Lock or free"), tr("Change the colour")};
    return m_document.changeEach({static_cast<std::size_t>(index.row())}, what.at(column), [&](NamedShape& named) {
        if (column == Name) named.id = value.toString().trimmed().toStdString();
        if (column == Shown) named.style.hidden = value.toInt() != Qt::Checked;
        if (column == Locked) named.locked = value.toInt() == Qt::Checked;
        if (column == Color) named.style.color = static_cast<ShapeStyle::Color>(value.toInt());
    });
}

Qt::ItemFlags ShapeModel::flags(const QModelIndex& index) const {
    const std::array<Qt::ItemFlags, ColumnCount> own{Qt::ItemIsEditable, Qt::NoItemFlags, Qt::ItemIsUserCheckable,
                                                     Qt::ItemIsUserCheckable, Qt::ItemIsEditable};
    return index.isValid()
               ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | own.at(static_cast<std::size_t>(index.column()))
               : Qt::NoItemFlags;
}

QVariant ShapeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
    return QStringList{tr("Name"), tr("Kind"), tr("Shown"), tr("Locked"), tr("Colour")}.value(section);
}

} // namespace carom
