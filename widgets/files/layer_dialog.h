#pragma once

#include "core/import/import.h"

#include <QDialog>
#include <QLabel>
#include <QTreeWidget>

namespace carom {

/// Lets the user choose which layers of a Tiled map to import and which are solid, and shows what that gives.
class LayerDialog : public QDialog {
    Q_OBJECT

public:
    /// `read` may throw FileError, whose message is then shown in place of the preview.
    LayerDialog(const std::vector<MapLayer>& layers, std::function<Imported(const LayerChoice&, const Meter&)> read,
                QWidget& window);

    /// Once accepted, what was previewed.
    Imported take() { return std::move(m_imported); }

private:
    enum Column { Taken, Solid };

    void refresh();
    QPixmap picture() const;

    std::function<Imported(const LayerChoice&, const Meter&)> m_read;
    Imported m_imported;
    QTreeWidget* m_layers = new QTreeWidget;
    QLabel* m_preview = new QLabel;
    QLabel* m_notes;
    QPushButton* m_import = nullptr;
};

} // namespace carom
