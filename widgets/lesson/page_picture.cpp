#include "widgets/lesson/page_picture.h"

#include "core/lesson/secrets.h"
#include "widgets/canvas/canvas_scene.h"

namespace carom {

QImage pictureOf(const Exercise& exercise, const Page* page, QSize size, double density) {
    // It is drawn at a size at which the labels have room, and shrunk.
    constexpr double drawnWidth = 400;
    Workbench workbench;
    workbench.document().replace(page ? sceneOfPage(exercise, *page) : exercise);
    if (page && !page->view.pair) workbench.document().setPair({});
    if (page)
        workbench.setStaging(
            {.impact = page->impact,
             .secretRows = secretsOf(*page, 0, Quantities(sceneOfPage(exercise, *page), *page)).rows,
             .taken = true});
    CanvasScene canvas(workbench);
    canvas.setCamera({.size = drawnWidth / size.width() * QSizeF(size)});
    page && page->view.bare && page->view.area ? canvas.setCamera(canvas.camera().fitted(*page->view.area, 0))
                                               : canvas.fit();
    QImage image(canvas.camera().size.toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    canvas.paint(painter);
    painter.end();
    image = image.scaled(size * density, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(density);
    return image;
}

} // namespace carom
