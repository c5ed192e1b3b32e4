#pragma once

#include <QRawFont>
#include <QRectF>

namespace carom {

enum class Face { Upright, Italic, BoldItalic };

/// One character in the maths typeface, or in whichever font has it, with its origin on the baseline.
struct Glyph {
    QRawFont font;
    quint32 index = 0;
    double advance = 0;
    QRectF ink; ///< Measured from the outline, as the maths fonts' own metrics are inflated.
};

/// Cached: a drag sets thousands of characters a second. Use it from the thread of the application only.
const Glyph& glyphFor(QChar character, Face face, int pixelSize);

} // namespace carom
