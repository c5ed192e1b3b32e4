#include "widgets/panels/derivation_sheet.h"

#include "core/io/wording.h"

#include <QPainter>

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

/// Shaping a sentence costs more than typesetting its formula, and in a drag the sentences stay the same.
QStaticText prepared(const QString& text, bool strong, double mostWidth) {
    static QHash<std::pair<QString, int>, QStaticText> cache;
    if (cache.isEmpty()) qAddPostRoutine([] { cache.clear(); });
    const std::pair key{text, qRound(mostWidth) * (strong ? -1 : 1)};
    if (const auto found = cache.constFind(key); found != cache.cend()) return *found;
    if (cache.size() > 2000) cache = {{{}, {}}};
    QStaticText shaped(text);
    shaped.setTextFormat(Qt::PlainText);
    shaped.prepare({}, sentenceFont(strong));
    if (shaped.size().width() > mostWidth) {
        shaped.setTextWidth(mostWidth);
        shaped.prepare({}, sentenceFont(strong));
    }
    return cache[key] = shaped;
}

/// A step that only counts a table's rows, or numbers the deciding one, says it all in its sentence and its rows.
bool showsFormula(const Step& step) {
    return !step.table || step.formula->operation != Operation::Constant || step.name.starts_with('k');
}

const Line* faultyLine(const Explanation& explanation) {
    if (!explanation.concluded() || !explanation.content().derivation->fault) return nullptr;
    const std::string& name = explanation.content().derivation->fault->step;
    const auto found = std::ranges::find_if(explanation.lines(), [&](const Line& line) {
        return line.depth == 0 && line.step && line.step->name == name;
    });
    return found == explanation.lines().end() ? nullptr : &*found;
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
                .atFault = &line == faultyLine(m_explanation)};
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
            painter.fillRect(QRectF(margin + indent * depth + 2, block.area.top(), 2, block.area.height()),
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
    painter.setBrush(lit ? withAlpha(theme.glow, 150) : line.open ? theme.tint : theme.chrome);
    painter.drawRoundedRect(
        QRectF(QPointF(block.textAt.x() - 18, block.area.top()), block.area.bottomRight() - QPointF(4, 1)), 4, 4);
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

QString DerivationSheet::conclusion(const Explanation& explanation, const Theme& theme) {
    if (!explanation.concluded()) return {};
    const Derivation& derivation = *explanation.content().derivation;
    const auto say = [&](const Text& text) {
        return Wording::sentence(text, explanation.numberStyle()).toHtmlEscaped();
    };
    const auto strong = [](const QString& text, const QColor& color) {
        return QString("<b style='color:%1'>%2</b> ").arg(color.name(), text);
    };
    QString html =
        strong(say(derivation.verdict), derivation.hit == true ? theme.red : theme.ink) + say(derivation.detail);
    if (const Line* line = faultyLine(explanation))
        html += "<br>" + strong(tr("Step %1 is at fault.").arg(line->number), theme.red) +
                say(derivation.fault->reason);
    return html;
}

} // namespace carom
