#pragma once

#include "widgets/canvas/label_placer.h"
#include "widgets/canvas/surface.h"
#include "widgets/typeset/formula.h"

namespace carom {

/// A derivation's marks, laid out in pixels. Every piece carries the name and role of its quantity.
struct Figure {
    struct Stroke {
        enum class Style {
            Band,    ///< A shadow.
            Guide,   ///< Dashed and quiet: an extension or a ray of the light.
            Tick,    ///< Solid and quiet: a scale's mark or a right angle.
            Measure, ///< Dashed.
            Line,    ///< Endless, or a ray.
            Arc,
            Arrow,
            Pointer,   ///< A short arrow, drawn over the points so that none hides its head.
            Direction, ///< A pointer whose length means nothing.
        };
        std::string name;
        Role role{};
        Style style = Style::Arrow;
        QLineF line;
        bool slight = false; ///< One of a crowd.
    };
    struct Dot {
        std::string name;
        Role role{};
        QPointF at;
        bool hollow = false;
        bool slight = false;
    };
    struct Ghost {
        std::string name;
        Role role{};
        Shape shape;
        bool solid = false;
    };
    struct Label {
        std::string name;
        Role role{};
        Formula text;
        LabelPlacer::Place place;
    };
    struct ScaleNumber {
        QString text;
        QRectF area;
    };

    std::vector<Stroke> strokes;
    std::vector<Dot> dots;
    std::vector<Ghost> ghosts;
    std::vector<Label> labels;
    std::vector<ScaleNumber> numbers;

    /// In two passes, so that a shape can be drawn over the lines and under the labels.
    void paintLines(const Surface& surface, std::string_view lit) const;
    void paintPointsAndLabels(const Surface& surface, std::string_view lit) const;

    /// Empty where there is none.
    std::string quantityAt(QPointF point) const;
};

/// An arrow that is not to scale: dashed, with an open head.
void paintDirection(const Surface& surface, const QLineF& line, const QColor& color);

} // namespace carom
