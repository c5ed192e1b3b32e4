#pragma once

#include "core/import/contour.h"
#include "core/import/filling.h"
#include "core/import/import.h"
#include "core/import/notes.h"

#include <QCoreApplication>

namespace carom {

/// One part of a drawing is wrong, and the rest can do without it.
class BadPart : public FileError {
public:
    using FileError::FileError;
};

/// Gathers outlines, and turns them into shapes once it knows how large the whole is. Throws FileError as soon as
/// it holds more than an exercise could.
class Drawing {
    Q_DECLARE_TR_FUNCTIONS(carom::Drawing)

public:
    /// Curves stray by at most this share of the drawing's size.
    static constexpr double flatness = 2e-4;

    /// A convex ring, within any others, that cuts off what is added from now on.
    struct Clip {
        Points window;
        std::shared_ptr<const Clip> outer;
    };
    void setClip(std::shared_ptr<const Clip> clip) { m_clip = std::move(clip); }

    /// Its rings must be simple and apart already.
    void addPolygon(const QString& name, Polygon polygon);
    void addPoint(const QString& name, Vec2 at);
    /// It stays a rectangle unless the transform shears it.
    void addRect(const QString& name, const Box& box, const Transform& transform);
    /// With no rule, each contour is a shape as it was drawn.
    void addPath(const QString& name, std::vector<Contour> contours, const Transform& transform,
                 std::optional<FillRule> rule = {});

    Notes& notes() { return m_notes; }

    /// The drawing's size is the longer side of its bounds, or `pageSize` where that is less.
    Imported finish(const Meter& meter, double pageSize = infinity);

private:
    struct Path {
        std::vector<Contour> contours;
        std::optional<FillRule> rule;
    };
    struct Item {
        std::string name;
        std::variant<Shape, Path> outline;
        std::shared_ptr<const Clip> clip;
    };

    void include(const QString& name, const Box& bounds);
    static void checkCounts(std::size_t shapes, std::size_t vertices);
    void flatten(const std::string& name, const Path& path);
    void keepRings(const std::string& name, std::vector<Points> rings, FillRule rule);
    void keep(const std::string& name, Shape shape) { keepWithin(m_clip.get(), name, std::move(shape)); }
    void keepWithin(const Clip* clip, const std::string& name, Shape shape);

    std::vector<Item> m_items;
    std::size_t m_nodes = 0;
    Box m_bounds;
    std::shared_ptr<const Clip> m_clip;
    Notes m_notes;

    // Of `finish`.
    std::vector<NamedShape> m_shapes;
    std::size_t m_vertices = 0;
    double m_tolerance = 0;
    double m_noise = 0; ///< What arithmetic may have added to the numbers as they were written.
};

} // namespace carom
