#pragma once

#include "widgets/export/question.h"

#include <QBuffer>
#include <QPdfWriter>

namespace carom {

/// Lays pieces down numbered A4 pages, in the window's pixels.
class Paper {
public:
    static constexpr QSizeF figureSize{330, 230};

    /// What is never parted between pages.
    struct Piece {
        double height = 0;
        std::function<void(QPainter&)> paint; ///< With its top left at the origin.
        bool hasFigure = false;               ///< At its right, which may hang down beside the pieces after it.
    };
    using Pieces = std::vector<Piece>;

    explicit Paper(const QString& title);

    double width() const { return m_pdf.width(); }

    /// On a fresh page, whose number is 1. `name` is in the foot of each.
    void startSheet(const QString& heading, const QString& subheading, const QString& name);
    /// Starts a fresh page where this one has less left.
    void makeRoom(double height);
    /// They stay together, unless they would nearly fill a page.
    void add(const Pieces& pieces);

    /// One piece, unless it is long.
    Pieces text(const QString& markdown, const OpenFile& file, double left, double right,
                MarkupSetting setting = {}, const QString& headline = {}, const QColor& color = {}) const;
    /// A question's number and title, its marks, and its text beside its figure. The question must outlive the
    /// pieces.
    Pieces opening(Question& question, std::size_t number, const QString& marks, const QString& markdown) const;
    /// What is set after these pieces must keep this far from the right edge, to clear a figure among them.
    static double clearance(const Pieces& pieces);
    /// Adds room, so that what follows is below any figure.
    static void clear(Pieces& pieces);
    /// Adds a word or two in the left margin of the first piece, and at its right.
    void label(Pieces& pieces, const QString& left, const QString& right, double margin = 0) const;

    QByteArray finish();

private:
    void startPage();

    QScopedValueRollback<bool> m_copyable = copyableText();
    QBuffer m_bytes;
    QPdfWriter m_pdf{&m_bytes};
    QPainter m_painter;
    QString m_name;
    int m_page = 0;
    double m_y = 0;
};

inline Paper::Pieces& operator+=(Paper::Pieces& pieces, const Paper::Pieces& more) {
    pieces.insert(pieces.end(), more.begin(), more.end());
    return pieces;
}

} // namespace carom
