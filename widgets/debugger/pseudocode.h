#pragma once

#include "widgets/model/explanation.h"

#include <QWidget>

namespace carom {

/// The plain loop over every edge, with the line lit that the current step of a lookahead belongs to.
class Pseudocode : public QWidget {
    Q_OBJECT

public:
    enum class Line { Loop, Normal, LeadPoint, Closing, Time, Within, Round, Earliest, Reflect };

    explicit Pseudocode(const Explanation& explanation, QWidget* parent = nullptr);

    /// Nothing while all steps are shown at once.
    std::optional<Line> currentLine() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Explanation& m_explanation;
    QStringList m_lines;
};

} // namespace carom
