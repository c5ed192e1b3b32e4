#pragma once

#include "core/files/phrase.h"
#include "core/trace/notation.h"
#include "core/trace/quantity.h"
#include "widgets/typeset/glyphs.h"

#include <QPainterPath>

namespace carom {

/// A piece of typeset maths, with its origin at the left end of its baseline. As on screen, y runs down.
struct MathBox {
    struct Letter {
        const Glyph* glyph;
        QPointF at;
        Role role{};
        bool unseen = false; ///< It stands for a drawn bracket, bar or root, or parts two coordinates, in text that
                             ///< is copied from a PDF.
    };
    /// A filled outline: a fraction's bar, a root's sign or a bracket.
    struct Stroke {
        QPainterPath path;
        Role role{};
    };
    /// Where a quantity stands, for lighting it and finding it under the pointer.
    struct Term {
        QRectF area;
        std::string quantity;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Letter> letters;
    std::vector<Stroke> strokes;
    std::vector<Term> terms;

    /// Takes in another box, with its origin at `at`.
    void place(MathBox other, QPointF at);
    void append(MathBox other) { place(std::move(other), {width, 0}); }
};

/// Sets the notation on one line.
MathBox typeset(const Notation& notation, int pixelSize);

} // namespace carom
