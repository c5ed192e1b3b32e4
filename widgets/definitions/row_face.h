#pragma once

#include "widgets/model/row_sheet.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace carom {

/// How one row looks in the list: its formula and value, and under them its slider or a remark.
class RowFace {
    Q_DECLARE_TR_FUNCTIONS(carom::RowFace)
public:
    enum class Part { Text, Swatch, Remove, Play, Slider, Offer };

    /// The sizes of formulas and remarks that have been set, by their text, for one width.
    using Sizes = std::unordered_map<std::string, QSizeF>;

    RowFace(const RowSheet& sheet, std::size_t row, double width, Sizes& sizes);

    /// It does not depend on the value, so that the list keeps still in a drag.
    double height() const { return m_height; }
    Part partAt(QPointF point) const;
    double shareOfSlider(QPointF point) const;
    void paint(QPainter& painter, bool hovered) const;

    /// All that it says, for a screen reader.
    QString spoken() const;
    /// What one click would do about the remark: take a suggestion, or show a counterexample. Often nothing.
    QString offer() const;

private:
    enum class Mood { Quiet, Good, Doubtful, Bad };
    struct Remark {
        QString text;
        Mood mood = Mood::Quiet;
    };

    Remark remark() const;
    Remark verdict() const;
    QString plainText() const;
    Notation value() const;
    bool isPlain() const { return m_result.problem ? !m_result.problem->undefined : !m_definition.note.empty(); }
    bool hasSwatch() const;
    double room() const;
    QRectF sliderTrack() const;
    void paintSwatch(QPainter& painter) const;
    void paintPlainText(QPainter& painter) const;
    void paintMaths(QPainter& painter) const;
    void paintSlider(QPainter& painter) const;
    void paintRemark(QPainter& painter) const;

    const RowSheet& m_sheet;
    std::size_t m_row;
    const Definition& m_definition;
    const RowResult& m_result;
    double m_width;
    QRectF m_formula;
    QRectF m_value;
    QRectF m_remark;
    QRectF m_offer;
    double m_height = 0;
};

} // namespace carom
