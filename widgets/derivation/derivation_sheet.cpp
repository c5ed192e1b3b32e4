#include "widgets/derivation/derivation_sheet.h"

#include "core/trace/markup.h"
#include "widgets/style/shaped_text.h"

namespace carom {
namespace {

using Line = Explanation::Line;

constexpr int mathSize = 17;
constexpr double margin = 16;
constexpr double indent = 12;
constexpr double rowHeight = 23;

QFont sentenceFont(bool strong = false) {
    return textFont(13, strong ? QFont::DemiBold : QFont::Normal);
}

QFont headingFont() {
    return textFont(14, QFont::DemiBold);
}

QStaticText prepared(const QString& text, bool strong, double mostWidth) {
    return shapedText(text, sentenceFont(strong), mostWidth);
}

/// Whether the line is a sentence over a formula, and not a strip to click.
bool isMaths(const Line& line) {
    return line.kind == Line::Kind::Step || line.kind == Line::Kind::Givens;
}

void paintTwisty(QPainter& painter, QPointF at, bool open, const QColor& color) {
    const QPolygonF arrow = open ? QPolygonF({{-4, -2}, {4, -2}, {0, 3}}) : QPolygonF({{-2, -4}, {3, 0}, {-2, 4}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(arrow.translated(at));
}

} // namespace

DerivationSheet::DerivationSheet(const Explanation& explanation, double width, Medium medium)
    : m_explanation(explanation), m_width(width) {
    for (const Line& line : explanation.lines()) {
        if (line.kind == Line::Kind::RoutineSteps && medium == Medium::Paper) continue;
        line.kind == Line::Kind::Heading ? addHeading(line) : isMaths(line) ? addMaths(line) : addRow(line);
        m_height = m_blocks.back().area.bottom();
    }
    m_height += 8;
}

void DerivationSheet::addHeading(const Line& line) {
    const double left = margin + 14;
    const double room = m_width - left - 10;
    Block block{.line = &line, .text = shapedText(line.text, headingFont(), room)};
    if (!line.maths.parts.empty()) block.formula = Formula(line.maths, mathSize - 1, room);
    block.outcome = prepared(line.outcome, false, room);
    const QSizeF result = line.outcome.isEmpty() ? block.formula.size() : block.outcome.size();

    // The result stands at the right, on a line of its own where the title leaves it no room.
    const double top = m_height + 4;
    const bool beside = block.text.size().width() + 16 + result.width() <= room;
    const double titleHeight = std::max(30.0, beside ? std::ceil(result.height()) + 6 : 0);
    const double height = titleHeight + (beside ? 0 : std::ceil(result.height()) + 4);
    block.textAt = {left, top + std::floor((titleHeight - block.text.size().height()) / 2)};
    block.formulaAt =
        block.outcomeAt = {left + room - result.width(),
                           top + (beside ? std::floor((height - result.height()) / 2) : titleHeight - 2)};
    block.area = {0, m_height, m_width, height + 4};
    m_blocks.push_back(std::move(block));
}

void DerivationSheet::addMaths(const Line& line) {
    const double left = margin + indent * line.depth;
    const double room = m_width - left - 6;
    Block block{.line = &line,
                .current = line.step && m_explanation.stepping() && line.number == m_explanation.revealed()};
    double y = m_height + 5;
    if (line.step) {
        block.text =
            prepared(QString("%1  %2").arg(line.label).arg(line.text), block.current || line.atFault, room);
        block.textAt = {left, y};
        y += std::ceil(block.text.size().height());
    }
    if (!line.maths.parts.empty()) {
        block.formula = Formula(line.maths, line.step ? mathSize : mathSize - 2, room);
        block.formulaAt = {left, y + (line.step ? 4 : 0)};
        y = block.formulaAt.y() + std::ceil(block.formula.size().height());
    }
    if (line.step && !line.step->polynomial.empty()) {
        block.graph.emplace(*line.step, m_explanation.numberStyle(),
                            QRectF(left, y + 8, std::min(room, 340.0), 112));
        y += 120;
    }
    if (!line.outcome.isEmpty()) {
        block.outcome = prepared(line.outcome, false, room);
        const bool fitsBeside =
            !line.maths.parts.empty() && block.formula.end().x() + 14 + block.outcome.size().width() <= room;
        block.outcomeAt =
            fitsBeside ? block.formulaAt + block.formula.end() + QPointF(14, -13) : QPointF(left, y + 3);
        y = std::max(y, std::ceil(block.outcomeAt.y() + block.outcome.size().height()));
    }
    block.area = {0, m_height, m_width, y + 5 - m_height};
    m_blocks.push_back(std::move(block));
}

void DerivationSheet::addRow(const Line& line) {
    const double left = margin + indent * line.depth + (line.kind == Line::Kind::RoutineSteps ? 0 : 16);
    const double room = m_width - left - 10;
    Block block{.line = &line};
    block.outcome = prepared(line.outcome, line.deciding, 0.62 * room);
    block.text = prepared(line.text, line.deciding, std::floor((room - block.outcome.size().width()) / 20) * 20);
    block.textAt = {left, m_height + 3};
    block.outcomeAt = {left + room - block.outcome.size().width(), m_height + 3};
    block.area = {
        0, m_height, m_width,
        std::max(rowHeight, std::ceil(std::max(block.text.size().height(), block.outcome.size().height())) + 7)};
    m_blocks.push_back(std::move(block));
}

QString DerivationSheet::readableText(const Block& block) {
    const Line& line = *block.line;
    QStringList parts{line.step ? QString("%1. %2").arg(line.label).arg(line.text) : line.text,
                      qt(toPlainText(line.maths)), line.outcome};
    parts.removeAll(QString());
    return parts.join(": ");
}

const DerivationSheet::Block* DerivationSheet::blockAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(m_blocks, [&](const Block& block) { return block.area.contains(point); });
    return found == m_blocks.end() ? nullptr : &*found;
}

void DerivationSheet::paint(QPainter& painter, const Theme& theme, const QRectF& exposed) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Block& block : m_blocks) {
        if (!block.area.intersects(exposed)) continue;
        const Line& line = *block.line;
        if (line.kind == Line::Kind::Heading)
            paintHeading(painter, theme, block);
        else if (isMaths(line))
            paintMaths(painter, theme, block);
        else
            paintRow(painter, theme, block);
        for (int depth = 0; depth < line.depth; ++depth)
            painter.fillRect(QRectF(margin + indent * depth + 2, block.area.top(), 2, block.area.height()).toRect(),
                             theme.border);
    }
}

void DerivationSheet::paintHeading(QPainter& painter, const Theme& theme, const Block& block) const {
    const Line& line = *block.line;
    painter.setPen(Qt::NoPen);
    painter.setBrush(line.atFault ? withAlpha(theme.red, 30) : line.open ? theme.tint : theme.chrome);
    painter.drawRoundedRect(block.area.adjusted(8, 4, -2, 0), 5, 5);
    if (!line.idle) paintTwisty(painter, block.textAt + QPointF(-10, 9), line.open, theme.quietInk);
    painter.setFont(headingFont());
    painter.setPen(line.idle ? theme.quietInk : theme.ink);
    painter.drawStaticText(block.textAt, block.text);
    painter.setFont(sentenceFont());
    painter.drawStaticText(block.outcomeAt, block.outcome);
    block.formula.paint(painter, block.formulaAt, theme, m_explanation.lit());
}

void DerivationSheet::paintMaths(QPainter& painter, const Theme& theme, const Block& block) const {
    const bool atFault = block.line->atFault;
    const bool strong = block.current || atFault;
    if (strong) {
        painter.fillRect(block.area, withAlpha(atFault ? theme.red : theme.blue, 16));
        painter.fillRect(QRectF(0, block.area.top(), 3, block.area.height()), atFault ? theme.red : theme.blue);
    }
    painter.setFont(sentenceFont(strong));
    painter.setPen(strong ? theme.ink : theme.quietInk);
    painter.drawStaticText(block.textAt, block.text);
    painter.setFont(sentenceFont());
    painter.setPen(theme.quietInk);
    painter.drawStaticText(block.outcomeAt, block.outcome);
    block.formula.paint(painter, block.formulaAt, theme, m_explanation.lit());
    if (block.graph) block.graph->paint(painter, theme);
}

void DerivationSheet::paintRow(QPainter& painter, const Theme& theme, const Block& block) const {
    const Line& line = *block.line;
    const bool lit = line.subject && line.subject == m_explanation.litEdge();
    const bool isRow = line.kind == Line::Kind::Row;
    const QRectF strip(QPointF(block.textAt.x() - 18, block.area.top()), block.area.bottomRight() - QPointF(4, 1));
    if (lit) painter.fillRect(strip.toRect(), theme.glow);
    if (isRow) {
        painter.fillRect(QRectF(strip.bottomLeft(), QSizeF(strip.width(), 1)).toRect(), theme.majorGrid);
        // The deciding row of a test has no steps under it to fold: they are what follows the table.
        const Explanation::Content& content = m_explanation.content();
        if (!(line.deciding && line.open) || content.startsFolded || content.walksRows)
            paintTwisty(painter, block.textAt + QPointF(-9, 8), line.open, theme.quietInk);
        else
            painter.fillRect(QRectF(block.textAt + QPointF(-11, 1), QSizeF(3, 14)), theme.blue);
    }
    painter.setFont(sentenceFont(line.deciding));
    painter.setPen(isRow ? theme.ink : theme.blue);
    painter.drawStaticText(block.textAt, block.text);
    painter.setPen(line.deciding ? theme.ink : theme.quietInk);
    painter.drawStaticText(block.outcomeAt, block.outcome);
}

} // namespace carom
