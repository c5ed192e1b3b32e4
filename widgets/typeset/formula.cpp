#include "widgets/typeset/formula.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>

namespace carom {
namespace {

using Kind = Notation::Kind;
using Clause = std::vector<MathBox>;

constexpr int leastPixelSize = 9;

struct Batch {
    const QRawFont* font;
    QColor color;
    QList<quint32> glyphs;
    QList<QPointF> positions;
};

/// A fraction or root that is wider than a line, rewritten on one level so that it can be broken.
Notation levelled(const Notation& part) {
    Notation row;
    const auto add = [&](Kind kind, const char* text) { row.parts.push_back({kind, text}); };
    const auto addBracketed = [&](const Notation& inner) {
        add(Kind::Sign, "(");
        if (inner.kind == Kind::Row)
            row.parts.insert(row.parts.end(), inner.parts.begin(), inner.parts.end());
        else
            row.parts.push_back(inner);
        add(Kind::Sign, ")");
    };
    if (part.kind == Kind::Root) add(Kind::Sign, "√");
    addBracketed(part.parts[0]);
    if (part.kind == Kind::Fraction) {
        add(Kind::Operator, "/");
        addBracketed(part.parts[1]);
    }
    return row;
}

/// Splits a row into clauses at its relations, and each clause into pieces at its operators.
class Splitter {
public:
    Splitter(int pixelSize, double mostWidth) : m_size(pixelSize), m_mostWidth(mostWidth) {}

    std::vector<Clause> split(const Notation& notation) {
        // In a list of givens, each "name = value" stays together.
        m_isList = std::ranges::any_of(
            notation.parts, [](const Notation& part) { return part.kind == Kind::Separator && part.text.empty(); });
        add(notation);
        return std::move(m_clauses);
    }

private:
    void add(const Notation& part) {
        if (part.kind == Kind::Row) {
            for (const Notation& inner : part.parts) add(inner);
            return;
        }
        MathBox box = typeset(part, m_size);
        for (int size = m_size - 1; box.width > m_mostWidth && 4 * size >= 3 * m_size; --size)
            box = typeset(part, size);
        const bool canLevel = part.kind == Kind::Fraction || part.kind == Kind::Root || part.kind == Kind::Brackets;
        if (box.width > m_mostWidth && canLevel) return add(levelled(part));

        if (part.kind == Kind::Relation && !m_isList) m_clauses.emplace_back(1);
        if (part.kind == Kind::Operator) m_clauses.back().emplace_back();
        m_clauses.back().back().append(std::move(box));
        if (part.kind != Kind::Separator) return;
        if (part.text == "," || part.text == ";")
            m_clauses.back().emplace_back();
        else
            m_clauses.emplace_back(1);
    }

    int m_size;
    double m_mostWidth;
    bool m_isList = false;
    std::vector<Clause> m_clauses{Clause(1)};
};

} // namespace

Formula::Formula(const Notation& notation, int pixelSize, double mostWidth) {
    wrap(notation, pixelSize, mostWidth);
    while (m_box.width > mostWidth && pixelSize > leastPixelSize) wrap(notation, --pixelSize, mostWidth);
}

void Formula::wrap(const Notation& notation, int pixelSize, double mostWidth) {
    const double em = pixelSize;
    std::vector<Clause> clauses = Splitter(pixelSize, mostWidth - 2.5 * em).split(notation);
    // After a short name, the later lines' equals signs stand under the first.
    const double lead = clauses.front().size() == 1 ? clauses.front().front().width : infinity;
    const double indent = lead <= 2.6 * em ? lead : 0;

    m_box = {};
    MathBox line;
    const auto endLine = [&](double nextIndent) {
        m_end = {line.width, std::ceil(m_box.descent + (m_box.descent > 0 ? 0.35 * em : 0) + line.ascent)};
        m_box.place(std::exchange(line, {nextIndent}), {0, m_end.y()});
    };
    for (Clause& clause : clauses) {
        double width = 0;
        for (const MathBox& piece : clause) width += piece.width;
        if (line.width + width > mostWidth && line.width > indent) endLine(indent);
        for (MathBox& piece : clause) {
            if (line.width + piece.width > mostWidth && line.width > indent + em) endLine(indent + em);
            line.append(std::move(piece));
        }
    }
    endLine(0);
}

void Formula::paint(QPainter& painter, QPointF origin, const Theme& theme, std::string_view lit) const {
    painter.save();
    painter.translate(origin);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.glow);
    for (const MathBox::Term& term : m_box.terms)
        if (term.quantity == lit) painter.drawRoundedRect(term.area.adjusted(-1.5, -1.5, 1.5, 1), 3, 3);
    for (const MathBox::Stroke& stroke : m_box.strokes) painter.fillPath(stroke.path, theme.colorOf(stroke.role));
    // One call for all the letters of one font and colour costs little more than a call for one of them.
    std::vector<Batch> batches;
    for (const MathBox::Letter& letter : m_box.letters) {
        if (letter.unseen && painter.paintEngine()->type() != QPaintEngine::Pdf) continue;
        const QColor color = letter.unseen ? withAlpha(theme.paper, 1) : theme.colorOf(letter.role);
        auto batch = std::ranges::find_if(
            batches, [&](const Batch& b) { return b.color == color && *b.font == letter.glyph->font; });
        if (batch == batches.end()) batch = batches.insert(batch, {&letter.glyph->font, color});
        batch->glyphs << letter.glyph->index;
        batch->positions << letter.at;
    }
    for (const Batch& batch : batches) {
        QGlyphRun run;
        run.setRawFont(*batch.font);
        run.setGlyphIndexes(batch.glyphs);
        run.setPositions(batch.positions);
        painter.setPen(batch.color);
        painter.drawGlyphRun({}, run);
    }
    painter.restore();
}

std::string Formula::quantityAt(QPointF point) const {
    for (const MathBox::Term& term : m_box.terms)
        if (term.area.adjusted(-2, -2, 2, 2).contains(point)) return term.quantity;
    return {};
}

} // namespace carom
