#include "widgets/export/figure_file.h"

#include "core/files/exercise_file.h"
#include "widgets/derivation/conclusion.h"
#include "widgets/derivation/derivation_sheet.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace carom {
namespace {

constexpr double sheetWidth = 520;
constexpr double headerHeight = 58;
constexpr double figureMargin = 16;
/// Pixels of a PNG to one of the canvas.
constexpr int density = 2;

/// The canvas and the steps, side by side.
class Plate {
public:
    Plate(CanvasScene& canvas, bool withSteps)
        : m_canvas(canvas), m_explanation(canvas.workbench().shown()), m_size(canvas.camera().size) {
        canvas.finishMaps();
        if (!withSteps || !m_explanation.content().derivation) return;
        m_sheet.emplace(m_explanation, sheetWidth - 10, DerivationSheet::Medium::Paper);
        m_conclusion.emplace(m_explanation, canvas.theme(), sheetWidth - 2 * figureMargin);
        m_size = {m_size.width() + sheetWidth,
                  std::max(m_size.height(),
                           std::ceil(headerHeight + m_sheet->height() + m_conclusion->height() + figureMargin))};
    }

    QSize size() const { return m_size.toSize(); }

    void paint(QPainter& painter) const {
        const Theme& theme = m_canvas.theme();
        const QRectF frame = m_canvas.camera().frame();

        painter.fillRect(QRectF({}, m_size), theme.paper);
        m_canvas.paint(painter);
        // Not every reader of SVG clips, so what the canvas drew past its edges is covered.
        painter.fillRect(QRectF(0, frame.bottom(), m_size.width(), m_size.height() - frame.bottom()), theme.paper);
        if (!m_sheet) return;
        painter.translate(frame.right(), 0);
        painter.fillRect(QRectF(0, 0, sheetWidth, m_size.height()), theme.paper);
        painter.fillRect(QRectF(0, 0, 1, m_size.height()), theme.border);
        painter.setPen(theme.ink);
        painter.setFont(textFont(16, QFont::DemiBold));
        painter.drawText(QPointF(figureMargin, 28), m_explanation.content().title);
        m_conclusion->paint(painter, {figureMargin, headerHeight + m_sheet->height()});
        painter.setPen(theme.quietInk);
        painter.setFont(textFont(13));
        painter.drawText(QPointF(figureMargin, 48), m_explanation.content().subtitle);
        painter.translate(0, headerHeight);
        m_sheet->paint(painter, theme, QRectF({}, m_size));
    }

private:
    CanvasScene& m_canvas;
    const Explanation& m_explanation;
    QSizeF m_size;
    std::optional<DerivationSheet> m_sheet;
    std::optional<Conclusion> m_conclusion;
};

QImage imageOf(const Plate& plate) {
    // A derivation of hundreds of steps would be too tall for a picture at full density.
    const double scale = std::min<double>(density, 30'000.0 / plate.size().height());
    QImage image(plate.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    QPainter painter(&image);
    plate.paint(painter);
    painter.end();
    return image;
}

QByteArray bytesOf(const Plate& plate, const QString& suffix, const QString& title) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(plate.size());
        svg.setViewBox(QRect({}, plate.size()));
        svg.setResolution(96);
        // Not the user's title: Qt 6.4 writes it out unescaped.
        svg.setTitle("Carom");
        QPainter painter(&svg);
        plate.paint(painter);
    } else if (suffix == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(96);
        pdf.setPageSize(QPageSize(QSizeF(plate.size()) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(title);
        pdf.setCreator("Carom");
        QPainter painter(&pdf);
        plate.paint(painter);
    } else {
        imageOf(plate).save(&buffer, "PNG");
    }
    // XML cannot hold these, even escaped, and Qt writes them as they are.
    static const QRegularExpression unwritable(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return suffix == "svg"
               ? QString::fromUtf8(buffer.data()).replace(unwritable, QString(QChar::ReplacementCharacter)).toUtf8()
               : buffer.data();
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QString titleOf(const CanvasScene& canvas) {
    return qt(canvas.workbench().document().settings().title);
}

} // namespace

bool isFigurePath(const QString& path) {
    return QStringList{"png", "svg", "pdf"}.contains(suffixOf(path));
}

void saveFigure(CanvasScene& canvas, bool withSteps, const QString& path) {
    const auto copyable = copyableText(suffixOf(path) == "pdf");
    saveBytes(bytesOf(Plate(canvas, withSteps), suffixOf(path), titleOf(canvas)), path);
}

std::unique_ptr<QMimeData> figureForClipboard(CanvasScene& canvas, bool withSteps) {
    const auto copyable = copyableText();
    const Plate plate(canvas, withSteps);
    auto data = std::make_unique<QMimeData>();
    data->setData("image/svg+xml", bytesOf(plate, "svg", {}));
    data->setData("application/pdf", bytesOf(plate, "pdf", titleOf(canvas)));
    data->setImageData(imageOf(plate));
    data->setData(figureMimeType, "1");
    return data;
}

void printFigure(CanvasScene& canvas, bool withSteps, QPagedPaintDevice& printer) {
    const ThemeOverride onPaper(Theme::light());
    const auto copyable = copyableText();
    const Plate plate(canvas, withSteps);
    QPainter painter;
    if (!painter.begin(&printer)) throw FileError(Phrase::tr("The printer could not be started."));
    const double scale =
        std::min(1.0 * printer.width() / plate.size().width(), 1.0 * printer.height() / plate.size().height());
    painter.scale(scale, scale);
    painter.setClipRect(QRect({}, plate.size()));
    plate.paint(painter);
}

} // namespace carom
