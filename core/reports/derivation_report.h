#pragma once

#include "core/trace/derivation.h"

#include <QString>

namespace carom {

/// How a derivation is written out.
struct ReportStyle {
    enum class Format {
        Text,
        Latex,         ///< A whole document.
        LatexFragment, ///< For a document that loads amsmath.
        Json,
    };

    Format format = Format::Text;
    int digits = 4;
    bool allRows = false;   ///< Open every row of every table, and not only the deciding ones.
    bool shortForm = false; ///< Leave out routine steps.
    bool exact = false;     ///< Write the exact forms that the derivation carries.
    /// For rows that are about a shape of the scene.
    std::function<QString(std::size_t)> nameOfBody{};
};

/// The list that a JSON report has as `steps`.
std::string stepsJson(const Section& section, const ReportStyle& style);

/// Text, a list of two for a vector, or null.
std::string exactJson(const ExactPtr& exact);

std::string report(const Derivation& derivation, const QString& title, const ReportStyle& style);

} // namespace carom
