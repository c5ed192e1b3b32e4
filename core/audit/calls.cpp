#include "core/audit/calls.h"

namespace carom {
namespace {

/// The arguments that stand for one shape, whose name is written "#".
struct ShapeLayout {
    Argument shape;
    std::string_view text;
    std::size_t arguments = 1;
    std::optional<Convention> convention{};
};

using enum Convention;
constexpr auto layouts = std::to_array<ShapeLayout>({
    {Argument::Point, "#.x, #.y", 2},
    {Argument::Point, "#"},
    {Argument::Segment, "#.x1, #.y1, #.x2, #.y2", 4},
    {Argument::Segment, "#"},
    {Argument::Segment, "#.start, #.end", 2},
    {Argument::Circle, "#.x, #.y, #.r", 3},
    {Argument::Circle, "#"},
    {Argument::Circle, "#.center, #.r", 2},
    {Argument::Circle, "#.x, #.y, 2 * #.r", 3, Diameter},
    {Argument::Circle, "asCircle(#.x, #.y, 2 * #.r)", 1, Diameter},
    {Argument::Circle, "#.center, 2 * #.r", 2, Diameter},
    {Argument::Rect, "#.x, #.y, #.w, #.h", 4},
    {Argument::Rect, "#"},
    {Argument::Rect, "#.corner, #.size", 2},
    {Argument::Rect, "#.min, #.max", 2},
    {Argument::Rect, "#.corner, #.w, #.h", 3},
    {Argument::Rect, "#.cx, #.cy, #.w, #.h", 4, FromCenter},
    {Argument::Rect, "asRect(#.cx, #.cy, #.w, #.h)", 1, FromCenter},
    {Argument::Rect, "#.center, #.size", 2, FromCenter},
    {Argument::Rect, "#.cx, #.cy, #.hw, #.hh", 4, HalfSizes},
    {Argument::Rect, "asRect(#.cx, #.cy, #.hw, #.hh)", 1, HalfSizes},
    {Argument::Rect, "#.center, #.half", 2, HalfSizes},
    {Argument::Rect, "#.left, #.top, #.right, #.bottom", 4, TwoCorners},
    {Argument::Rect, "asRect(#.left, #.top, #.right, #.bottom)", 1, TwoCorners},
    {Argument::Triangle, "#.x1, #.y1, #.x2, #.y2, #.x3, #.y3", 6},
    {Argument::Triangle, "#"},
    {Argument::Triangle, "#.a, #.b, #.c", 3},
    {Argument::Polygon, "#.points"},
    {Argument::Polygon, "#"},
    {Argument::Polygon, "#.coordinates"},
});

std::string spelt(const ShapeLayout& layout, char name) {
    std::string text(layout.text);
    std::ranges::replace(text, '#', name);
    return text;
}

/// Adds the calls in which `first` and `second` are the arguments for the shapes, with each way to give a move.
void addForms(const std::string& function, const Purpose& purpose, bool isMethod, const CallForm& first,
              const CallForm& second, std::vector<CallForm>& forms) {
    CallForm start{function + '(' + first.text + ", " + second.text, first.arguments + second.arguments};
    if (isMethod) start = {first.text + function.substr(function.rfind('.')) + '(' + second.text, second.arguments};
    std::ranges::set_union(first.conventions, second.conventions, std::back_inserter(start.conventions));
    const auto add = [&](const std::string& before, const std::string& after, std::size_t more,
                         std::optional<Convention> convention = {}) {
        forms.push_back({before + start.text + after, start.arguments + more, start.conventions});
        if (convention) forms.back().conventions.push_back(*convention);
    };
    if (purpose.takesMove()) {
        add({}, ", dx, dy)", 2);
        add({}, ", asPoint(dx, dy))", 1);
    }
    add({}, ")", 0);
    if (purpose.returns != Returns::Distance) return;
    add("max(0, ", "))", 0, Signed);
    add("sqrt(", "))", 0, Squared);
}

} // namespace

std::vector<CallForm> callFormsOf(const std::string& function, const Purpose& purpose, bool isMethod) {
    const auto argumentsOf = [](const ShapeLayout& layout, char name) {
        return CallForm{spelt(layout, name), layout.arguments,
                        layout.convention ? std::vector{*layout.convention} : std::vector<Convention>()};
    };
    const auto isObject = [](const ShapeLayout& layout) {
        return layout.text == "#" || layout.text.starts_with("as");
    };
    const auto [kindA, kindB] = purpose.signature;
    std::vector<CallForm> forms;
    for (const ShapeLayout& first : layouts) {
        for (const ShapeLayout& second : layouts) {
            if (first.shape != kindA || second.shape != kindB || (isMethod && first.text != "#")) continue;
            if (kindA == kindB && !isMethod && first.text != second.text && !isObject(first) && !isObject(second))
                continue;
            if (kindA == kindB && first.convention != second.convention) continue;
            addForms(function, purpose, isMethod, argumentsOf(first, 'a'), argumentsOf(second, 'b'), forms);
            if (isMethod) continue;
            CallForm swapped = argumentsOf(second, 'b');
            swapped.conventions.push_back(Swapped);
            addForms(function, purpose, false, swapped, argumentsOf(first, 'a'), forms);
        }
    }
    std::ranges::stable_sort(forms, {}, [](const CallForm& form) { return form.conventions.size(); });
    return forms;
}

} // namespace carom
