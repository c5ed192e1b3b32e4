#pragma once

#include "core/geometry/edge_tree.h"

#include <memory>

namespace carom {

/// Those of all its rings; for a point, circle or ball, its centre.
Points verticesOf(const Shape& shape);

/// A segment, polyline, rectangle or polygon, prepared for searching its edges. Immutable and cheap to copy, so
/// that a derivation can keep one for the rows that it has not recorded yet.
class Outline {
public:
    /// `shape` must be made of edges.
    explicit Outline(const Shape& shape);

    const std::vector<Points>& rings() const { return m_data->rings; }
    const std::vector<Segment>& edges() const { return m_data->edges; }
    const EdgeTree& tree() const { return m_data->tree; }
    bool filled() const { return m_data->filled; }

    Points vertices() const;

private:
    struct Data {
        std::vector<Points> rings;
        std::vector<Segment> edges;
        EdgeTree tree;
        bool filled;
    };
    std::shared_ptr<const Data> m_data;
};

} // namespace carom
