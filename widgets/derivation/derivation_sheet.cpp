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

QStaticText prepared(const QString& text, bool strong, double mostWidth) {
    return shapedText(text, sentenceFont(strong), mostWidth);
}

/// A step that only counts a table's rows, or numbers the deciding one, says it all in its sentence and its rows.
bool showsFormula(const Step& step) {
    return !step.table || step.formula->operation != Operation::Constant || step.meaning.role == Role::Count;
}

} // namespace

DerivationSheet::DerivationSheet(const Explanation& explanation, double width)
    : m_explanation(explanation), m_width(width) {
    for (const Line& line : explanation.lines()) {
        if (line.number > explanation.revealed() ||
            (line.kind == Line::Kind::Givens && line.section->givens.empty()))
            continue;
        line.section ? addMaths(line) : addRow(line);
        m_height = m_blocks.back().area.bottom();
    }
    m_height += 8;
}

void DerivationSheet::addMaths(const Line& line) {
    const NumberStyle style = m_explanation.numberStyle();
    const double left = margin + indent * line.depth;
    const double room = m_width - left - 6;
    Block block{.line = &line,
                .current = line.step && m_explanation.stepping() && line.number == m_explanation.revealed(),
                .atFault = &line == m_explanation.faultyStep()};
    double y = m_height + 6;
    if (line.step) {
        block.text =
            prepared(QString("%1  %2").arg(line.number).arg(line.text), block.current || block.atFault, room);
        block.textAt = {left, y};
        y += std::ceil(block.text.size().height());
    }
    if (!line.step || showsFormula(*line.step)) {
        block.formula = line.step ? Formula(writeStep(*line.step, style), mathSize, room)
                                  : Formula(writeGivens(*line.section, style), mathSize - 2, room);
        block.formulaAt = {left, y + (line.step ? 6 : 0)};
        y = block.formulaAt.y() + std::ceil(block.formula.size().height());
    }
    if (!line.outcome.isEmpty()) {
        block.outcome = prepared(line.outcome, false, room);
        const bool fitsBeside = block.formula.end().x() + 14 + block.outcome.size().width() <= room;
        block.outcomeAt =
            fitsBeside ? block.formulaAt + block.formula.end() + QPointF(14, -13) : QPointF(left, y + 3);
        y = std::max(y, std::ceil(block.outcomeAt.y() + block.outcome.size().height()));
    }
    block.area = {0, m_height, m_width, y + 7 - m_height};
    m_blocks.push_back(std::move(block));
}

void DerivationSheet::addRow(const Line& line) {
    const double left = margin + indent * line.depth + 16;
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

QString DerivationSheet::readableText(const Block& block) const {
    const Line& line = *block.line;
    const NumberStyle style = m_explanation.numberStyle();
    QStringList parts{line.step ? QString("%1. %2").arg(line.number).arg(line.text) : line.text};
    if (line.section && (!line.step || showsFormula(*line.step)))
        parts << qt(toPlainText(line.step ? writeStep(*line.step, style) : writeGivens(*line.section, style)));
    parts << line.outcome;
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
        const bool strong = block.current || block.atFault;
        if (strong) {
            painter.fillRect(block.area, block.atFault ? withAlpha(theme.red, 24) : theme.tint);
            painter.fillRect(QRectF(0, block.area.top(), 3, block.area.height()),
                             block.atFault ? theme.red : theme.blue);
        }
        for (int depth = 0; depth < block.line->depth; ++depth)
            painter.fillRect(QRectF(margin + indent * depth + 2, block.area.top(), 2, block.area.height()).toRect(),
                             theme.border);
        if (!block.line->section) {
            paintRow(painter, theme, block);
            continue;
        }
        painter.setFont(sentenceFont(strong));
        painter.setPen(strong ? theme.ink : theme.quietInk);
        painter.drawStaticText(block.textAt, block.text);
        painter.setFont(sentenceFont());
        painter.setPen(theme.quietInk);
        painter.drawStaticText(block.outcomeAt, block.outcome);
        block.formula.paint(painter, block.formulaAt, theme, m_explanation.lit());
    }
}

void DerivationSheet::paintRow(QPainter& painter, const Theme& theme, const Block& block) const {
    const Line& line = *block.line;
    const bool lit = line.subject && line.subject == m_explanation.litEdge();
    painter.setPen(Qt::NoPen);
    const QRectF strip(QPointF(block.textAt.x() - 18, block.area.top()), block.area.bottomRight() - QPointF(4, 1));
    painter.fillRect(strip.toRect(), lit ? theme.glow : line.open ? theme.tint : theme.chrome);
    if (line.kind == Line::Kind::Row) {
        const QPolygonF arrow =
            line.open ? QPolygonF({{-4, -2}, {4, -2}, {0, 3}}) : QPolygonF({{-2, -4}, {3, 0}, {-2, 4}});
        painter.setBrush(theme.quietInk);
        painter.drawConvexPolygon(arrow.translated(block.textAt + QPointF(-9, 8)));
    }
    painter.setFont(sentenceFont(line.deciding));
    painter.setPen(line.kind == Line::Kind::MoreRows ? theme.blue : theme.ink);
    painter.drawStaticText(block.textAt, block.text);
    painter.setPen(line.deciding ? theme.ink : theme.quietInk);
    painter.drawStaticText(block.outcomeAt, block.outcome);
}

} // namespace carom
