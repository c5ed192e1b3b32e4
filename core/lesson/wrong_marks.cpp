#include "core/lesson/wrong_marks.h"

#include "core/formula/names.h"
#include "core/lesson/secrets.h"

namespace carom {
namespace {

/// The mark as it would be with its quantity at another value, where it can show one.
std::optional<Mark::Figure> movedTo(const Mark::Figure& figure, const Value& value) {
    if (const auto* vector = std::get_if<Vec2>(&value)) {
        if (std::holds_alternative<mark::Dot>(figure)) return mark::Dot{*vector};
        if (const auto* arrow = std::get_if<mark::Arrow>(&figure)) return mark::Arrow{arrow->from, *vector};
        if (const auto* pointer = std::get_if<mark::Pointer>(&figure))
            return mark::Pointer{pointer->from, *vector, pointer->reference};
    } else if (const auto* number = std::get_if<double>(&value)) {
        if (const auto* shadow = std::get_if<mark::Shadow>(&figure))
            return mark::Arrow{shadow->origin, *number * shadow->direction};
        if (const auto* measure = std::get_if<mark::Measure>(&figure))
            return mark::Measure{measure->from, measure->from + *number * unitOr(measure->to - measure->from),
                                 *number};
        if (const auto* angle = std::get_if<mark::Angle>(&figure); angle && *number >= 0 && *number <= 360)
            return mark::Angle{angle->vertex, angle->first, angle->second, *number};
    }
    return std::nullopt;
}

/// The first thing from the answer's step on that can be drawn, and that comes out differently.
std::vector<Mark> marksOf(const Quantities& right, const Quantities& wrong, std::size_t firstStep) {
    for (std::size_t i = firstStep; i < right.steps().size(); ++i) {
        const Value& value = wrong.steps()[i].value;
        if (!(distanceBetween(value, right.steps()[i].value) > 1e-9) || !(distanceBetween(value, value) == 0))
            continue;
        for (const Step& step : right.steps())
            for (const Mark& mark : step.marks)
                if (const auto figure =
                        mark.name == right.steps()[i].name ? movedTo(mark.figure, value) : std::nullopt)
                    return {guessMark(*figure, mark.meaning.dimension)};
    }
    return {};
}

/// A number's row has lost its figure with its formula, so that is taken from the right one, and moved.
std::vector<Mark> ownMarks(const RowResult& right, const RowResult& wrong, const Value& given) {
    if (std::holds_alternative<Vec2>(given)) return wrong.marks;
    std::vector<Mark> marks;
    for (const Mark& mark : right.marks)
        if (const auto figure = mark.manner == Mark::Manner::Usual ? movedTo(mark.figure, given) : std::nullopt;
            figure && mark.name == right.value->term->name)
            marks.push_back({mark.name, *figure});
    return marks;
}

/// The rows that this answer would bring into sight; or where those draw nothing, the first of a later task's.
std::vector<Mark> marksOfRows(const Page& page, std::size_t part, const Quantities& quantities,
                              const Value& given) {
    const Quantities followed = followedThrough(page.tasks[part], quantities, given);
    const Workings& right = quantities.rows();
    const Workings& wrong = followed.rows();
    const std::size_t asked = *right.find(canonicalName(page.tasks[part].answer));
    const std::vector<bool> follows = right.followersOf({&page.tasks[part].answer, 1});
    const std::vector<bool> later = right.followersOf(secretsOf(page, part + 1, quantities).rows);
    std::vector<Mark> marks;
    for (const bool ofLater : {false, true}) {
        for (std::size_t row = 0; row < right.size() && (!ofLater || marks.empty()); ++row) {
            if (!follows[row] || later[row] != ofLater || quantities.scene().definitions[row].style.hidden)
                continue;
            std::ranges::copy(row == asked ? ownMarks(right[row], wrong[row], given) : wrong[row].marks,
                              std::back_inserter(marks));
        }
    }
    // What a row only borrows, such as the second arrow of a sum, is no part of the mistake.
    std::erase_if(marks, [&](const Mark& mark) {
        const auto row = right.find(mark.name);
        return row && !follows[*row];
    });
    for (Mark& mark : marks) mark.meaning.role = Role::WrongAnswer;
    return marks;
}

} // namespace

std::vector<Mark> wrongMarks(const Page& page, std::size_t part, const Quantities& quantities,
                             const Marking& marking) {
    const Task& task = page.tasks[part];
    if (marking.right || task.isOpenEnded() || task.kind == Task::Kind::Choice) return {};
    const std::string name = canonicalName(task.answer);
    std::vector<Mark> marks;
    if (const auto row = quantities.rows().find(name);
        row && canonicalName(quantities.scene().definitions[*row].name) == name)
        marks = marksOfRows(page, part, quantities, marking.given);
    if (!marks.empty()) return marks;
    if (task.kind == Task::Kind::Point) return {guessMark(mark::Dot{asVector(marking.given)})};
    if (const auto step = quantities.stepOf(name); step && quantities.steps()[*step].name == name)
        marks = marksOf(quantities, followedThrough(task, quantities, marking.given), *step);
    return marks.empty() && marking.slip ? marksOf(quantities, withSlip(quantities, *marking.slip), 0) : marks;
}

} // namespace carom
