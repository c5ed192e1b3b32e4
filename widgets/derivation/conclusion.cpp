#include "widgets/derivation/conclusion.h"

#include "core/reports/wording.h"

#include <QPainter>

namespace carom {
namespace {

constexpr int padding = 9;

} // namespace

Conclusion::Conclusion(const Explanation& explanation, const Theme& theme, double width) {
    if (!explanation.concluded()) return;
    const Derivation& derivation = *explanation.content().derivation;
    const auto say = [&](const Text& sentence) { return Wording::sentence(sentence, explanation.numberStyle()); };
    QString text;
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](const QString& part, const QColor& color, QFont::Weight weight) {
        QTextCharFormat format;
        format.setForeground(color);
        format.setFontWeight(weight);
        formats.append({static_cast<int>(text.size()), static_cast<int>(part.size()), format});
        text += part;
    };
    add(say(derivation.verdict) + ' ', derivation.hit == true ? theme.red : theme.ink, QFont::DemiBold);
    add(say(derivation.detail), theme.ink, QFont::Normal);
    if (const auto step = explanation.faultyStep()) {
        add(QChar(QChar::LineSeparator) + tr("Step %1 is at fault.").arg(explanation.labelOf(*step)) + ' ',
            theme.red, QFont::DemiBold);
        add(say(derivation.fault->reason), theme.ink, QFont::Normal);
    }
    m_layout.setText(text);
    m_layout.setFont(textFont(13));
    m_layout.setFormats(formats);
    m_layout.setCacheEnabled(true);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, m_height});
        m_height += std::ceil(line.height()) + 1;
    }
    m_layout.endLayout();
}

ConclusionBox::ConclusionBox(const Explanation& explanation) : m_explanation(explanation) {
    connect(&explanation, &Explanation::changed, this, &ConclusionBox::refresh);
    refresh();
}

void ConclusionBox::refresh() {
    m_conclusion.emplace(m_explanation, Theme::current(), width() / magnification() - 2 * padding);
    setFixedHeight(!text().trimmed().isEmpty() ? qCeil((m_conclusion->height() + 2 * padding) * magnification())
                                               : 0);
    setAccessibleName(text());
    update();
}

void ConclusionBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().chrome);
    painter.scale(magnification(), magnification());
    m_conclusion->paint(painter, {padding, padding + 1});
}

} // namespace carom
