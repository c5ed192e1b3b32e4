#pragma once

#include "widgets/canvas/surface.h"
#include "widgets/model/workbench.h"

#include <QImage>
#include <QTimer>

namespace carom {

/// Paints the fixed shapes. On screen a crowd of them is kept as a picture, which is redrawn a few milliseconds at
/// a time while the old one stands in, so that no number of shapes can hold up a drag, a zoom or a run.
class ShapeLayer : public QObject {
    Q_OBJECT

public:
    explicit ShapeLayer(const Workbench& workbench);

    void paint(const Surface& surface);

    /// Whether the picture on screen is still a stand-in.
    bool busy() const { return m_timer.isActive(); }

Q_SIGNALS:
    void redrawn();

private:
    struct Picture {
        QImage image;
        Camera camera;
        const Theme* theme = nullptr;
    };

    /// Whether it is painted afresh each time, and so is not in the picture.
    bool isLive(std::size_t index) const;
    /// Whether it is one of a few that are selected.
    bool isLit(std::size_t index) const;
    void paintShape(const Surface& surface, std::size_t index, bool featured) const;
    void paintPicture(const Surface& surface);
    void drawOn();

    const Workbench& m_workbench;
    const Document& m_document;
    bool m_crowded = false;
    bool m_stale = true;
    Picture m_picture;
    Picture m_draft;
    std::size_t m_drafted = 0; ///< How many of the shapes are in the draft.
    QTimer m_timer;
};

} // namespace carom
