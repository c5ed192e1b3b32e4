#pragma once

#include "core/formula/formula.h"

#include <span>

namespace carom {

/// A function of the formula language, as it is offered to someone who is typing.
struct FunctionForm {
    enum class Gives { Other, Vector, FromTheRun, FromACast, VectorFromACast };

    std::string_view name;
    std::string_view operands;
    Gives gives = Gives::Other;

    bool isCast() const { return gives == Gives::FromACast || gives == Gives::VectorFromACast; }
    bool givesVector() const { return gives == Gives::Vector || gives == Gives::VectorFromACast; }
};

std::span<const FunctionForm> functionForms();

/// "project(a, b)".
inline std::string usageOf(const FunctionForm& function) {
    return std::string(function.name) + '(' + std::string(function.operands) + ')';
}

/// Null where there is no such function.
const FunctionForm* findFunction(std::string_view name);

/// The name that the text starts with, if any: "v_1'", "ball.center.x".
std::string_view nameAtStartOf(std::string_view text);

/// "theta" is "θ".
std::string canonicalName(std::string_view name);

/// Whether a word is in a list such as " sin cos ", which has a space on both sides of each.
inline bool isAmong(std::string_view word, std::string_view list) {
    return word.find(' ') == std::string_view::npos &&
           list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

/// Whether a formula could use it as a name of the user's own.
bool isName(std::string_view text);

/// A shape's id or a path as it must be typed: in quotes, unless it is a name.
std::string quotedIfNeeded(const std::string& name);

/// "Q" for "Q.x" or "Q_x".
std::optional<std::string_view> vectorOfComponent(std::string_view name);

/// With each use of a name changed, as the start of a path too. The text need not be a sound formula.
/// With `pathsOnly`, the name alone means something else, and stays.
std::string withNameChanged(std::string_view formula, std::string_view from, std::string_view to,
                            bool pathsOnly = false);

/// What someone who typed an unknown name most likely meant, or nothing.
std::string likelyMeant(const std::string& typed, const std::vector<std::string>& names);

} // namespace carom
