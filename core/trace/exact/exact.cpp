#include "core/trace/exact/exact.h"

#include "core/trace/exact/surd.h"

#include <charconv>

namespace carom {

struct Exact {
    Surd x;
    std::optional<Surd> y{}; ///< Of a vector.
};

namespace {

constexpr int angleStep = 15;

Exact scaledBy(const Surd& k, const Exact& a) {
    return {k * a.x, a.y ? std::optional(k * *a.y) : std::nullopt};
}

Exact sumOf(const Exact& a, const Exact& b) {
    return {a.x + b.x, a.y ? std::optional(*a.y + b.y.value()) : std::nullopt};
}

Surd dotOf(const Exact& a, const Exact& b) {
    return a.x * b.x + a.y.value() * b.y.value();
}

const Surd& lesser(const Surd& a, const Surd& b) {
    return (a - b).sign() <= 0 ? a : b;
}

const Surd& greater(const Surd& a, const Surd& b) {
    return (a - b).sign() <= 0 ? b : a;
}

long long wholeOf(const Surd& number) {
    if (number == 0) return 0;
    if (!number.isRational() || number.denominator() != 1 || msb(abs(number.multiples()[0].factor)) > 50)
        throw NoExactForm();
    return number.multiples()[0].factor.convert_to<long long>();
}

/// The unit vector at a multiple of 15°.
Exact headingOf(const Surd& degrees) {
    static const std::vector<Exact> headings = [] {
        const Exact step{(sqrt(Surd(6)) + sqrt(Surd(2))) / 4, (sqrt(Surd(6)) - sqrt(Surd(2))) / 4};
        std::vector<Exact> all{{1, 0}};
        while (all.size() < 360 / angleStep)
            all.push_back(sumOf(scaledBy(all.back().x, step), scaledBy(*all.back().y, {-*step.y, step.x})));
        return all;
    }();
    const auto count = std::ssize(headings);
    return headings[static_cast<std::size_t>((wholeOf(degrees / angleStep) % count + count) % count)];
}

/// The computed angle only says which multiple of 15° to try: `fits` must prove it.
Surd provenAngle(const Expression& e, const auto& fits) {
    const double computed = std::get<double>(e.value);
    if (!std::isfinite(computed)) throw NoExactForm();
    const Surd degrees = std::llround(computed / angleStep) * angleStep;
    if (!fits(headingOf(degrees))) throw NoExactForm();
    return degrees;
}

Surd powerOf(Surd base, const Surd& exponent) {
    long long count = wholeOf(2 * exponent);
    if (count % 2 == 0)
        count /= 2;
    else
        base = sqrt(base);
    Surd result = 1;
    for (long long left = std::abs(count); left > 0; left /= 2) {
        if (left % 2 == 1) result = result * base;
        if (left > 1) base = base * base;
    }
    return count < 0 ? 1 / result : result;
}

/// With the sign of `a`, as `fmod` has it.
Surd remainderOf(const Expression& e, const Surd& a, const Surd& b) {
    const double quotient = std::get<double>(e.operands[0]->value) / std::get<double>(e.operands[1]->value);
    if (!(std::abs(quotient) < 1e15)) throw NoExactForm();
    Surd rest = a - std::llround(quotient) * b;
    if (rest.sign() * a.sign() >= 0) return rest;
    return a.sign() == b.sign() ? rest + b : rest - b;
}

Surd exactCall(const Expression& e) {
    const std::string& name = e.name;
    const auto x = [&](std::size_t i) -> const Surd& { return e.operands.at(i)->exact->x; };
    if (name == "min") return lesser(x(0), x(1));
    if (name == "max") return greater(x(0), x(1));
    if (name == "clamp") return lesser(greater(x(0), x(1)), x(2));
    if (name == "mod") return remainderOf(e, x(0), x(1));
    if (name == "pow") return powerOf(x(0), x(1));
    if (name == "cos") return headingOf(x(0)).x;
    if (name == "sin") return *headingOf(x(0)).y;
    if (name == "tan") return *headingOf(x(0)).y / headingOf(x(0)).x;
    if (name == "acos") return provenAngle(e, [&](const Exact& u) { return u.x == x(0); });
    if (name == "asin") return provenAngle(e, [&](const Exact& u) { return *u.y == x(0); });
    if (name == "atan") return provenAngle(e, [&](const Exact& u) { return *u.y == x(0) * u.x; });
    if (name == "atan2")
        return provenAngle(
            e, [&](const Exact& u) { return *u.y * x(1) == u.x * x(0) && dotOf(u, {x(1), x(0)}).sign() > 0; });
    throw NoExactForm();
}

Exact exactOperation(const Expression& e) {
    using enum Operation;
    const Exact& a = *e.operands.front()->exact;
    const Exact& b = *e.operands.back()->exact;
    switch (e.operation) {
    case Add: return sumOf(a, b);
    case Subtract: return sumOf(a, scaledBy(-1, b));
    case Multiply: return a.y ? scaledBy(b.x, a) : scaledBy(a.x, b);
    case Divide: return scaledBy(1 / b.x, a);
    case Negate: return scaledBy(-1, a);
    case Square: return {a.x * a.x};
    case SquareRoot: return {sqrt(a.x)};
    case Absolute: return {a.x.sign() * a.x};
    case Length: return {sqrt(dotOf(a, a))};
    case Dot: return {dotOf(a, b)};
    case Cross: return {a.x * b.y.value() - a.y.value() * b.x};
    case Perpendicular: return {-a.y.value(), a.x};
    case XOf: return {a.x};
    case YOf: return {a.y.value()};
    case Pair: return {a.x, b.x};
    case Function: return {exactCall(e)};
    default: throw NoExactForm();
    }
}

ExactPtr unlessInexact(const auto& work) {
    try {
        return std::make_shared<const Exact>(work());
    } catch (const NoExactForm&) {
        return nullptr;
    }
}

/// Nothing for a number that was computed.
std::optional<std::string> typedDigits(double number) {
    constexpr int digitsThatSurvive = 15;
    std::array<char, 32> text{};
    char* end =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digitsThatSurvive)
            .ptr;
    double read = 0;
    std::from_chars(text.data(), end, read);
    return std::isfinite(number) && read == number ? std::optional(std::string(text.data(), end)) : std::nullopt;
}

/// A positive multiple goes first, where there is one.
std::vector<Surd::Multiple> inWrittenOrder(const Surd& number) {
    std::vector<Surd::Multiple> multiples = number.multiples();
    const auto positive = std::ranges::find_if(multiples, [](const Surd::Multiple& m) { return m.factor > 0; });
    if (positive != multiples.end()) std::rotate(multiples.begin(), positive, positive + 1);
    return multiples;
}

std::string textOf(const Surd& number) {
    std::string text;
    for (const auto& [radicand, factor] : inWrittenOrder(number)) {
        text += text.empty() ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ");
        if (radicand == 1 || abs(factor) != 1) text += abs(factor).str() + (radicand == 1 ? "" : "*");
        if (radicand != 1) text += "sqrt(" + radicand.str() + ')';
    }
    if (number.denominator() == 1) return text.empty() ? "0" : text;
    return (number.multiples().size() > 1 ? '(' + text + ')' : text) + '/' + number.denominator().str();
}

Notation notationOf(const Surd& number) {
    using Kind = Notation::Kind;
    const auto digitsOf = [](const Surd::Integer& whole) { return Notation{Kind::Number, whole.str()}; };
    const auto lone = [](Notation row) { return row.parts.size() == 1 ? row.parts[0] : row; };
    if (number == 0) return digitsOf(0);
    if (number.isRational() && number.denominator() == 1) return digitsOf(number.multiples()[0].factor);

    // Where all are negative, one minus stands before the fraction.
    const bool negated = number.denominator() != 1 && inWrittenOrder(number)[0].factor < 0;
    Notation sum;
    for (const auto& [radicand, factor] : inWrittenOrder(negated ? -number : number)) {
        if (!sum.parts.empty() || factor < 0)
            sum.parts.push_back({sum.parts.empty() ? Kind::Sign : Kind::Operator, factor < 0 ? "-" : "+"});
        if (radicand == 1 || abs(factor) != 1) sum.parts.push_back(digitsOf(abs(factor)));
        if (radicand != 1) sum.parts.push_back({Kind::Root, {}, {digitsOf(radicand)}});
    }
    if (number.denominator() == 1) return lone(sum);
    Notation fraction{Kind::Fraction, {}, {lone(sum), digitsOf(number.denominator())}};
    return negated ? Notation{Kind::Row, {}, {{Kind::Sign, "-"}, fraction}} : fraction;
}

} // namespace

ExactPtr exactOfDigits(std::string_view digits) {
    return unlessInexact([&] { return Exact{Surd::ofDecimal(digits)}; });
}

ExactPtr exactAsTyped(const Value& value) {
    if (std::holds_alternative<bool>(value)) return nullptr;
    const auto* vector = std::get_if<Vec2>(&value);
    const auto x = typedDigits(vector ? vector->x : std::get<double>(value));
    if (!vector) return x ? exactOfDigits(*x) : nullptr;
    const auto y = typedDigits(vector->y);
    return x && y ? unlessInexact([&] { return Exact{Surd::ofDecimal(*x), Surd::ofDecimal(*y)}; }) : nullptr;
}

ExactPtr exactResultOf(const Expression& expression) {
    const auto isExact = [](const ExpressionPtr& operand) { return operand->exact != nullptr; };
    if (std::holds_alternative<bool>(expression.value) || !std::ranges::all_of(expression.operands, isExact))
        return nullptr;
    return unlessInexact([&] { return exactOperation(expression); });
}

ExactPtr exactComponent(const ExactPtr& vector, double Vec2::* axis) {
    return vector ? std::make_shared<const Exact>(Exact{axis == &Vec2::x ? vector->x : vector->y.value()})
                  : nullptr;
}

bool areSame(const ExactPtr& a, const ExactPtr& b) {
    return a && b && a->x == b->x && a->y == b->y;
}

std::vector<std::string> exactTexts(const ExactPtr& exact) {
    if (!exact) return {};
    std::vector texts{textOf(exact->x)};
    if (exact->y) texts.push_back(textOf(*exact->y));
    return std::max(texts.front().size(), texts.back().size()) > longestExactForm ? std::vector<std::string>()
                                                                                  : texts;
}

std::vector<Notation> writeExactly(const ExactPtr& exact) {
    if (exactTexts(exact).empty()) return {};
    if (!exact->y) return {notationOf(exact->x)};
    return {notationOf(exact->x), notationOf(*exact->y)};
}

std::optional<Value> rationalValue(const ExactPtr& exact) {
    if (!exact || !exact->x.isRational() || (exact->y && !exact->y->isRational())) return std::nullopt;
    const auto nearest = [](const Surd& number) {
        return number == 0 ? 0.0
                           : boost::multiprecision::cpp_rational(number.multiples()[0].factor, number.denominator())
                                 .convert_to<double>();
    };
    return exact->y ? Value(Vec2{nearest(exact->x), nearest(*exact->y)}) : Value(nearest(exact->x));
}

} // namespace carom
