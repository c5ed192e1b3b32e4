#include "core/exercise/signature.h"

#include "core/geometry/kinds.h"

namespace carom {
namespace {

/// Longer words before those that start them.
constexpr auto words = std::to_array<std::pair<std::string_view, Argument>>({{"point", Argument::Point},
                                                                             {"segment", Argument::Segment},
                                                                             {"line", Argument::Segment},
                                                                             {"circle", Argument::Circle},
                                                                             {"rectangle", Argument::Rect},
                                                                             {"rect", Argument::Rect},
                                                                             {"triangle", Argument::Triangle},
                                                                             {"polygon", Argument::Polygon},
                                                                             {"poly", Argument::Polygon},
                                                                             {"seg", Argument::Segment},
                                                                             {"tri", Argument::Triangle},
                                                                             {"box", Argument::Rect},
                                                                             {"ball", Argument::Circle}});

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = lowerCase(c);
    return lower;
}

std::optional<Argument> argumentNamed(std::string_view key) {
    for (const auto& [word, argument] : words)
        if (key == word) return argument;
    return std::nullopt;
}

Numbers flat(const Points& points) {
    Numbers numbers;
    for (const Vec2 point : points) numbers.insert(numbers.end(), {point.x, point.y});
    return numbers;
}

} // namespace

std::string keyOf(Signature signature) {
    return std::string(argumentKeys.at(static_cast<std::size_t>(signature[0]))) + '-' +
           std::string(argumentKeys.at(static_cast<std::size_t>(signature[1])));
}

std::optional<Signature> signatureFromKey(std::string_view key) {
    const std::size_t dash = key.find('-');
    if (dash == std::string_view::npos) return std::nullopt;
    const auto first = argumentNamed(lowered(key.substr(0, dash)));
    const auto second = argumentNamed(lowered(key.substr(dash + 1)));
    return first && second ? std::optional(Signature{*first, *second}) : std::nullopt;
}

std::optional<Returns> returnsFromKey(std::string_view key) {
    const auto found = std::ranges::find(returnsKeys, lowered(key));
    return found == returnsKeys.end() ? std::nullopt
                                      : std::optional(static_cast<Returns>(found - returnsKeys.begin()));
}

std::optional<Signature> signatureFromName(std::string_view name) {
    const std::string lower = lowered(name);
    std::vector<Argument> found;
    for (std::string_view rest = lower; !rest.empty();) {
        const auto* word =
            std::ranges::find_if(words, [&](const auto& entry) { return rest.starts_with(entry.first); });
        if (word != words.end()) found.push_back(word->second);
        rest.remove_prefix(word != words.end() ? word->first.size() : 1);
    }
    return found.size() == 2 ? std::optional(Signature{found[0], found[1]}) : std::nullopt;
}

std::vector<std::string> parameterNames(Signature signature) {
    std::vector<std::string> names;
    int vertices = 0;
    for (std::size_t i = 0; i < signature.size(); ++i) {
        const std::string suffix = signature[0] == signature[1] ? std::to_string(i + 1) : "";
        const auto add = [&](std::initializer_list<const char*> stems) {
            for (const char* stem : stems) names.push_back(stem + suffix);
        };
        const Argument argument = signature[i];
        if (argument == Argument::Point) add({"px", "py"});
        if (argument == Argument::Circle) add({"cx", "cy", "r"});
        if (argument == Argument::Rect) add({"rx", "ry", "rw", "rh"});
        if (argument == Argument::Polygon) add({"vertices"});
        for (int left = argument == Argument::Segment    ? 2
                        : argument == Argument::Triangle ? 3
                                                         : 0;
             left > 0; --left) {
            ++vertices;
            names.insert(names.end(), {'x' + std::to_string(vertices), 'y' + std::to_string(vertices)});
        }
    }
    return names;
}

Shape shapeOf(Argument argument, const Numbers& numbers) {
    const auto pair = [&](std::size_t i) { return Vec2{numbers[2 * i], numbers[2 * i + 1]}; };
    switch (argument) {
    case Argument::Point: return Point{pair(0)};
    case Argument::Segment: return Segment{pair(0), pair(1)};
    case Argument::Circle: return Circle{pair(0), numbers[2]};
    case Argument::Rect: return Rect{pair(0), pair(1)};
    default: break;
    }
    Points points(numbers.size() / 2);
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = pair(i);
    return Polygon{std::move(points)};
}

std::optional<Numbers> numbersOf(Argument argument, const Shape& shape) {
    const auto* point = std::get_if<Point>(&shape);
    const auto* rect = std::get_if<Rect>(&shape);
    const auto disc = discOf(shape);
    const std::vector<Points> rings = ringsOf(shape);
    const bool isRing = hasInside(shape) && rings.size() == 1;
    if (argument == Argument::Point && point) return flat({point->at});
    if (argument == Argument::Circle && disc && !point)
        return Numbers{disc->center.x, disc->center.y, disc->radius};
    if (argument == Argument::Rect && rect && rect->angle == 0)
        return rect->size.x >= 0 && rect->size.y >= 0 ? flat({rect->corner, rect->size})
                                                      : flat({boundsOf(shape).low, boundsOf(shape).size()});
    const bool fits = (argument == Argument::Segment && isSegment(shape)) ||
                      (argument == Argument::Triangle && isRing && rings[0].size() == 3) ||
                      (argument == Argument::Polygon && isRing);
    return fits ? std::optional(flat(rings[0])) : std::nullopt;
}

std::optional<Case> caseOf(Signature signature, const Shape& a, const Shape& b) {
    for (const auto& [first, second] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        auto one = numbersOf(signature[0], *first);
        auto other = numbersOf(signature[1], *second);
        if (one && other) return Case{std::move(*one), std::move(*other)};
    }
    return std::nullopt;
}

Numbers resized(Argument argument, Numbers numbers, double factor, Vec2 offset) {
    for (double& number : numbers) number *= factor;
    for (std::size_t i = 0; i < coordinateCount(argument, numbers); ++i)
        numbers[i] += i % 2 == 0 ? offset.x : offset.y;
    return numbers;
}

} // namespace carom
