#pragma once

#include "widgets/model/document.h"

namespace carom {

/// A number that the inspector lets the user type.
struct Field {
    QString key; ///< The editor's object name.
    QString label;
    std::function<std::optional<double>()> get; ///< Nothing where the field is left to its default.
    std::function<void(std::optional<double>)> set;
    double least = -limits::magnitude;
    double most = limits::magnitude;
    bool whole = false;
    QString whenEmpty; ///< What an empty field means. Without this, it may not be empty.

    /// For a value of the scene, whose formula is kept as a row, and may name what rows can.
    const Exercise* scene = nullptr;
    std::function<std::string()> formula{};
    std::function<void(const std::string& formula, double value)> setFormula{};

    bool advanced = false; ///< Of spin, friction or a drive, which a shape shows on a second page.
};

using Fields = std::vector<Field>;

Fields sceneFields(Document& document);

/// All of one shape's numbers, or those of motion and material that several share. Of a list of vertices, they show
/// the one numbered `vertex`, counting from 0 through all the rings.
Fields shapeFields(Document& document, const ShapeIndices& indices,
                   const std::function<std::size_t()>& vertex = {});

} // namespace carom
