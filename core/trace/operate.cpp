#include "core/trace/operate.h"

#include "core/geometry/elementary.h"
#include "core/trace/plain.h"

namespace carom {
namespace {

using Values = std::span<const Value>;

constexpr double degree = std::numbers::pi / 180;

template <class Type>
Type as(const Value& value, const Text& otherwise) {
    if (const auto* held = std::get_if<Type>(&value)) return *held;
    throw FormulaError(otherwise);
}

bool isVector(const Value& value) {
    return std::holds_alternative<Vec2>(value);
}

double sizeOf(const Value& value) {
    return isVector(value) ? length(asVector(value)) : std::abs(asNumber(value));
}

Value product(const Value& a, const Value& b) {
    if (isVector(a) && isVector(b))
        throw FormulaError(Text::tr("For two vectors, write dot(a, b) or cross(a, b)."));
    if (isVector(a)) return asNumber(b) * asVector(a);
    return isVector(b) ? Value(asNumber(a) * asVector(b)) : Value(asNumber(a) * asNumber(b));
}

Value sum(const Value& a, const Value& b) {
    if (isVector(a) != isVector(b)) throw FormulaError(Text::tr("One side is a vector, and the other is not."));
    return isVector(a) ? Value(asVector(a) + asVector(b)) : Value(asNumber(a) + asNumber(b));
}

/// "=" allows for rounding, as nobody who types θ = 90 means its last bit.
bool holds(Operation relation, const Value& a, const Value& b) {
    using enum Operation;
    switch (relation) {
    case Less: return asNumber(a) < asNumber(b);
    case Greater: return asNumber(a) > asNumber(b);
    case GreaterOrEqual: return asNumber(a) >= asNumber(b);
    case Equal:
        if (a == b || std::holds_alternative<bool>(a)) return a == b;
        return sizeOf(sum(a, product(-1.0, b))) <= 1e-9 * std::clamp(sizeOf(b), 1.0, 1e100);
    default: return asNumber(a) <= asNumber(b);
    }
}

std::optional<Value> callOnOne(std::string_view name, const Value& x) {

    if (name == "sin") return heading(asNumber(x)).y;
    if (name == "cos") return heading(asNumber(x)).x;
    if (name == "tan") return heading(asNumber(x)).y / heading(asNumber(x)).x;
    if (name == "asin") return arcSine(asNumber(x)) / degree;
    if (name == "acos") return arcCosine(asNumber(x)) / degree;
    if (name == "atan") return arcTangent(asNumber(x)) / degree;
    return std::nullopt;
}

std::optional<Value> callOnTwo(std::string_view name, const Value& a, const Value& b) {
    if (name == "min") return min(asNumber(a), asNumber(b));
    if (name == "max") return max(asNumber(a), asNumber(b));
    if (name == "mod") return mod(asNumber(a), asNumber(b));
    if (name == "pow") return power(asNumber(a), asNumber(b));
    if (name == "atan2") return atan2Degrees(asNumber(a), asNumber(b));

    return std::nullopt;
}

Value call(const std::string& name, Values x) {
    std::optional<Value> result;
    if (x.size() == 1) result = callOnOne(name, x[0]);
    if (x.size() == 2) result = callOnTwo(name, x[0], x[1]);
    if (x.size() == 3 && name == "clamp") result = clamp(asNumber(x[0]), asNumber(x[1]), asNumber(x[2]));
    if (!result) throw FormulaError(Text::tr("“%1” cannot be used on these values."), name);
    return *result;
}

} // namespace

Value operate(const Expression& e, Values x) {
    using enum Operation;
    switch (e.operation) {
    case Add: return sum(x[0], x[1]);
    case Subtract: return sum(x[0], product(-1.0, x[1]));
    case Multiply: return product(x[0], x[1]);
    case Divide:
        return isVector(x[0]) ? Value(asVector(x[0]) / asNumber(x[1])) : Value(asNumber(x[0]) / asNumber(x[1]));
    case Negate: return product(-1.0, x[0]);
    case Square: return square(asNumber(x[0]));
    case SquareRoot: return std::sqrt(asNumber(x[0]));
    case Absolute:
    case Length: return sizeOf(x[0]);
    case Dot: return isVector(x[0]) && isVector(x[1]) ? dot(asVector(x[0]), asVector(x[1])) : product(x[0], x[1]);
    case Cross:
        return isVector(x[0]) && isVector(x[1]) ? cross(asVector(x[0]), asVector(x[1])) : product(x[0], x[1]);
    case Perpendicular: return perp(asVector(x[0]));
    case XOf: return asVector(x[0]).x;
    case YOf: return asVector(x[0]).y;
    case Pair: return Vec2{asNumber(x[0]), asNumber(x[1])};
    case Function: return call(e.name, x);
    default:
        return std::ranges::adjacent_find(
                   x, [&](const Value& a, const Value& b) { return !holds(e.operation, a, b); }) == x.end();
    }
}

double asNumber(const Value& value) {
    return as<double>(value, Text::tr("A number is needed here."));
}

Vec2 asVector(const Value& value) {
    return as<Vec2>(value, Text::tr("A vector is needed here."));
}

bool asTruth(const Value& value) {
    return as<bool>(value, Text::tr("Something that is true or false is needed here."));
}

} // namespace carom
