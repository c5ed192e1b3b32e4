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
};

std::string report(const Derivation& derivation, const QString& title, ReportStyle style);

} // namespace carom
