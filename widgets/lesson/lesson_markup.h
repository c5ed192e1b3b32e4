#pragma once

#include "core/definitions/tokens.h"
#include "widgets/model/open_file.h"
#include "widgets/typeset/formula.h"

#include <QTextDocument>

namespace carom {

/// A lesson's text: Markdown, with `$formulas$`, `{live values}` and `[[shapes]]` or `[[shapes|in other words]]`.
/// HTML in it stays text, and its links and pictures are dropped, so that it can load nothing.
class LessonMarkup : public QTextDocument {
    Q_OBJECT

public:
    /// What a place in the text is about.
    struct Reference {
        std::string quantity;
        std::string shape;
    };

    /// Live values are those of the file's current page, with any that are secret as "?".
    LessonMarkup(const QString& markdown, const OpenFile& file, int pixelSize = 14);
    ~LessonMarkup() override;

    /// The quantity named `lit` glows.
    void paint(QPainter& painter, const QColor& ink, const std::string& lit = {});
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
    void insertToken(QTextCursor& cursor, const TextToken& token, const OpenFile& file);

    int m_pixelSize;
    std::unique_ptr<Formulas> m_formulas;
};

/// As HTML that Moodle's filters leave as text: no tag, formula or embedded answer can come of it.
QString inertHtml(const QString& text);

/// "0.47", "(288, 206)" or "yes".
QString valueText(const Value& value, int digits = NumberStyle{}.digits);

} // namespace carom
