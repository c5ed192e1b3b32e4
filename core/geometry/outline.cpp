#include "core/geometry/outline.h"

namespace carom {
namespace {

Points joined(const std::vector<Points>& rings) {
    Points all;
    for (const Points& ring : rings) all.insert(all.end(), ring.begin(), ring.end());
    return all;
}

} // namespace

Points verticesOf(const Shape& shape) {
    return discOf(shape) ? Points{discOf(shape)->center} : joined(ringsOf(shape));
}

Outline::Outline(const Shape& shape) {
    std::vector<Segment> edges = edgesOf(shape);
    EdgeTree tree(edges);
    m_data =
        std::make_shared<const Data>(Data{ringsOf(shape), std::move(edges), std::move(tree), hasInside(shape)});
}

Points Outline::vertices() const {
    return joined(rings());
}

} // namespace carom
