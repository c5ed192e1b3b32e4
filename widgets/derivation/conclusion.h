#pragma once

#include "widgets/model/explanation.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>
#include <QTextLayout>
#include <QWidget>

namespace carom {

/// An explanation's verdict, its measurement and any fault, wrapped to a width. Empty before the last step.
class Conclusion {
    Q_DECLARE_TR_FUNCTIONS(carom::Conclusion)

public:
    Conclusion(const Explanation& explanation, const Theme& theme, double width);

    QString text() const { return m_layout.text(); }
    double height() const { return m_height; }
    void paint(QPainter& painter, QPointF at) const { m_layout.draw(&painter, at); }

private:
    QTextLayout m_layout;
    double m_height = 0;
};

/// Shows the conclusion. Unlike a label, it asks for a new layout only when its height changes, which in a drag it
/// seldom does.
class ConclusionBox : public QWidget {
    Q_OBJECT

public:
    explicit ConclusionBox(const Explanation& explanation);

    QString text() const { return m_conclusion->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    void changeEvent(QEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const Explanation& m_explanation;
    std::optional<Conclusion> m_conclusion;
};

} // namespace carom
