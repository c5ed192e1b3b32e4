#pragma once

#include "core/definitions/workings.h"

namespace carom {

// Changes to the text of rows.

/// "a = (3, 4)", as it is typed and edited.
std::string textOf(const Definition& row);

/// Where the formula starts in that.
std::size_t formulaOffset(const Definition& row);

/// The name and the formula of a line that was typed. With no name before an equals sign, all of it is the formula.
Definition splitRow(std::string_view text);

/// The formula of a free row, moved to another value. One that was given by length and angle stays so.
std::string formulaFor(const Value& value, std::string_view before = {});

/// Whether it is a number or a pair that rests on nothing.
bool isConstant(std::string_view formula);

/// Sets a value of the scene, a free row, or a component of one. Returns whether there is such a number.
bool setNumber(Exercise& scene, const std::string& path, double number);
std::optional<double> numberIn(const Exercise& scene, const std::string& path);

/// Follows the new name of a row or a shape, in names, formulas, tails and notes. With `pathsOnly`, see
/// `withNameChanged`.
void renameInRows(Definitions& rows, const std::string& from, const std::string& to, bool pathsOnly = false);

/// The same in all that a page has.
void renameInPage(Page& page, const std::string& from, const std::string& to, bool pathsOnly = false);

/// The same in the formulas, live values and shapes' names of a text.
std::string withNameChangedInText(const std::string& text, const std::string& from, const std::string& to,
                                  bool pathsOnly = false);

/// The first that no row or shape has, among those that are usual for the kind.
std::string freshName(const Exercise& scene, Worked::Kind kind, std::string_view preferred = {});

/// So many steps on, without the rounding: three steps of 0.1 are 0.3.
double steppedFrom(double from, double step, double count);

/// The slider's step that is nearest to a share of its length.
double valueAlong(const Slider& slider, double share);

/// A round range that holds the value.
Slider sliderFor(double value);

} // namespace carom
