#include "core/definitions/conclusion.h"

#include "core/trace/mark_number.h"
#include "core/trace/noise.h"

namespace carom {
namespace {

constexpr Stage workingStage{Text::tr("The working")};
constexpr Stage polarStage{Text::tr("Length and angle"), {Role::Distance, Role::Angle}};

/// Where the last step is the result, or the last but for a table of remarks, it takes the name. Otherwise there is
/// one step more. Returns its index.
auto nameResult(Section& working, const ExpressionPtr& term, const std::string& name, Meaning meaning) {
    const auto isResult = [&](std::size_t fromEnd) {
        return working.steps.size() >= fromEnd && term->operation == Operation::Named &&
               working.steps[working.steps.size() - fromEnd].name == term->name;
    };
    const bool remarksFollow = isResult(2) && working.steps.back().table;
    if (!remarksFollow && !isResult(1)) {
        const bool typed = working.steps.empty() && namesIn(*term).empty();
        working.steps.push_back(
            {name, typed ? Text::tr("As it is given") : Text::tr("Put in the numbers"), term, term->value});
    }
    const std::size_t index = working.steps.size() - (remarksFollow ? 2 : 1);
    Step& last = working.steps[index];
    for (Mark& mark : last.marks)
        if (mark.name == last.name) std::tie(mark.name, mark.meaning) = std::tie(name, meaning);
    std::tie(last.name, last.meaning) = std::tie(name, meaning);
    return index;
}

ExpressionPtr leafFor(const Expression& formula, const std::string& name, Meaning meaning) {
    const double scale = std::holds_alternative<bool>(formula.value) ? 0 : scaleToPassOn(formula);
    return std::make_shared<const Expression>(Expression{
        Operation::Named, formula.value, name, {}, meaning, scale, false, !formula.exact, formula.exact});
}

void addLengthAndAngle(Section& working, const ExpressionPtr& leaf, bool exact) {
    if (isZero(*leaf)) return;
    const VectorTerm vector(leaf);
    working.plan.push_back(&polarStage);
    working.starts.push_back({&polarStage, working.steps.size()});
    const auto add = [&](const char* name, Role role, const Text& text, const ScalarTerm& term) {
        working.steps.push_back({.name = name,
                                 .text = text,
                                 .formula = exact ? withExactForms(term.expression()) : term.expression(),
                                 .value = valueOf(term),
                                 .meaning = {role}});
    };
    add("length", Role::Distance, Text::tr("Its length"), length(vector));
    add("angle", Role::Angle, Text::tr("Its angle from the x axis, in degrees"),
        atan2Degrees(yOf(vector), xOf(vector)));
}

/// A mark of the figure that has no name is the row's own, and is labelled if it shows the row's very number.
void adopt(Mark& mark, const Expression& row) {
    if (!mark.name.empty()) return;
    const Meaning meaning = std::holds_alternative<mark::Pointer>(mark.figure) ? mark.meaning : row.meaning;
    std::tie(mark.name, mark.meaning, mark.exact) = std::tie(row.name, meaning, row.exact);
    const auto* value = std::get_if<double>(&row.value);
    double* shown = numberOn(mark.figure);
    if (value && shown && std::abs(*shown - *value) <= 1e-9 * scaleOf(row))
        *shown = asNumber(denoised(row));
    else if (mark.manner != Mark::Manner::Line)
        mark.manner = Mark::Manner::Unlabelled;
}

std::vector<Mark> marksOfRow(const Worked& value, std::vector<Mark> figure, const Expression& row) {
    using enum Worked::Kind;
    for (Mark& mark : figure) adopt(mark, row);
    if (value.kind == Point) figure.push_back({row.name, mark::Dot{asVector(row.value)}, row.meaning});
    if (value.kind == Vector)
        figure.push_back({row.name, mark::Arrow{value.tail, asVector(row.value)}, row.meaning});
    if (value.isLine())
        figure.push_back({row.name,
                          mark::Guide{asVector(value.term->value), asVector(value.direction->value)},
                          row.meaning,
                          {},
                          value.kind == Ray ? Mark::Manner::Ray : Mark::Manner::Line});
    return figure;
}

} // namespace

void conclude(RowResult& row, const Definition& definition, const std::string& name, Worked worked, Recorder& trace,
              std::optional<TypedNumbers> typed) {
    const bool exact = typed.has_value();
    Section& working = row.working = trace.take();
    if (working.plan.empty()) {
        working.plan = {&workingStage};
        working.starts.clear();
    }

    std::size_t stepsAfter = 0;
    if (worked.isLine()) {
        nameResult(working, worked.direction, "d_" + name, row.meaning);
    } else if (worked.kind != Worked::Kind::Truth || working.steps.empty()) {
        const std::size_t index = nameResult(working, worked.term, name, row.meaning);
        stepsAfter = working.steps.size() - 1 - index;
    }
    // Other rows need a name for a line's start.
    if (worked.isLine() && worked.term->operation != Operation::Named)
        working.steps.insert(working.steps.begin(), {"A_" + name, Text::tr("The point that it starts from"),
                                                     worked.term, worked.term->value});
    if (exact) working = withExactForms(std::move(working), std::move(*typed));

    const ExpressionPtr leaf =
        leafFor(worked.kind == Worked::Kind::Truth ? *worked.term
                                                   : *working.steps[working.steps.size() - 1 - stepsAfter].formula,
                name, row.meaning);
    std::vector<Mark> figure = std::exchange(worked.figure, {});
    if (worked.isLine()) {
        worked.direction = leafFor(*working.steps.back().formula, "d_" + name, row.meaning);
        const std::string start = worked.term->operation == Operation::Named ? worked.term->name : "A_" + name;
        if (const auto step = std::ranges::find(working.steps, start, &Step::name); step != working.steps.end())
            worked.term = leafFor(*step->formula, "A_" + name, row.meaning);
    } else {
        worked.term = leaf;
    }
    if (definition.polar && worked.kind == Worked::Kind::Vector) addLengthAndAngle(working, leaf, exact);
    if (definition.note.empty() && !row.sets) row.marks = marksOfRow(worked, std::move(figure), *leaf);
    for (Mark& mark : row.marks) {
        // A ray is told from a line by its manner, and so loses its name instead.
        if (definition.aid && mark.manner == Mark::Manner::Ray)
            mark.name.clear();
        else if (definition.aid)
            mark.manner = Mark::Manner::Unlabelled;
    }
    row.value = std::move(worked);
}

Role roleOf(ShapeStyle::Color color) {
    return std::array{Role::None, Role::First, Role::Second, Role::Projection, Role::Distance, Role::Normal}.at(
        static_cast<std::size_t>(color));
}

} // namespace carom
