#include "widgets/export/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextTable>

namespace carom {
namespace {

constexpr int pixelsToAnInch = 110;
constexpr double footHeight = 26;

void write(QPainter& painter, const QRectF& area, int flags, const QString& text, const QFont& font,
           const QColor& color) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(area, flags, painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(area.width())));
}

double heightOf(std::span<const Paper::Piece> pieces) {
    double height = 0;
    for (const Paper::Piece& piece : pieces) height += piece.height;
    return height;
}

/// How far a figure hangs below the last piece.
double overhangOf(const Paper::Pieces& pieces) {
    const auto figure = std::ranges::find(pieces, true, &Paper::Piece::hasFigure);
    return figure == pieces.end()
               ? 0
               : std::max(0.0, Paper::figureSize.height() + 10 - heightOf({figure, pieces.end()}));
}

} // namespace

Paper::Paper(const QString& title) {
    m_bytes.open(QIODevice::WriteOnly);
    m_pdf.setResolution(pixelsToAnInch);
    m_pdf.setPageSize(QPageSize::A4);
    m_pdf.setPageMargins({15, 13, 15, 10}, QPageLayout::Millimeter);
    m_pdf.setTitle(title);
    m_pdf.setCreator("Carom");
}

void Paper::startPage() {
    m_painter.isActive() ? m_pdf.newPage() : m_painter.begin(&m_pdf);
    m_y = 0;
    const QRectF foot(0, m_pdf.height() - footHeight, width(), footHeight);
    write(m_painter, foot.adjusted(0, 0, -90, 0), Qt::AlignBottom, m_name, textFont(11), Theme::light().quietInk);
    write(m_painter, foot, Qt::AlignBottom | Qt::AlignRight, Phrase::tr("Page %1").arg(++m_page), textFont(11),
          Theme::light().quietInk);
}

void Paper::startSheet(const QString& heading, const QString& subheading, const QString& name) {
    m_name = name;
    m_page = 0;
    startPage();
    write(m_painter, {0, 0, width(), 30}, Qt::AlignTop, heading, textFont(21, QFont::DemiBold), Theme::light().ink);
    write(m_painter, {0, 36, width(), 22}, Qt::AlignTop, subheading, textFont(14), Theme::light().ink);
    m_y = subheading.isEmpty() ? 36 : 66;
}

void Paper::makeRoom(double height) {
    if (m_y > 0 && m_y + height > m_pdf.height() - footHeight) startPage();
}

void Paper::add(const Pieces& pieces) {
    if (heightOf(pieces) < 0.8 * m_pdf.height()) makeRoom(heightOf(pieces));
    for (const Piece& piece : pieces) {
        if (piece.paint) makeRoom(std::max(piece.height, piece.hasFigure ? figureSize.height() : 0));
        m_painter.save();
        m_painter.translate(0, m_y);
        if (piece.paint) piece.paint(m_painter);
        m_painter.restore();
        m_y += piece.height;
    }
}

Paper::Pieces Paper::text(const QString& markdown, const OpenFile& file, double left, double right,
                          MarkupSetting setting, const QString& headline, const QColor& color) const {
    if (markdown.isEmpty() && headline.isEmpty()) return {};
    const double wide = width() - left - right;
    setting.formulaWidth = wide - 10;
    const auto markup = std::make_shared<LessonMarkup>(markdown, file, setting);
    markup->addHeadline(headline, color);
    markup->setTextWidth(wide);
    const double height = markup->size().height() + markup->overhang() + 6;
    // Only a text that is too long for a page is cut, between its paragraphs.
    std::vector<double> cuts{0};
    for (QTextBlock block = markup->begin().next(); block.isValid(); block = block.next())
        if (const double top = markup->documentLayout()->blockBoundingRect(block).top() - 2;
            top > cuts.back() + m_pdf.height() / 2.0 && !QTextCursor(block).currentTable())
            cuts.push_back(top);
    cuts.push_back(height);
    Pieces pieces;
    for (std::size_t i = 1; i < cuts.size(); ++i)
        pieces.push_back({cuts[i] - cuts[i - 1], [=, top = cuts[i - 1], bottom = cuts[i]](QPainter& painter) {
                              painter.translate(left, -top);
                              markup->paint(painter, Theme::light().ink, {},
                                            QRectF(-4, top, wide + 8, bottom - top));
                          }});
    return pieces;
}

Paper::Pieces Paper::opening(Question& question, std::size_t number, const QString& marks,
                             const QString& markdown) const {
    const Theme& theme = Theme::light();
    const QString title = QString("%1. %2").arg(QString::number(number), qt(question.page().title));
    const Piece heading{38, [=, wide = width()](QPainter& painter) {
                            painter.fillRect(QRectF(0, 4, wide, 0.7), theme.border);
                            write(painter, {0, 12, wide - 150, 22}, Qt::AlignTop, title,
                                  textFont(15, QFont::DemiBold), theme.ink);
                            write(painter, {0, 13, wide, 22}, Qt::AlignRight, marks, textFont(13), theme.quietInk);
                        }};
    const bool drawn = question.hasFigure();
    Pieces pieces = text(markdown, question.file(), 0, drawn ? figureSize.width() + 16 : 0);
    if (drawn) {
        if (pieces.empty()) pieces.emplace_back();
        pieces.front().hasFigure = true;
        pieces.front().paint = [&question, words = pieces.front().paint,
                                left = width() - figureSize.width()](QPainter& painter) {
            painter.save();
            painter.translate(left, 0);
            question.paintFigure(painter);
            painter.setPen(QPen(Theme::light().border, 0.7));
            painter.setBrush(Qt::NoBrush);
            if (question.page().view.grid) painter.drawRect(QRectF({}, figureSize));
            painter.restore();
            if (words) words(painter);
        };
    }
    pieces.insert(pieces.begin(), heading);
    return pieces;
}

double Paper::clearance(const Pieces& pieces) {
    return overhangOf(pieces) > 0 ? figureSize.width() + 16 : 0;
}

void Paper::clear(Pieces& pieces) {
    pieces.push_back({overhangOf(pieces)});
}

void Paper::label(Pieces& pieces, const QString& left, const QString& right, double margin) const {
    if (pieces.empty()) pieces.push_back({24});
    pieces.front().paint = [=, words = pieces.front().paint, wide = width() - margin](QPainter& painter) {
        write(painter, {0, 0, wide, 22}, Qt::AlignLeft, left, textFont(14, QFont::DemiBold), Theme::light().ink);
        write(painter, {0, 0, wide, 22}, Qt::AlignRight, right, textFont(14), Theme::light().ink);
        if (words) words(painter);
    };
}

QByteArray Paper::finish() {
    m_painter.end();
    return m_bytes.data();
}

} // namespace carom
