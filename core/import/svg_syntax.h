#pragma once

#include "core/import/contour.h"

#include <QString>

namespace carom::svg {

// The little languages in SVG's attributes. Each throws FileError, saying where the text goes wrong.

std::vector<double> parseNumbers(QStringView text);
Points parsePoints(QStringView text);

/// What em and rem stand for.
struct FontSizes {
    double own = 16;
    double root = 16;
};
/// In user units, at 96 to the inch. A percentage is of `whole`.
double parseLength(QStringView text, double whole, FontSizes fonts);

Transform parseTransform(QStringView text);

std::vector<Contour> parsePathData(QStringView text);

} // namespace carom::svg
