#pragma once

#include "core/geometry/shapes.h"

#include <span>

namespace carom {

/// Nested boxes over runs of consecutive edges. An outline's edges are already in spatial order, so halving the
/// list makes a good tree in linear time.
class EdgeTree {
public:
    struct Least {
        std::size_t index = 0;
        double value = infinity;
    };

    /// `edges` must not be empty.
    explicit EdgeTree(std::span<const Segment> edges) : m_size(edges.size()), m_boxes(2 * edges.size() - 1) {
        build(root(), edges);
    }

    const Box& bounds() const { return m_boxes.front(); }

    /// Calls `visit(index)`, in order, for the edges whose boxes, and all boxes around them, are `wanted`.
    void forEach(const auto& wanted, const auto& visit) const { forEach(root(), wanted, visit); }

    /// The edge with the least `measure(index)` under `limit`, where the measure is a distance from something
    /// inside `from`. The value stays at `limit` where there is none.
    Least nearest(const Box& from, const auto& measure, double limit = infinity) const {
        Least least{0, limit};
        if (distance(from, bounds()) < limit) nearest(root(), from, measure, least);
        return least;
    }

private:
    struct Node {
        std::size_t box;
        std::size_t first;
        std::size_t count;

        Node left() const { return {box + 1, first, count / 2}; }
        Node right() const { return {box + 2 * (count / 2), first + count / 2, count - count / 2}; }
    };

    Node root() const { return {0, 0, m_size}; }

    Box build(Node node, std::span<const Segment> edges) {
        if (node.count == 1) return m_boxes[node.box] = boundsOf(edges[node.first]);
        Box box = build(node.left(), edges);
        box.include(build(node.right(), edges));
        return m_boxes[node.box] = box;
    }

    void forEach(Node node, const auto& wanted, const auto& visit) const {
        if (!wanted(m_boxes[node.box])) return;
        if (node.count == 1) {
            visit(node.first);
            return;
        }
        forEach(node.left(), wanted, visit);
        forEach(node.right(), wanted, visit);
    }

    void nearest(Node node, const Box& from, const auto& measure, Least& least) const {
        if (node.count == 1) {
            if (const double value = measure(node.first); value < least.value) least = {node.first, value};
            return;
        }
        std::array children{std::pair{distance(from, m_boxes[node.left().box]), node.left()},
                            std::pair{distance(from, m_boxes[node.right().box]), node.right()}};
        if (children[1].first < children[0].first) std::swap(children[0], children[1]);
        for (const auto& [bound, child] : children)
            if (bound < least.value) nearest(child, from, measure, least);
    }

    std::size_t m_size;
    std::vector<Box> m_boxes;
};

} // namespace carom
