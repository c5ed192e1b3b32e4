#pragma once

#include "widgets/tools/snapping.h"

namespace carom {

/// A point by which a shape is reshaped.
struct Handle {
    enum class Role {
        Vertex,
        NewVertex, ///< In the middle of an edge. Dragging it adds a vertex there.
        Radius,
        Velocity, ///< The tip of its arrow, which shows `arrowSeconds` of travel.
        Turn,
        Spin, ///< The tip of its arc.
        Pivot,
    };

    Role role = Role::Vertex;
    Vec2 at;
    std::size_t ring = 0;
    std::size_t vertex = 0; ///< For a new one, the index that it will have.
};

/// `pixel` is a pixel's length, as some handles keep their distance on screen.
std::vector<Handle> handlesOf(const Shape& shape, double pixel, double arrowSeconds = 1);
/// For a ball's spin, and for a wall's velocity, spin and pivot.
std::vector<Handle> motionHandlesOf(const Body& body, double pixel, double arrowSeconds);

/// `held` is as it was when the handle was taken, and is shape `index` of the document.
NamedShape dragged(NamedShape held, std::size_t index, const Handle& handle, Vec2 to, const Snapping& snapping,
                   double arrowSeconds);

/// Nothing where the shape cannot do without the vertex. A hole's third last vertex takes the hole with it.
std::optional<Shape> withoutVertex(Shape shape, const Handle& handle);

/// Halfway to the next vertex, or past the end of a polyline.
Shape withVertexAfter(Shape shape, const Handle& handle);

void paintHandle(const Surface& surface, const Handle& handle, bool lit);

} // namespace carom
