#pragma once

#include "widgets/model/document.h"

namespace carom {

/// A number that the inspector lets the user type.
struct Field {
    const char* key = ""; ///< The editor's object name.
    QString label;
    std::function<std::optional<double>()> get; ///< Nothing where the field is left to its default.
    std::function<void(std::optional<double>)> set;
    double least = -limits::magnitude;
    double most = limits::magnitude;
    bool whole = false;
    QString whenEmpty; ///< What an empty field means. Without this, it may not be empty.
};

using Fields = std::vector<Field>;

Fields sceneFields(Document& document);

/// Of a shape with many vertices, the fields show the one numbered `vertex`, counting from 0 through all its rings.
Fields shapeFields(Document& document, std::size_t index, const std::function<std::size_t()>& vertex);

/// Sets the mass and restitution of several shapes at once.
Fields groupFields(Document& document, const ShapeIndices& indices);

} // namespace carom
