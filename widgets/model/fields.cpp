#include "widgets/model/fields.h"

#include "core/files/phrase.h"

namespace carom {
namespace {

/// Finds a number within a shape.
using Place = std::function<double&(Shape&)>;

Vec2& vertexOf(Shape& shape, std::size_t number) {
    number = std::min(number, vertexCount(shape) - 1);
    if (auto* polyline = std::get_if<Polyline>(&shape)) return polyline->points[number];
    auto& polygon = std::get<Polygon>(shape);
    Points* ring = &polygon.points;
    for (auto hole = polygon.holes.begin(); number >= ring->size(); ring = &*hole++) number -= ring->size();
    return (*ring)[number];
}

class ShapeFields {
public:
    ShapeFields(Document& document, std::size_t index) : m_document(document), m_index(index) {}

    Fields fields;

    void add(const char* key, const QString& label, const Place& place, double least = -limits::magnitude) {
        const auto copy = [&document = m_document, index = m_index] { return document.shapes()[index].shape; };
        const auto get = [=] {
            Shape shape = copy();
            return place(shape);
        };
        const auto set = [=, &document = m_document, index = m_index](std::optional<double> value) {
            Shape shape = copy();
            place(shape) = *value;
            document.changeShape(index, shape, Phrase::tr("Type a value"));
        };
        fields.push_back({key, label, get, set, least});
    }

    template <class Kind>
    void add(const char* key, const QString& label, double Kind::* member, double least = -limits::magnitude) {
        add(key, label, [member](Shape& shape) -> double& { return std::get<Kind>(shape).*member; }, least);
    }

    template <class Kind>
    void add(std::array<const char*, 2> keys, const QString& label, Vec2 Kind::* member) {
        add(keys[0], label, [member](Shape& shape) -> double& { return (std::get<Kind>(shape).*member).x; });
        add(keys[1], Phrase::tr("y"),
            [member](Shape& shape) -> double& { return (std::get<Kind>(shape).*member).y; });
    }

private:
    Document& m_document;
    std::size_t m_index;
};

/// One field for a value of several shapes. It is empty where they differ.
Field sharedField(Document& document, const ShapeIndices& indices, const auto& read, const auto& write) {
    const auto get = [&document, indices, read]() -> std::optional<double> {
        const std::optional<double> first = read(document.shapes()[indices.front()]);
        return std::ranges::all_of(indices, [&](std::size_t i) { return read(document.shapes()[i]) == first; })
                   ? first
                   : std::nullopt;
    };
    const auto set = [&document, indices, write](std::optional<double> value) {
        document.changeEach(indices, Phrase::tr("Type a value"), [&](NamedShape& named) { write(named, value); });
    };
    return {.get = get, .set = set};
}

} // namespace

Fields sceneFields(Document& document) {
    const auto field = [&document](const char* key, const QString& label, double& (*place)(Settings&)) {
        const auto get = [&document, place] {
            Settings settings = document.settings();
            return place(settings);
        };
        const auto set = [&document, place](std::optional<double> value) {
            Settings settings = document.settings();
            place(settings) = *value;
            document.changeSettings(settings, Phrase::tr("Type a value"));
        };
        return Field{key, label, get, set};
    };
    Fields fields{
        field("gravityX", Phrase::tr("Gravity x"), [](Settings& s) -> double& { return s.gravity.x; }),
        field("gravityY", Phrase::tr("y"), [](Settings& s) -> double& { return s.gravity.y; }),
        field("restitution", Phrase::tr("Restitution"), [](Settings& s) -> double& { return s.restitution; })};
    fields.back().least = 0;
    fields.back().most = 1;
    return fields;
}

Fields shapeFields(Document& document, std::size_t index, const std::function<std::size_t()>& vertex) {
    ShapeFields list(document, index);
    const auto addVertex = [&](const auto&) {
        list.add("x", Phrase::tr("x"), [vertex](Shape& shape) -> double& { return vertexOf(shape, vertex()).x; });
        list.add("y", Phrase::tr("y"), [vertex](Shape& shape) -> double& { return vertexOf(shape, vertex()).y; });
    };
    std::visit(Overloaded{[&](const Point&) { list.add({"x", "y"}, Phrase::tr("x"), &Point::at); },
                          [&](const Segment&) {
                              list.add({"fromX", "fromY"}, Phrase::tr("From x"), &Segment::from);
                              list.add({"toX", "toY"}, Phrase::tr("To x"), &Segment::to);
                          },
                          [&](const Circle&) {
                              list.add({"x", "y"}, Phrase::tr("Centre x"), &Circle::center);
                              list.add("radius", Phrase::tr("Radius"), &Circle::radius, 0);
                          },
                          [&](const Rect&) {
                              list.add({"x", "y"}, Phrase::tr("Corner x"), &Rect::corner);
                              list.add("width", Phrase::tr("Width"),
                                       [](Shape& shape) -> double& { return std::get<Rect>(shape).size.x; });
                              list.add("height", Phrase::tr("Height"),
                                       [](Shape& shape) -> double& { return std::get<Rect>(shape).size.y; });
                              list.add("angle", Phrase::tr("Angle (°)"), &Rect::angle);
                          },
                          [&](const Ball&) {
                              list.add({"x", "y"}, Phrase::tr("Centre x"), &Ball::center);
                              list.add("radius", Phrase::tr("Radius"), &Ball::radius, 0);
                              list.add({"velocityX", "velocityY"}, Phrase::tr("Velocity x"), &Ball::velocity);
                          },
                          addVertex},
               document.shapes()[index].shape);
    std::ranges::move(groupFields(document, {index}), std::back_inserter(list.fields));
    return list.fields;
}

Fields groupFields(Document& document, const ShapeIndices& indices) {
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(indices, [&](std::size_t i) { return holds(document.shapes()[i].shape); });
    };
    Fields fields;
    if (all([](const Shape& shape) { return std::holds_alternative<Ball>(shape); })) {
        Field& mass = fields.emplace_back(sharedField(
            document, indices,
            [](const NamedShape& named) { return std::optional(std::get<Ball>(named.shape).mass); },
            [](NamedShape& named, std::optional<double> value) { std::get<Ball>(named.shape).mass = *value; }));
        mass.key = "mass";
        mass.label = Phrase::tr("Mass");
        mass.least = limits::leastMass;
    }
    if (all([](const Shape& shape) { return std::holds_alternative<Point>(shape); })) return fields;
    const Field own = sharedField(
        document, indices, [](const NamedShape& named) { return named.restitution; },
        [](NamedShape& named, std::optional<double> value) { named.restitution = value; });
    fields.push_back(
        {"restitution", Phrase::tr("Restitution"), own.get, own.set, 0, 1, false, Phrase::tr("scene’s")});
    return fields;
}

} // namespace carom
