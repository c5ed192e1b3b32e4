#pragma once

#include "widgets/derivation/root_graph.h"
#include "widgets/model/explanation.h"
#include "widgets/typeset/formula.h"

#include <QStaticText>

namespace carom {

/// The lines of an explanation, laid out in a column. It is valid until the explanation changes.
class DerivationSheet {
public:
    struct Block {
        const Explanation::Line* line = nullptr;
        QRectF area;
        QStaticText text;
        QPointF textAt;
        Formula formula;
        QPointF formulaAt;
        QStaticText outcome;
        QPointF outcomeAt;
        std::optional<RootGraph> graph;
        bool current = false;
    };

    /// A line in words, with its formula written out.
    static QString readableText(const Block& block);

    /// On paper, there are no lines that only offer more.
    enum class Medium { Screen, Paper };

    DerivationSheet(const Explanation& explanation, double width, Medium medium = Medium::Screen);

    double height() const { return m_height; }
    const std::vector<Block>& blocks() const { return m_blocks; }
    /// Null where there is none.
    const Block* blockAt(QPointF point) const;

    /// Paints the blocks that meet `exposed`.
    void paint(QPainter& painter, const Theme& theme, const QRectF& exposed) const;

private:
    void addHeading(const Explanation::Line& line);
    void addMaths(const Explanation::Line& line);
    void addRow(const Explanation::Line& line);
    void paintHeading(QPainter& painter, const Theme& theme, const Block& block) const;
    void paintMaths(QPainter& painter, const Theme& theme, const Block& block) const;
    void paintRow(QPainter& painter, const Theme& theme, const Block& block) const;

    const Explanation& m_explanation;
    double m_width;
    double m_height = 4;
    std::vector<Block> m_blocks;
};

} // namespace carom
