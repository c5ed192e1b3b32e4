#pragma once

#include "core/import/contour.h"
#include "core/import/import.h"
#include "core/import/notes.h"

#include <QCoreApplication>

namespace carom {

/// Gathers outlines, and turns them into shapes once it knows how large the whole is. Throws FileError as soon as
/// it holds more than an exercise could.
class Drawing {
    Q_DECLARE_TR_FUNCTIONS(carom::Drawing)

public:
    /// Whether a ring inside another is a hole always, or only where it winds the other way.
    enum class FillRule { EvenOdd, NonZero };

    /// Curves stray by at most this share of the drawing's size.
    static constexpr double flatness = 2e-4;

    void addPoint(const QString& name, Vec2 at);
    /// It stays a rectangle unless the transform shears it.
    void addRect(const QString& name, const Box& box, const Transform& transform);
    void addPath(const QString& name, std::vector<Contour> contours, const Transform& transform,
                 FillRule rule = FillRule::EvenOdd);

    Notes& notes() { return m_notes; }

    /// The drawing's size is the longer side of its bounds, or `pageSize` where that is less.
    Imported finish(const Meter& meter, double pageSize = infinity);

private:
    struct Path {
        std::vector<Contour> contours;
        FillRule rule = FillRule::EvenOdd;
    };
    struct Item {
        std::string name;
        std::variant<Shape, Path> outline;
    };

    void include(const QString& name, const Box& bounds);
    static void checkCounts(std::size_t shapes, std::size_t vertices);
    void flatten(const std::string& name, const Path& path);
    void keep(const std::string& name, Shape shape);

    std::vector<Item> m_items;
    std::size_t m_nodes = 0;
    Box m_bounds;
    Notes m_notes;

    // Of `finish`.
    std::vector<NamedShape> m_shapes;
    std::size_t m_vertices = 0;
    double m_tolerance = 0;
    double m_noise = 0; ///< What arithmetic may have added to the numbers as they were written.
};

} // namespace carom
