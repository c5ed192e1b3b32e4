#pragma once

#include "core/trace/marks.h"
#include "widgets/canvas/figure.h"

#include <QCoreApplication>

#include <functional>

namespace carom {

/// An inset that enlarges the place where the marks are too small to read.
struct CloseUp {
    Q_DECLARE_TR_FUNCTIONS(carom::CloseUp)

public:
    QRectF area; ///< On the canvas.
    Camera camera;
    Figure figure{};

    /// Nothing where all can be read as it is. It goes in the corner where it hides least, which is `usualArea` if
    /// that will do.
    static std::optional<CloseUp> of(const std::vector<Mark>& marks, const std::vector<Shape>& shapes,
                                     const Camera& canvas, const QRectF& usualArea);

    /// The strip that says how much it enlarges, in its own pixels.
    static QRectF captionArea() { return {0, 0, 120, 22}; }

    void paint(const Surface& canvas, std::string_view lit,
               const std::function<void(const Surface&)>& paintShapes) const;
};

} // namespace carom
