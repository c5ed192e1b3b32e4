#pragma once

#include "widgets/debugger/run_data.h"

#include <QWidget>

namespace carom {

/// A small chart: curves against time, with the run's cursor, or a histogram's bars.
class Plot : public QWidget {
    Q_OBJECT

public:
    void showCurves(const QString& title, std::vector<Curve> curves, double cursor);
    void showHistogram(const QString& title, Histogram histogram);

    const std::vector<Curve>& curves() const { return m_curves; }
    const Histogram& histogram() const { return m_histogram; }
    /// In pixels before `magnification`.
    QPointF toScreen(Vec2 point) const;
    /// With no curves and no bars, it needs room only for its title.
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void timeChosen(double time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    bool isEmpty() const { return m_curves.empty() && m_histogram.counts.empty(); }
    QRectF chartArea() const;
    void paintAxes(QPainter& painter) const;
    void paintKey(QPainter& painter) const;
    static QPen penOfCurve(std::size_t index);
    void paintCurve(QPainter& painter, const Curve& curve, const QPen& pen) const;

    QString m_title;
    std::vector<Curve> m_curves;
    Histogram m_histogram;
    double m_cursor = 0;
    Box m_range{{0, 0}, {1, 1}};
};

} // namespace carom
