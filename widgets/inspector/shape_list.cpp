#include "widgets/inspector/shape_list.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace carom {
namespace {

class ColorDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* box = new QComboBox(parent);
        for (const QString& name : ShapeModel::colorNames())
            box->addItem(ShapeModel::swatch(static_cast<ShapeStyle::Color>(box->count())), name);
        connect(box, &QComboBox::activated, this,
                [self = const_cast<ColorDelegate*>(this), box] { Q_EMIT self->commitData(box); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
    }
};

} // namespace

ShapeList::ShapeList(Document& document) : m_document(document), m_model(document) {
    setObjectName("shapes");
    setAccessibleName(tr("Shapes"));
    setAccessibleDescription(tr("Select two to test them. Control with the arrow keys moves without selecting, and "
                                "Control+Space selects."));
    setModel(&m_model);
    setItemDelegateForColumn(ShapeModel::Color, new ColorDelegate(this));
    setFrameShape(NoFrame);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(ShapeModel::Name, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(ShapeModel::Color, QHeaderView::Fixed);
    horizontalHeader()->resizeSection(ShapeModel::Color, 108);
    connect(&document, &Document::edited, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, &ShapeList::showSelection);
}

void ShapeList::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    showSelection();
}

void ShapeList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (!hasFocus() || !currentIndex().isValid()) return;
    // The style's own mark of the current cell cannot be seen on a selected row.
    const bool selected = selectionModel()->isSelected(currentIndex());
    QPainter painter(viewport());
    painter.setPen(QPen(palette().color(selected ? QPalette::HighlightedText : QPalette::Text), 1, Qt::DashLine));
    painter.drawRect(visualRect(currentIndex()).adjusted(1, 1, -2, -2));
}

void ShapeList::showSelection() {
    if (!isVisible() || m_mirroring) return;
    const QScopedValueRollback mirroring(m_mirroring, true);
    // As runs of rows, since Qt is slow with a range for each.
    QItemSelection runs;
    const auto isSelected = [this](int row) {
        return row < m_model.rowCount() && m_document.isSelected(static_cast<std::size_t>(row));
    };
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (!isSelected(row)) continue;
        const int first = row;
        while (isSelected(row + 1)) ++row;
        runs.select(m_model.index(first, 0), m_model.index(row, ShapeModel::ColumnCount - 1));
    }
    selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
    if (!runs.isEmpty()) selectionModel()->setCurrentIndex(runs.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void ShapeList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (m_mirroring) return;
    const QScopedValueRollback mirroring(m_mirroring, true);
    std::vector<bool> chosen(m_document.shapes().size());
    for (const QItemSelectionRange& run : selectionModel()->selection())
        for (int row = run.top(); row <= run.bottom(); ++row) chosen.at(static_cast<std::size_t>(row)) = true;
    // Those that stay keep their order, which is the pair's.
    ShapeIndices indices = m_document.selection();
    std::erase_if(indices, [&](std::size_t index) { return !chosen[index]; });
    for (std::size_t index = 0; index < chosen.size(); ++index)
        if (chosen[index] && !m_document.isSelected(index)) indices.push_back(index);
    m_document.select(std::move(indices));
}

} // namespace carom
