#pragma once

#include "widgets/model/explanation.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QWidget>

namespace carom {

/// The plain loop over every edge, with the line lit that the current step of a lookahead belongs to.
class Pseudocode : public QWidget {
    Q_OBJECT

public:
    enum class Line { Loop, Normal, LeadPoint, Closing, Time, Within, Round, Earliest, Reflect };

    explicit Pseudocode(const Explanation& explanation)
        : m_explanation(explanation), m_lines{tr("for each edge of each obstacle:"),
                                              tr("    n ← its normal towards the ball;  s ← (C − A) · n"),
                                              tr("    S ← C − r n"),
                                              tr("    u ← −v · n;  if not closing, skip the face"),
                                              tr("    t ← when S reaches the line;  P ← where"),
                                              tr("    if P is past an end, skip the face"),
                                              tr("    for a corner, circle or ball:  t ← when they touch"),
                                              tr("    if t is the earliest so far, keep it"),
                                              tr("at the earliest:  v′ ← v − (1 + e)(v · N) N")} {
        setFixedHeight(static_cast<int>(m_lines.size()) * lineHeight + 2 * padding);
        setAccessibleName(tr("Pseudocode"));
        setAccessibleDescription(m_lines.join('\n'));
        connect(&explanation, &Explanation::changed, this, qOverload<>(&QWidget::update));
    }

    /// Nothing while all steps are shown at once.
    std::optional<Line> currentLine() const {
        const Entry* current = m_explanation.currentStep();
        if (!current || !m_explanation.stepping()) return std::nullopt;
        if (current->depth == 0) return current->step->table ? Line::Loop : Line::Reflect;
        if (current->step->meaning.role == Role::Earliest) return Line::Earliest;
        // A face's sweep starts from the edge's direction, and each of these steps opens a line.
        if (current->section->steps.front().meaning.role != Role::Direction) return Line::Round;
        Line line = Line::Normal;
        for (const Step& step : std::span(current->section->steps.data(), current->step + 1)) {
            const Role role = step.meaning.role;
            if (role == Role::LeadPoint) line = Line::LeadPoint;
            if (role == Role::Closing) line = Line::Closing;
            if (role == Role::Clearance || role == Role::Discriminant) line = Line::Time;
            if (role == Role::Fraction) line = Line::Within;
        }
        return line;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.fillRect(rect(), theme.chrome);
        const auto current = currentLine();
        for (int i = 0; i < m_lines.size(); ++i) {
            const QRect area(0, padding + i * lineHeight, width(), lineHeight);
            const bool lit = current == static_cast<Line>(i);
            if (lit) painter.fillRect(area, theme.glow);
            painter.setFont(textFont(12, lit ? QFont::DemiBold : QFont::Normal));
            painter.setPen(lit ? theme.ink : theme.quietInk);
            painter.drawText(area.adjusted(10, 0, 0, 0), Qt::AlignVCenter, m_lines[i]);
        }
    }

private:
    static constexpr int lineHeight = 18;
    static constexpr int padding = 5;

    const Explanation& m_explanation;
    QStringList m_lines;
};

} // namespace carom
