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
};

/// The list that a JSON report has as `steps`.
std::string stepsJson(const Section& section, ReportStyle style);

/// Text, a list of two for a vector, or null.
std::string exactJson(const ExactPtr& exact);

std::string report(const Derivation& derivation, const QString& title, ReportStyle style);

} // namespace carom
