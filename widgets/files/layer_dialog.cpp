#include "widgets/files/layer_dialog.h"

#include "core/files/bytes.h"
#include "widgets/canvas/surface.h"
#include "widgets/style/controls.h"
#include "widgets/style/progress.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

#include <ranges>

namespace carom {

LayerDialog::LayerDialog(const std::vector<MapLayer>& layers,
                         std::function<Imported(const LayerChoice&, const Meter&)> read, QWidget& window)
    : QDialog(&window), m_read(std::move(read)), m_notes(paragraph()) {
    setWindowTitle(tr("Import a Tiled map"));
    setNames(m_layers, "layers", tr("Layers"));
    m_layers->setHeaderLabels({tr("Import"), tr("All tiles solid")});
    m_layers->setRootIsDecorated(false);
    m_layers->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_layers->setFixedWidth(310);
    m_layers->header()->resizeSection(Taken, 200);
    // The topmost comes first, as in Tiled.
    for (const MapLayer& layer : layers | std::views::reverse) {
        const QString name = layer.name.isEmpty() ? tr("No name") : layer.name;
        auto* item = new QTreeWidgetItem(m_layers, {layer.visible ? name : tr("%1 (hidden)").arg(name)});
        item->setData(Taken, Qt::UserRole, layer.name);
        item->setCheckState(Taken, layer.visible ? Qt::Checked : Qt::Unchecked);
        if (layer.hasTiles) item->setCheckState(Solid, Qt::Unchecked);
    }
    connect(m_layers, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        const QSignalBlocker quiet(m_layers);
        // A solid layer is always taken.
        if (item->checkState(Solid) == Qt::Checked)
            item->setCheckState(column == Solid ? Taken : Solid, item->checkState(column));
        refresh();
    });

    setNames(m_preview, "preview", tr("Preview"));
    m_preview->setFixedSize(520, 340);
    m_notes->setObjectName("importNotes");
    m_notes->setAlignment(Qt::AlignTop);
    QScrollArea* notes = columnScroller();
    notes->setWidget(m_notes);
    notes->setFixedHeight(96);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({rowOf({m_layers, columnOf({m_preview, notes})}), buttons}));
    refresh();
}

void LayerDialog::refresh() {
    LayerChoice choice{QStringList()};
    for (int row = 0; row < m_layers->topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = m_layers->topLevelItem(row);
        if (item->checkState(Taken) == Qt::Checked) *choice.taken << item->data(Taken, Qt::UserRole).toString();
        if (item->checkState(Solid) == Qt::Checked) choice.solid << item->data(Taken, Qt::UserRole).toString();
    }
    m_imported = {};
    try {
        const bool done =
            withProgress(*this, tr("Importing…"), [&](const Meter& meter) { m_imported = m_read(choice, meter); });
        m_notes->setText(
            done ? (QStringList{tr("Shapes: %L1").arg(m_imported.shapes.size())} + m_imported.notes).join('\n')
                 : QString());
    } catch (const FileError& error) {
        m_notes->setText(error.message());
    }
    m_import->setEnabled(!m_imported.shapes.empty());
    m_preview->setPixmap(picture());
}

QPixmap LayerDialog::picture() const {
    const Theme& theme = Theme::current();
    QPixmap picture(m_preview->size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(theme.paper);
    QPainter painter(&picture);
    if (m_imported.shapes.empty()) {
        painter.setPen(theme.quietInk);
        painter.drawText(QRect({}, m_preview->size()), Qt::AlignCenter,
                         tr("Nothing collides yet.\nTick “All tiles solid” for the ground or the walls."));
        return picture;
    }
    Box bounds;
    for (const NamedShape& shape : m_imported.shapes) bounds.include(boundsOf(shape.shape));
    const Camera camera = Camera{.yAxis = m_imported.yAxis, .size = m_preview->size()}.fitted(bounds, 12);
    const Surface surface(painter, camera, theme);
    for (const NamedShape& shape : m_imported.shapes)
        surface.shape(shape.shape, solidPen(theme.blue, 1), withAlpha(theme.blue, 50));
    return picture;
}

} // namespace carom
