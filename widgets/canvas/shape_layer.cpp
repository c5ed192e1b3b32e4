#include "widgets/canvas/shape_layer.h"
#include "core/simulation/drive.h"

namespace carom {
namespace {

using namespace std::chrono_literals;

/// With more shapes or vertices than these, outlines are thin and the picture is kept.
constexpr std::size_t mostPlainShapes = 1000;
constexpr std::size_t mostPlainVertices = 20'000;
/// A selection of up to so many stays out of the picture, so that dragging it redraws nothing else.
constexpr std::size_t mostLive = 500;

} // namespace

ShapeLayer::ShapeLayer(const Workbench& workbench) : m_workbench(workbench), m_document(workbench.document()) {
    const auto count = [this] {
        std::size_t shapes = 0;
        std::size_t vertices = 0;
        for (const NamedShape& named : m_document.shapes()) {
            shapes += moves(named.shape) ? 0 : 1;
            vertices += vertexCount(named.shape);
        }
        m_crowded = shapes > mostPlainShapes || vertices > mostPlainVertices;
        m_picture = {};
        m_timer.stop();
        m_stale = true;
    };
    connect(&m_document, &Document::listChanged, this, count);
    connect(&m_document, &Document::selectionChanged, this, [this] { m_stale = true; });
    connect(&m_document, &Document::reshaped, this,
            [this](std::size_t index) { m_stale = m_stale || !isLit(index); });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        drawOn();
        if (!busy() || m_picture.image.isNull()) Q_EMIT redrawn();
    });
    count();
}

bool ShapeLayer::isLive(std::size_t index) const {
    return isDriven(m_document.shapes()[index]) || isLit(index);
}

bool ShapeLayer::isLit(std::size_t index) const {
    return m_document.isSelected(index) && m_document.selection().size() <= mostLive;
}

void ShapeLayer::paintShape(const Surface& surface, std::size_t index, bool featured) const {
    const NamedShape& named = m_document.shapes()[index];
    if (moves(named.shape) || named.style.hidden) return;
    const Playback& playback = m_workbench.playback();
    // A wall that breaks is still there for the impact that breaks it.
    if (named.drive.breaksAfter && playback.isGone(index) && !(featured && playback.atImpact())) return;
    const auto posed = named.drive.moves() ? std::optional(playback.shapeNow(index)) : std::nullopt;
    const Shape& shape = posed ? *posed : named.shape;
    const QRectF bounds = surface.camera().toScreen(boundsOf(shape));
    if (!bounds.adjusted(-6, -6, 6, 6).intersects(surface.camera().frame())) return;

    const Theme& theme = surface.theme();
    const bool selected = m_document.isSelected(index);
    const bool point = isPoint(shape);
    const bool hit = featured && m_workbench.showsHit();
    const QColor own = theme.colorOf(named.style.color, featured || selected ? theme.blue : theme.outline);
    const QColor color = hit ? theme.red : own;
    if (m_crowded && !featured && !isLive(index) && std::max(bounds.width(), bounds.height()) < 3)
        return surface.painter().fillRect(QRect(bounds.topLeft().toPoint(), QSize(2, 2)), color);

    // One shape alone shows that it is selected by its handles.
    if (isLit(index) && (m_document.selection().size() > 1 || point || named.locked))
        surface.shape(shape, solidPen(withAlpha(theme.blue, 50), 7));
    double width = m_crowded && !featured ? 1 : 1.8;
    if (hit) width = 2.4;
    if (point) width = hit ? 10 : 4;
    surface.shape(shape, solidPen(color, width), withAlpha(color, featured ? 26 : 32));
}

void ShapeLayer::paint(const Surface& surface) {
    const auto pair = m_workbench.featured();
    const auto isFeatured = [&](std::size_t index) { return pair && std::ranges::count(*pair, index) > 0; };
    if (!m_crowded || surface.painter().device()->devType() != QInternal::Widget) {
        for (std::size_t i = 0; i < m_document.shapes().size(); ++i) paintShape(surface, i, isFeatured(i));
        return;
    }
    paintPicture(surface);
    for (const std::size_t index : m_document.selection())
        if (isLit(index) && !isFeatured(index)) paintShape(surface, index, false);
    for (const std::size_t index : m_workbench.playback().driven())
        if (!isLit(index) && !isFeatured(index)) paintShape(surface, index, false);
    for (std::size_t i = 0; pair && i < pair->size(); ++i) paintShape(surface, pair->at(i), true);
}

void ShapeLayer::paintPicture(const Surface& surface) {
    const Camera& camera = surface.camera();
    const double density = surface.density();
    const Picture& latest = busy() ? m_draft : m_picture;
    if (std::exchange(m_stale, false) || latest.camera != camera || latest.theme != &surface.theme() ||
        latest.image.devicePixelRatio() != density) {
        m_draft = {QImage((camera.size * density).toSize(), QImage::Format_ARGB32_Premultiplied), camera,
                   &surface.theme()};
        m_draft.image.setDevicePixelRatio(density);
        m_draft.image.fill(Qt::transparent);
        m_drafted = 0;
        m_timer.start(0);
        drawOn();
    }
    const Picture& shown = m_picture.image.isNull() || m_picture.camera.yAxis != camera.yAxis ? m_draft : m_picture;
    const QRectF place = camera.toScreen(shown.camera.visible());
    if (shown.camera == camera)
        surface.painter().drawImage(QPoint(), shown.image);
    else if (place.intersects(camera.frame()) && place.width() < 1e5)
        surface.painter().drawImage(place.toRect(), shown.image);
}

void ShapeLayer::drawOn() {
    const QDeadlineTimer deadline(8ms, Qt::PreciseTimer);
    QPainter painter(&m_draft.image);
    const Surface surface(painter, m_draft.camera, *m_draft.theme);
    for (; m_drafted < m_document.shapes().size(); ++m_drafted) {
        if (m_drafted % 32 == 31 && deadline.hasExpired()) return;
        if (!isLive(m_drafted)) paintShape(surface, m_drafted, false);
    }
    painter.end();
    m_picture = std::exchange(m_draft, {});
    m_timer.stop();
}

} // namespace carom
