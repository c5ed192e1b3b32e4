#pragma once

#include <tuple>

// Released programs take structs apart with structured bindings, which a further member would break. A struct that
// is listed here shows them only the members that it was released with, so it may gain trailing ones with defaults.

namespace carom {

struct Ball;
struct Body;
struct Scene;
struct MovingBall;
struct Encounter;
struct BallState;
struct Contact;
struct Expression;
struct Step;
struct Section;
struct Mark;
struct Notation;
struct NumberStyle;
struct Table;

namespace released {

template <class Struct>
using Tag = std::type_identity<Struct>;

auto members(Tag<Ball>, auto& s) {
    return std::tie(s.center, s.radius, s.velocity, s.mass);
}
auto members(Tag<Body>, auto& s) {
    return std::tie(s.shape, s.restitution);
}
auto members(Tag<Scene>, auto& s) {
    return std::tie(s.bodies, s.gravity, s.restitution);
}
auto members(Tag<MovingBall>, auto& s) {
    return std::tie(s.flight, s.radius, s.mass);
}
auto members(Tag<Encounter>, auto& s) {
    return std::tie(s.start, s.ball, s.other, s.restitution);
}
auto members(Tag<BallState>, auto& s) {
    return std::tie(s.body, s.center, s.velocity, s.mode);
}
auto members(Tag<Contact>, auto& s) {
    return std::tie(s.hit, s.distance, s.pointA, s.pointB, s.normal, s.depth);
}
auto members(Tag<Expression>, auto& s) {
    return std::tie(s.operation, s.value, s.name, s.operands);
}
auto members(Tag<Step>, auto& s) {
    return std::tie(s.name, s.text, s.formula, s.value, s.outcome, s.marks, s.table);
}
auto members(Tag<Section>, auto& s) {
    return std::tie(s.givens, s.marks, s.steps);
}
auto members(Tag<Mark>, auto& s) {
    return std::tie(s.name, s.figure);
}
auto members(Tag<Notation>, auto& s) {
    return std::tie(s.kind, s.text, s.parts, s.quantity, s.vector);
}
auto members(Tag<NumberStyle>, auto& s) {
    return std::tie(s.digits, s.decimalPoint);
}
auto members(Tag<Table>, auto& s) {
    return std::tie(s.size, s.deciding, s.heading, s.open);
}

template <class Struct>
using Members = decltype(members(Tag<Struct>{}, std::declval<Struct&>()));

template <class Struct>
concept Listed = requires { typename Members<Struct>; };

} // namespace released

template <std::size_t Index, class Struct>
    requires released::Listed<std::remove_cvref_t<Struct>>
decltype(auto) get(Struct&& whole) {
    auto& member = std::get<Index>(released::members(released::Tag<std::remove_cvref_t<Struct>>{}, whole));
    if constexpr (std::is_lvalue_reference_v<Struct>)
        return member;
    else
        return std::move(member);
}

} // namespace carom

namespace std {

template <carom::released::Listed Struct>
struct tuple_size<Struct> : tuple_size<carom::released::Members<Struct>> {};

template <std::size_t Index, carom::released::Listed Struct>
struct tuple_element<Index, Struct> : remove_reference<tuple_element_t<Index, carom::released::Members<Struct>>> {};

} // namespace std
