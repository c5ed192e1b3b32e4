#include "widgets/canvas/region_map.h"

#include "core/geometry/tolerance.h"

namespace carom {
namespace {

using namespace std::chrono_literals;

constexpr int coarsestCell = 16;
constexpr std::size_t wrongShade = 3;

/// Whether the shapes differ only in where they are.
bool sameForm(const Shape& a, const Shape& b) {
    const double tolerance = 100 * touchingGap(a, b);
    if (a.index() != b.index() || length(boundsOf(a).size() - boundsOf(b).size()) > tolerance) return false;
    const Vec2 offset = anchorOf(b) - anchorOf(a);
    return std::ranges::equal(edgesOf(a), edgesOf(b), [&](const Segment& first, const Segment& second) {
        return length(first.from + offset - second.from) + length(first.to + offset - second.to) <= tolerance;
    });
}

QColor shadeOf(std::size_t shade, bool alternate, const Theme& theme) {
    const int deeper = static_cast<Region::Part>(shade) == Region::Part::Corner ? 150 : 78;
    return withAlpha(std::array{theme.blue, theme.green, theme.blue}.at(shade), alternate ? deeper : 46);
}

/// A corner's region is dotted, so that it is not told from a face's by colour alone.
bool isDot(QPoint pixel) {
    return pixel.x() % 6 < 2 && pixel.y() % 6 < 2;
}

void paintSample(const Surface& surface, QPointF at, const std::function<QColor(QPoint)>& colorAt) {
    for (int y = 0; y < 14; y += 2)
        for (int x = 0; x < 14; x += 2)
            surface.painter().fillRect(QRect(at.toPoint() + QPoint(x - 7, y - 7), QSize(2, 2)), colorAt({x, y}));
}

} // namespace

bool RegionRequest::givesSameMapAs(const RegionRequest& other) const {
    const auto rest = [](const RegionRequest& r) {
        return std::tie(r.fixed, r.movingIsFirst, r.method, r.camera, r.theme);
    };
    return rest(*this) == rest(other) && sameForm(moving, other.moving);
}

QColor wrongShadeAt(QPoint pixel, const Theme& theme) {
    return withAlpha(theme.red, (pixel.x() + pixel.y()) / 4 % 2 == 0 ? 150 : 50);
}

void paintWrongSample(const Surface& surface, QPointF at) {
    paintSample(surface, at, [&](QPoint pixel) { return wrongShadeAt(pixel, surface.theme()); });
}

RegionMap::RegionMap() {
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (refine({8ms, Qt::PreciseTimer})) m_timer.stop();
        Q_EMIT refined();
    });
}

void RegionMap::request(const std::optional<Request>& request) {
    if (request && m_request && request->givesSameMapAs(*m_request)) return;
    m_request = request;
    m_seen = {};
    m_cell = m_row = 0;
    m_image = {};
    if (!request) return;

    const auto& [fixed, moving, movingIsFirst, method, camera, theme] = *request;
    m_probe.emplace(movingIsFirst ? moving : fixed, movingIsFirst ? fixed : moving, movingIsFirst, method);
    // The textbook's slack of 0.1 in a sum of distances can reach √(0.05 L) to the side of a segment of length L.
    const Box hits = m_probe->bounds();
    const Box shaded = hits.grown(2 * camera.pixel() +
                                  (method == Method::Textbook ? 0.1 + std::sqrt(0.06 * length(hits.size())) : 0));
    m_area = camera.toScreen(shaded).intersected(camera.frame()).toAlignedRect();
    if (m_area.isEmpty()) return;
    m_image = QImage(m_area.size(), QImage::Format_ARGB32_Premultiplied);
    m_image.fill(Qt::transparent);
    m_cell = coarsestCell;
    if (!refine({3ms, Qt::PreciseTimer})) m_timer.start(0);
}

bool RegionMap::refine(const QDeadlineTimer& deadline) {
    while (m_cell > 0 && !deadline.hasExpired()) {
        shadeRow();
        m_row += m_cell;
        if (m_row < m_image.height()) continue;
        m_row = 0;
        m_cell /= 4;
    }
    return m_cell == 0;
}

void RegionMap::shadeRow() {
    const int rows = std::min(m_cell, m_image.height() - m_row);
    for (int x = 0; x < m_image.width(); x += m_cell) {
        const QPointF middle = QPointF(m_area.topLeft()) + QPointF(x + m_cell / 2.0, m_row + m_cell / 2.0);
        const Region region = m_probe->at(m_request->camera.toWorld(middle));
        QRgb color = 0;
        if (region.hit || region.wrong) {
            const std::size_t shade = region.wrong ? wrongShade : static_cast<std::size_t>(region.part);
            // Neighbouring faces differ in depth.
            const bool alternate = region.part == Region::Part::Corner
                                       ? isDot({x, m_row})
                                       : region.part == Region::Part::Face && region.edge % 2 == 1;
            const Theme& theme = *m_request->theme;
            color = qPremultiply(
                (region.wrong ? wrongShadeAt({x, m_row}, theme) : shadeOf(shade, alternate, theme)).rgba());
            m_seen.at(shade) = true;
        }
        for (int y = m_row; y < m_row + rows; ++y)
            std::fill_n(reinterpret_cast<QRgb*>(m_image.scanLine(y)) + x, std::min(m_cell, m_image.width() - x),
                        color);
    }
}

void RegionMap::paint(const Surface& surface) const {
    if (!m_request) return;
    if (!m_image.isNull()) surface.painter().drawImage(m_area.topLeft(), m_image);
}

Legend RegionMap::legend() const {
    const std::array texts{tr("Would hit, nearest to a face"), tr("Would hit, nearest to a corner"),
                           tr("Would hit"), tr("This method’s answer is wrong")};
    Legend legend;
    for (std::size_t shade = 0; shade < texts.size(); ++shade) {
        const auto sample = [shade](const Surface& surface, QPointF at) {
            const bool corner = static_cast<Region::Part>(shade) == Region::Part::Corner;
            paintSample(surface, at,
                        [&](QPoint pixel) { return shadeOf(shade, !corner || isDot(pixel), surface.theme()); });
        };
        if (m_seen.at(shade))
            legend.push_back(shade == wrongShade ? LegendEntry{paintWrongSample, texts.at(shade)}
                                                 : LegendEntry{sample, texts.at(shade)});
    }
    return legend;
}

} // namespace carom
