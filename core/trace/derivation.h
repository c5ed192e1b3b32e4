#pragma once

#include "core/trace/expression.h"
#include "core/trace/marks.h"
#include "core/trace/text.h"

#include <functional>

namespace carom {

struct Table;

/// One named quantity, or one question with its answer.
struct Step {
    std::string name;
    Text text;
    ExpressionPtr formula; ///< For a step that solves an equation, the equation.
    Value value;
    Text outcome; ///< What a question's answer means.
    std::vector<Mark> marks;
    std::shared_ptr<const Table> table;
    Meaning meaning{};
    bool routine = false; ///< It decided nothing, so a short form leaves it out.
    bool inWords = false; ///< Its sentence and outcome say all.
    /// For a step that solves a polynomial equation, the coefficients from the constant up.
    std::vector<ExpressionPtr> polynomial{};
};

/// A headed part of a derivation. Its result is its latest step in each of these roles, or else its last step.
struct Stage {
    Text title;
    std::array<Meaning::Role, 3> results{};
};

struct StageStart {
    const Stage* stage = nullptr;
    std::size_t step = 0; ///< The index of the step that it comes before.
    Text finding;         ///< The result of a stage that has no steps.
};

/// Steps, and the quantities that they start from.
struct Section {
    std::vector<ExpressionPtr> givens;
    std::vector<Mark> marks;
    std::vector<Step> steps;
    /// The stages of a whole derivation. Code that is shared starts others too, which are passed over.
    std::vector<const Stage*> plan{};
    std::vector<StageStart> starts{};
};

struct RowHeading {
    Text label;
    Text outcome;
    std::optional<Segment> subject;  ///< What to light on the canvas.
    std::optional<std::size_t> body; ///< The shape to name before the label, where the rows span a scene.
};

/// The rounds of a loop, such as one for each edge. A row is worked out only when it is asked for.
struct Table {
    std::size_t size = 0;
    std::optional<std::size_t> deciding; ///< The row that the later steps go on from.
    std::function<RowHeading(std::size_t)> heading;
    std::function<Section(std::size_t)> open;
    bool carriesOn = false; ///< Each row starts from what those before it found.
};

/// Where a method went wrong.
struct Fault {
    std::string step; ///< The name of a step in the derivation's own section.
    Text reason;
};

/// A record of the code that answered one question.
struct Derivation {
    Section section;
    std::optional<bool> hit;
    Text verdict;
    Text detail;
    std::optional<Fault> fault;
};

} // namespace carom
