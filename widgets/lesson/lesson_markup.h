#pragma once

#include "core/definitions/tokens.h"
#include "widgets/model/open_file.h"
#include "widgets/typeset/formula.h"

#include <QTextDocument>

namespace carom {

class TokenWriter;

struct MarkupSetting {
    int pixelSize = 14;
    double formulaWidth = 340;
    /// Where set, live values are these in place of the page's, and none is secret.
    const Quantities* quantities = nullptr;
    bool exact = false; ///< Values are fractions and roots, where they can be.
};

/// A lesson's text: Markdown, with the tokens of tokens.h.
/// HTML in it stays text, and its links and pictures are dropped, so that it can load nothing.
class LessonMarkup : public QTextDocument {
    Q_OBJECT

public:
    /// What a place in the text is about.
    struct Reference {
        std::string quantity;
        std::string shape;
        std::string term;
    };

    /// Live values are those of the file's current page, with any that are secret as "?".
    LessonMarkup(const QString& markdown, const OpenFile& file, const MarkupSetting& setting = {});
    ~LessonMarkup() override;

    /// Puts plain words before the text, in bold.
    void addHeadline(const QString& text, const QColor& color);

    /// How far a subscript in the last line may hang below the document.
    double overhang() const;

    /// The quantity named `lit` glows. With an `area`, only that is painted.
    void paint(QPainter& painter, const QColor& ink, const std::string& lit = {}, const QRectF& area = {});
    Reference referenceAt(QPointF point) const;

    /// Simple HTML, with formulas as LaTeX for MathJax.
    QString toWebPage() const;
    /// With formulas written out on one line.
    QString toReadableText() const;

protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }

private:
    class Formulas;

    void dropLinksAndPictures();
    void layOutBlocks();
    void insertToken(QTextCursor& cursor, const TextToken& token, const TokenWriter& writer);
    void insertFormula(QTextCursor& cursor, const Notation& notation);

    MarkupSetting m_setting;
    std::unique_ptr<Formulas> m_formulas;
};

/// As HTML that Moodle's filters leave as text: no tag, formula or embedded answer can come of it.
QString inertHtml(const QString& text);

/// Markdown that shows just this text, or just this formula.
QString literalMarkdown(const QString& text);
QString formulaMarkdown(const Notation& notation);

/// "0.47", "(288, 206)" or "yes".
QString valueText(const Value& value, int digits = NumberStyle{}.digits);

} // namespace carom
