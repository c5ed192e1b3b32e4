#pragma once

#include "core/geometry/shapes.h"

#include <string>
#include <string_view>

namespace carom {

/// Of the plain letters alone, whatever the locale.
constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// A kind of shape, as a function under test is given it.
enum class Argument {
    Point,    ///< x, y
    Segment,  ///< x1, y1, x2, y2
    Circle,   ///< x, y, r
    Rect,     ///< x, y, w, h
    Triangle, ///< Six numbers.
    Polygon,  ///< One array of {x, y}.
};
inline constexpr std::array<std::string_view, 6> argumentKeys{"point", "segment",  "circle",
                                                              "rect",  "triangle", "polygon"};

/// The two shapes that a function takes, in its order.
using Signature = std::array<Argument, 2>;

/// What a function says of its two shapes, A and B.
enum class Returns {
    Hit,
    Distance,
    Closest, ///< The point of A that is nearest to B.
    Push,    ///< B's least move to be just touching; zero for a miss.
    Time,    ///< The fraction of B's move at the first hit, if there is one.
    Bounce,  ///< B's move, mirrored at that hit.
};
inline constexpr std::array<std::string_view, 6> returnsKeys{"hit",  "distance", "closest",
                                                             "push", "time",     "bounce"};
std::optional<Returns> returnsFromKey(std::string_view key);

/// What a function is held to.
struct Purpose {
    Signature signature{};
    Returns returns = Returns::Hit;
    bool eitherTouch = false; ///< Exact touching may count as a hit or not.
    /// For a function of two points: a formula in the vectors a and b, which it must equal in place of a query.
    std::string equals{};

    bool takesMove() const { return returns == Returns::Time || returns == Returns::Bounce; }
};

/// "segment-circle".
std::string keyOf(Signature signature);
/// In any letter case. It also knows other words, such as "line", "box" and "poly".
std::optional<Signature> signatureFromKey(std::string_view key);
/// What a name such as "lineCircle" or "collide_point_rect" suggests.
std::optional<Signature> signatureFromName(std::string_view name);

/// "x1", "y1", "x2", "y2", "cx", "cy", "r".
std::vector<std::string> parameterNames(Signature signature);

/// The numbers of one shape. A polygon's are its vertices' x and y in turn.
using Numbers = std::vector<double>;
/// The two shapes, and then the second's move where there is one.
using Case = std::array<Numbers, 3>;

inline Vec2 moveOf(const Case& numbers) {
    return numbers[2].empty() ? Vec2{} : Vec2{numbers[2][0], numbers[2][1]};
}

Shape shapeOf(Argument argument, const Numbers& numbers);
/// Nothing where the shape cannot be given so, as a turned rectangle cannot as a Rect.
std::optional<Numbers> numbersOf(Argument argument, const Shape& shape);
/// In the order given if that fits the signature, or else in the other.
std::optional<Case> caseOf(Signature signature, const Shape& a, const Shape& b);

inline std::array<Shape, 2> shapesOf(Signature signature, const Case& numbers) {
    return {shapeOf(signature[0], numbers[0]), shapeOf(signature[1], numbers[1])};
}

/// How many of the numbers, from the first, are coordinates and not sizes.
inline std::size_t coordinateCount(Argument argument, const Numbers& numbers) {
    return argument == Argument::Circle || argument == Argument::Rect ? 2 : numbers.size();
}

/// Scaled about the origin, and then moved.
Numbers resized(Argument argument, Numbers numbers, double factor, Vec2 offset);

} // namespace carom
