#include "widgets/typeset/math_box.h"

#include "core/trace/markup.h"

namespace carom {
namespace {

using Kind = Notation::Kind;

/// All lengths here are in ems.
constexpr double axisHeight = 0.26;
constexpr double ruleThickness = 0.055;

class Typesetter {
public:
    explicit Typesetter(int pixelSize) : m_size(pixelSize), m_em(pixelSize) {}

    MathBox set(const Notation& notation) const {
        MathBox box = setKind(notation);
        if (!notation.quantity.empty())
            box.terms = {{QRectF(0, -box.ascent, box.width, box.ascent + box.descent), notation.quantity}};
        return box;
    }

private:
    MathBox setKind(const Notation& notation) const {
        const auto& parts = notation.parts;
        const QString text = qt(notation.text);
        switch (notation.kind) {
        case Kind::Row: {
            MathBox row;
            for (const Notation& part : parts) row.append(set(part));
            return row;
        }
        case Kind::Symbol: return symbol(notation);
        case Kind::Number: return number(text, notation.role);
        case Kind::Word:
        case Kind::Sign: return word(text);
        case Kind::Operator: return text.isEmpty() ? MathBox{0.1 * m_em} : padded(word(text), 0.18, 0.18);
        case Kind::Relation: return padded(word(text), 0.27, 0.27);
        case Kind::Separator:
            return text == "," || text == ";" ? padded(word(text), 0, 0.25)
                                              : padded(word(text), text == "⇒" ? 0.5 : 0.2, 0.8);
        case Kind::Fraction: return fraction(set(parts[0]), set(parts[1]));
        case Kind::Root: return root(set(parts[0]));
        case Kind::Power: return raised(set(parts[0]), smaller(0.7).set(parts[1]));
        case Kind::Brackets: return bracketed(set(parts[0]), {});
        case Kind::Bars: return barred(set(parts[0]), 1);
        case Kind::DoubleBars: return barred(set(parts[0]), 2);
        case Kind::Column:
            return bracketed(column(smaller(0.9).set(parts[0]), smaller(0.9).set(parts[1])), notation.role);
        }
        return {};
    }

    Typesetter smaller(double share) const { return Typesetter(std::max(9, qRound(share * m_em))); }

    MathBox word(const QString& text, Face face = Face::Upright, Role role = {}) const {
        MathBox box{0, 0.7 * m_em, 0.18 * m_em};
        box.letters.reserve(static_cast<std::size_t>(text.size()));
        double inkEnd = 0;
        for (const QChar character : text) {
            const QChar shown = character == '-' ? QChar(u'−') : character == u'·' ? QChar(u'⋅') : character;
            const Glyph& glyph = glyphFor(shown, face, m_size);
            box.letters.push_back({&glyph, {box.width, 0}, role});
            inkEnd = box.width + glyph.ink.right();
            box.width += glyph.advance;
        }
        // An italic letter leans out of its advance.
        box.width = std::max(box.width, inkEnd);
        return box;
    }

    MathBox padded(MathBox inner, double before, double after) const {
        MathBox box{before * m_em};
        box.append(std::move(inner));
        box.width += after * m_em;
        return box;
    }

    MathBox symbol(const Notation& notation) const {
        const SymbolParts parts = splitSymbol(notation.text);
        const Face face = parts.word ? Face::Upright : notation.vector ? Face::BoldItalic : Face::Italic;
        const QString base = qt(parts.base);
        const bool accented = base.size() > 1 && base.back().isMark();
        MathBox box = word(accented ? base.chopped(1) : base, face, notation.role);
        if (accented) addAccent(box, base.back(), notation.role);
        const double end = box.width;
        if (parts.primed) box.place(word(QChar(u'′'), Face::Upright, notation.role), {end, 0});
        MathBox subscript;
        for (const QChar character : qt(parts.subscript))
            subscript.append(
                smaller(0.7).word(character, character.isDigit() ? Face::Upright : Face::Italic, notation.role));
        if (!parts.subscript.empty()) box.place(std::move(subscript), {end, 0.2 * m_em});
        // Beside a factor, a word would run into it.
        return parts.word ? padded(std::move(box), 0.1, 0.12) : box;
    }

    /// A hat, an arrow, a dot or a bar, over the box's ink.
    void addAccent(MathBox& box, QChar mark, Role role) const {
        double top = 0;
        for (const MathBox::Letter& letter : box.letters) top = std::min(top, letter.glyph->ink.top());
        const double y = top - 0.13 * m_em;
        const double tick = 0.11 * m_em;
        const QPointF left(0.12 * m_em, y);
        const QPointF right(box.width + 0.05 * m_em, y);
        const QPointF middle = (left + right) / 2;
        QPainterPath line;
        if (mark == u'\u0302')
            line.addPolygon(QList{middle + QPointF(-1.4 * tick, 0.3 * tick), middle - QPointF(0, tick),
                                  middle + QPointF(1.4 * tick, 0.3 * tick)});
        else if (mark == u'\u0307')
            line.addEllipse(middle, 0.25 * tick, 0.25 * tick);
        else
            line.addPolygon(QList{left, right});
        if (mark == u'\u20d7')
            line.addPolygon(
                QList{right + QPointF(-1.3 * tick, -0.8 * tick), right, right + QPointF(-1.3 * tick, 0.8 * tick)});
        QPainterPathStroker pen;
        pen.setWidth(ruleThickness * m_em);
        box.strokes.push_back({pen.createStroke(line), role});
        box.ascent = std::max(box.ascent, tick - y);
    }

    MathBox number(const QString& text, Role role) const {
        const qsizetype e = text.indexOf('e');
        if (e < 0) return word(text, Face::Upright, role);
        return raised(word(text.left(e) + u'×' + "10", Face::Upright, role),
                      smaller(0.7).word(text.mid(e + 1), Face::Upright, role));
    }

    MathBox raised(MathBox base, MathBox exponent) const {
        base.place(std::move(exponent), {base.width + 0.03 * m_em, 0.34 * m_em - base.ascent});
        return base;
    }

    void addUnseen(MathBox& box, QChar character, double x) const {
        box.letters.push_back({&glyphFor(character, Face::Upright, m_size), {x, 0}, {}, true});
    }

    static void addRule(MathBox& box, const QRectF& rule) {
        QPainterPath path;
        path.addRect(rule);
        box.strokes.push_back({path});
    }

    /// One box over another, centred, with `gap` between each and the maths axis.
    MathBox stacked(MathBox upper, MathBox lower, double gap, double margin) const {
        MathBox box{std::max(upper.width, lower.width) + 2 * margin * m_em};
        const QPointF upperAt((box.width - upper.width) / 2, -(axisHeight + gap) * m_em - upper.descent);
        const QPointF lowerAt((box.width - lower.width) / 2, -(axisHeight - gap) * m_em + lower.ascent);
        box.place(std::move(upper), upperAt);
        box.place(std::move(lower), lowerAt);
        return box;
    }

    MathBox column(MathBox upper, MathBox lower) const {
        addUnseen(upper, u',', upper.width);
        // Two fractions, one right over the other, would read as one.
        const double gap = std::max(upper.descent, lower.descent) > 0.4 * m_em ? 0.25 : 0.06;
        return stacked(std::move(upper), std::move(lower), gap, gap);
    }

    MathBox fraction(MathBox upper, MathBox lower) const {
        MathBox box = stacked(std::move(upper), std::move(lower), 0.15, 0.14);
        addRule(box,
                {0.06 * m_em, -std::round(axisHeight * m_em + 0.5), box.width - 0.12 * m_em, ruleThickness * m_em});
        return box;
    }

    MathBox root(MathBox inner) const {
        const double top = -std::round(inner.ascent + 0.18 * m_em);
        const double bottom = inner.descent;
        const double hook = bottom - 0.5 * m_em;
        const double thin = ruleThickness * m_em;
        MathBox box = padded(std::move(inner), 0.72, 0.08);
        box.ascent = -top;
        QPainterPath sign;
        sign.addPolygon(QList<QPointF>{{0.03 * m_em, hook + 0.09 * m_em},
                                       {0.19 * m_em, hook},
                                       {0.35 * m_em, bottom - 0.17 * m_em},
                                       {0.62 * m_em, top},
                                       {box.width, top},
                                       {box.width, top + thin},
                                       {0.66 * m_em, top + thin},
                                       {0.34 * m_em, bottom},
                                       {0.12 * m_em, hook + 0.11 * m_em}});
        box.strokes.push_back({sign});
        addUnseen(box, u'√', 0);
        return box;
    }

    MathBox bracketed(MathBox inner, Role role) const {
        if (inner.ascent + inner.descent < 1.15 * m_em) {
            MathBox box = word("(");
            box.append(std::move(inner));
            box.append(word(")"));
            return box;
        }
        const double top = -inner.ascent - 0.05 * m_em;
        const double bottom = inner.descent;
        MathBox box = padded(std::move(inner), 0.42, 0.42);
        for (const double side : {-1.0, 1.0}) {
            const double tip = side < 0 ? 0.4 * m_em : box.width - 0.4 * m_em;
            const auto at = [&](double out, double down) {
                return QPointF(tip + side * out * m_em, top + down * (bottom - top));
            };
            QPainterPath crescent(at(0, 0));
            crescent.cubicTo(at(0.42, 0.22), at(0.42, 0.78), at(0, 1));
            crescent.lineTo(at(-0.03, 1));
            crescent.cubicTo(at(0.31, 0.76), at(0.31, 0.24), at(-0.03, 0));
            box.strokes.push_back({crescent, role});
            addUnseen(box, side < 0 ? u'(' : u')', side < 0 ? 0 : tip);
        }
        box.ascent = -top;
        return box;
    }

    MathBox barred(MathBox inner, int bars) const {
        const double room = 0.14 + 0.16 * bars;
        MathBox box = padded(std::move(inner), room, room);
        for (const double x : {0.0, box.width - room * m_em}) addUnseen(box, u'|', x);
        for (int bar = 0; bar < bars; ++bar) {
            const double inset = (0.1 + 0.16 * bar) * m_em;
            for (const double x : {inset, box.width - inset - ruleThickness * m_em})
                addRule(box, {x, -box.ascent - 0.03 * m_em, ruleThickness * m_em,
                              box.ascent + box.descent + 0.06 * m_em});
        }
        return box;
    }

    int m_size;
    double m_em;
};

} // namespace

void MathBox::place(MathBox other, QPointF at) {
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
    if (letters.empty()) letters.reserve(std::max<std::size_t>(other.letters.size(), 16));
    for (const Letter& letter : other.letters)
        letters.push_back({letter.glyph, letter.at + at, letter.role, letter.unseen});
    for (const Stroke& stroke : other.strokes) strokes.push_back({stroke.path.translated(at), stroke.role});
    for (Term& term : other.terms) terms.push_back({term.area.translated(at), std::move(term.quantity)});
}

MathBox typeset(const Notation& notation, int pixelSize) {
    return Typesetter(pixelSize).set(notation);
}

} // namespace carom
