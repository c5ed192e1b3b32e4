#include "widgets/lesson/lesson_markup.h"

#include "core/trace/markup.h"
#include "widgets/lesson/token_writer.h"
#include "widgets/style/markdown.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextList>

namespace carom {
namespace {

constexpr int formulaObject = QTextFormat::UserObject + 1;
constexpr int formulaIndex = QTextFormat::UserProperty + 1;
/// Tokens pass through Qt's Markdown reader as characters of the private use area, from this one on.
constexpr char16_t firstPlaceholder = 0xe000;
constexpr std::size_t mostTokens = 500;
constexpr QChar timesPlaceholder(static_cast<char16_t>(firstPlaceholder + mostTokens));
/// The flag of md4c, Qt's parser, which Qt names only together with the rest of GitHub's dialect.
constexpr auto markdownTables = static_cast<QTextDocument::MarkdownFeature>(0x100);

/// Markdown would take the stars of "2*3 and 4*5" for emphasis. Emphasis that starts a word is passed over.
QString withProductsHidden(QString markdown) {
    static const QRegularExpression product(R"((?<![\p{L}\p{N}\p{Co})])\*[^*\s][^*\n]*\*(*SKIP)(*FAIL)|)"
                                            R"((?<=[\p{L}\p{N}\p{Co})])\*(?=[\p{L}\p{N}\p{Co}(]))");
    return markdown.replace(product, timesPlaceholder);
}

bool isCode(const QTextBlock& block) {
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

std::pair<QString, QString> tagsAround(const QTextBlock& block) {
    if (const QTextTable* table = QTextCursor(block).currentTable()) {
        const QTextTableCell cell = table->cellAt(block.position());
        const bool endsRow = cell.column() + 1 == table->columns();
        return {QString(cell.row() + cell.column() == 0 ? "<table>" : "") +
                    (cell.column() == 0 ? "<tr><td>" : "<td>"),
                QString(endsRow ? "</td></tr>" : "</td>") +
                    (endsRow && cell.row() + 1 == table->rows() ? "</table>" : "")};
    }
    if (isCode(block)) return {isCode(block.previous()) ? "\n" : "<pre>", isCode(block.next()) ? "" : "</pre>"};
    const QTextList* list = block.textList();
    return {!list                                                    ? "<p>"
            : list->format().style() == QTextListFormat::ListDecimal ? "<p>" + list->itemText(block) + ' '
                                                                     : "<p>• ",
            "</p>"};
}

void forEachFragment(const QTextBlock& block, const auto& visit) {
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) visit(piece.fragment());
}

} // namespace

class LessonMarkup::Formulas : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    struct Entry {
        Notation notation;
        QString suffix;
        Formula formula;
        QPointF paintedAt;
    };

    std::vector<Entry> entries;
    std::string lit;

    Entry& of(const QTextFormat& format) {
        return entries.at(static_cast<std::size_t>(format.intProperty(formulaIndex)));
    }

    QSizeF intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) override {
        // Qt stands an object on the baseline, so the formula's descent is left to hang out of it.
        const Formula& formula = of(format).formula;
        return formula.size() + QSizeF(2, -formula.descent());
    }

    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* /*document*/, int /*position*/,
                    const QTextFormat& format) override {
        Entry& entry = of(format);
        entry.paintedAt = area.topLeft() + QPointF(1, 0);
        entry.formula.paint(*painter, entry.paintedAt, Theme::current(), lit);
    }
};

LessonMarkup::LessonMarkup(const QString& markdown, const OpenFile& file, const MarkupSetting& setting)
    : m_setting(setting), m_formulas(std::make_unique<Formulas>()) {
    // A placeholder's character that is in the text already would be taken for a token.
    static const QRegularExpression reserved(R"([\x{e000}-\x{efff}])");
    const std::string text =
        QString(markdown).replace(reserved, QString(QChar::ReplacementCharacter)).toStdString();
    std::vector<TextToken> tokens = tokensIn(text);
    tokens.resize(std::min(tokens.size(), mostTokens));
    QString plain;
    std::size_t done = 0;
    for (char16_t placeholder = firstPlaceholder; const TextToken& token : tokens) {
        const auto start = static_cast<std::size_t>(token.whole.data() - text.data());
        plain += qt(std::string_view(text).substr(done, start - done)) + QChar(placeholder++);
        done = start + token.whole.size();
    }

    setUndoRedoEnabled(false);
    setDocumentMargin(0);
    setIndentWidth(20);
    setDefaultFont(textFont(setting.pixelSize));
    documentLayout()->registerHandler(formulaObject, m_formulas.get());
    setMarkdown(withProductsHidden(plain + qt(std::string_view(text).substr(done))),
                MarkdownFeatures(markdownTables) | MarkdownNoHTML);
    for (QTextCursor star = find(timesPlaceholder); !star.isNull(); star = find(timesPlaceholder, star))
        star.insertText("*");
    // A line does not break within "α = 70°".
    for (QTextCursor sign = find(" = "); !sign.isNull(); sign = find(" = ", sign))
        if (!isCode(sign.block()) && !sign.charFormat().fontFixedPitch()) sign.insertText("\u00a0=\u00a0");
    dressTables(*this);
    dropLinksAndPictures();
    const auto writer = tokens.empty() ? nullptr : std::make_unique<TokenWriter>(file, setting);
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (QTextCursor cursor = find(QString(QChar(static_cast<char16_t>(firstPlaceholder + i))));
            !cursor.isNull())
            insertToken(cursor, tokens[i], *writer);
    layOutBlocks();
}

void LessonMarkup::layOutBlocks() {
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(
            block == begin() || QTextCursor(block).currentTable() || (isCode(block) && isCode(block.previous())) ? 0
            : block.textList()                                                                                   ? 3
                               : 9);
        double hanging = 0;
        forEachFragment(block, [&](const QTextFragment& fragment) {
            if (fragment.charFormat().objectType() == formulaObject)
                hanging = std::max(hanging, m_formulas->of(fragment.charFormat()).formula.descent() - 5);
        });
        format.setBottomMargin(0);
        format.setLineHeight(2 + std::ceil(hanging), QTextBlockFormat::LineDistanceHeight);
        QTextCursor cursor(block);
        if (isCode(block)) {
            // The column does not scroll sideways.
            format.setNonBreakableLines(false);
            format.setBackground(Theme::current().tint);
            format.setLineHeight(0, QTextBlockFormat::SingleHeight);
        }
        cursor.setBlockFormat(format);
        std::vector<std::pair<int, int>> code;
        forEachFragment(block, [&](const QTextFragment& fragment) {
            if (isCode(block) || fragment.charFormat().fontFixedPitch())
                code.emplace_back(fragment.position(), fragment.length());
        });
        QTextCharFormat fixed;
        fixed.setFont(codeFont(m_setting.pixelSize - (isCode(block) ? 2 : 1)),
                      QTextCharFormat::FontPropertiesSpecifiedOnly);
        for (const auto& [position, length] : code) {
            cursor.setPosition(position);
            cursor.setPosition(position + length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(fixed);
        }
    }
}

LessonMarkup::~LessonMarkup() = default;

void LessonMarkup::dropLinksAndPictures() {
    std::vector<std::tuple<int, int, QTextCharFormat>> found;
    for (QTextBlock block = begin(); block.isValid(); block = block.next())
        forEachFragment(block, [&](const QTextFragment& fragment) {
            if (fragment.charFormat().isImageFormat() || fragment.charFormat().isAnchor())
                found.emplace_back(fragment.position(), fragment.length(), fragment.charFormat());
        });
    for (; !found.empty(); found.pop_back()) {
        const auto& [position, length, format] = found.back();
        QTextCursor cursor(this);
        cursor.setPosition(position);
        cursor.setPosition(position + length, QTextCursor::KeepAnchor);
        if (format.isImageFormat())
            cursor.removeSelectedText();
        else
            cursor.setCharFormat({});
    }
}

void LessonMarkup::insertToken(QTextCursor& cursor, const TextToken& token, const TokenWriter& writer) {
    QTextCharFormat format = cursor.charFormat();
    const Theme& theme = Theme::current();
    const bool isShape = token.kind == TextToken::Kind::ShapeName;
    if (isShape || token.kind == TextToken::Kind::Term) {
        format.setAnchor(true);
        format.setAnchorHref((isShape ? "shape:" : "term:") + qt(token.source));
        isShape ? format.setFontWeight(QFont::DemiBold) : format.setForeground(theme.blue);
        format.setUnderlineStyle(isShape ? QTextCharFormat::DotLine : QTextCharFormat::SingleUnderline);
        return cursor.insertText(qt(token.label), format);
    }
    const Quantities& quantities = writer.quantities();
    const std::string source(token.source);
    try {
        if (token.kind == TextToken::Kind::Formula) return insertFormula(cursor, writer.formulaOf(token));
        if (token.kind == TextToken::Kind::Working) return insertFormula(cursor, writer.workingOf(source));
        if (token.kind == TextToken::Kind::WholeWorking) {
            const auto lines = writer.wholeWorkingOf(source);
            cursor.removeSelectedText();
            for (const auto& [sentence, maths] : lines) {
                if (&maths != &lines.front().maths) cursor.insertBlock();
                if (!sentence.isEmpty()) cursor.insertText(sentence + ": ", format);
                insertFormula(cursor, maths);
            }
            return;
        }
        if (const auto exact = writer.exactValueOf(source)) return insertFormula(cursor, *exact);
        const QString text = writer.valueOf(source).replace(' ', QChar::Nbsp);
        format.setAnchor(true);
        format.setAnchorHref("quantity:" + qt(source));
        format.setForeground(theme.colorOf(quantities.meaningOf(source).role));
        format.setFontWeight(QFont::Medium);
        cursor.insertText(text, format);
    } catch (const FormulaError& error) {
        // A value that this branch of the derivation lacks is a dash. Anything else stays as it was typed.
        const bool lacked = token.kind != TextToken::Kind::Formula && quantities.mayHaveValue(error.subject());
        cursor.insertText(lacked ? QString(u'–') : qt(token.whole), cursor.charFormat());
    }
}

void LessonMarkup::insertFormula(QTextCursor& cursor, const Notation& notation) {
    QTextCharFormat format = cursor.charFormat();
    // Qt may break a line after any object, so a sign that follows is set as part of it.
    Notation set = notation.kind == Notation::Kind::Row ? notation : Notation{.parts = {notation}};
    static const QRegularExpression sign(R"(^([.,:;?!]|\x{a0}=\x{a0}))");
    const QString rest = cursor.block().text().mid(cursor.positionInBlock(), 3);
    const QString taken = cursor.hasSelection() ? sign.match(rest).captured() : QString();
    const QString suffix = taken.left(2);
    if (!taken.isEmpty()) {
        set.parts.push_back({Notation::Kind::Sign, suffix.toStdString()});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, static_cast<int>(taken.size()));
    }
    const QTextCharFormat ofText = format;
    format.setObjectType(formulaObject);
    format.setProperty(formulaIndex, static_cast<int>(m_formulas->entries.size()));
    m_formulas->entries.push_back(
        {notation, suffix, Formula(set, m_setting.pixelSize + 3, m_setting.formulaWidth)});
    cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
    if (taken != suffix) cursor.insertText(" ", ofText);
}

void LessonMarkup::addHeadline(const QString& text, const QColor& color) {
    QTextCharFormat format;
    format.setFontWeight(QFont::DemiBold);
    format.setForeground(color);
    if (!text.isEmpty()) QTextCursor(this).insertText(text + ' ', format);
}

double LessonMarkup::overhang() const {
    double deepest = 0;
    forEachFragment(lastBlock(), [&](const QTextFragment& fragment) {
        if (fragment.charFormat().objectType() == formulaObject)
            deepest = std::max(deepest, m_formulas->of(fragment.charFormat()).formula.descent());
    });
    return std::min(deepest, 4.0);
}

void LessonMarkup::paint(QPainter& painter, const QColor& ink, const std::string& lit, const QRectF& area) {
    m_formulas->lit = lit;
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = area;
    if (area.isValid()) painter.setClipRect(area.adjusted(0, area.top() == 0 ? -4 : 0, 0, 0));
    context.palette.setColor(QPalette::Text, ink);
    documentLayout()->draw(&painter, context);
}

LessonMarkup::Reference LessonMarkup::referenceAt(QPointF point) const {
    for (const Formulas::Entry& entry : m_formulas->entries)
        if (std::string quantity = entry.formula.quantityAt(point - entry.paintedAt); !quantity.empty())
            return {std::move(quantity)};
    const QString anchor = documentLayout()->anchorAt(point);
    const std::string name = anchor.section(':', 1).toStdString();
    if (anchor.startsWith("term:")) return {.term = name};
    return anchor.startsWith("shape:") ? Reference{.shape = name} : Reference{name};
}

QString LessonMarkup::toWebPage() const {
    QString html;
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        const auto [open, close] = tagsAround(block);
        html += open;
        forEachFragment(block, [&](const QTextFragment& fragment) {
            const QTextCharFormat format = fragment.charFormat();
            QString piece = inertHtml(fragment.text());
            if (format.objectType() == formulaObject)
                piece = "\\(" +
                        qt(toLatex(m_formulas->of(format).notation)).remove("\\allowbreak").toHtmlEscaped() +
                        "\\)" + m_formulas->of(format).suffix;
            if (format.fontFixedPitch()) piece = "<code>" + piece + "</code>";
            if (format.fontWeight() >= QFont::DemiBold) piece = "<strong>" + piece + "</strong>";
            html += format.fontItalic() ? "<em>" + piece + "</em>" : piece;
        });
        html += close;
    }
    return html;
}

QString LessonMarkup::toReadableText() const {
    QString text;
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        forEachFragment(block, [&](const QTextFragment& fragment) {
            const QTextCharFormat format = fragment.charFormat();
            text += format.objectType() == formulaObject
                        ? qt(carom::toPlainText(m_formulas->of(format).notation)) + m_formulas->of(format).suffix
                        : fragment.text();
        });
        text += ' ';
    }
    return text.simplified();
}

QString inertHtml(const QString& text) {
    QString html;
    for (const QChar character : text) {
        // An empty element parts the character from the next, which together could open a formula or a filter's
        // tag.
        if (QStringView(u"\\$@[").contains(character))
            html += character + QString("<span></span>");
        else if (character == '{')
            html += "&#123;";
        else if (character.unicode() >= ' ' && character.unicode() < 0xfffe)
            html += QString(character).toHtmlEscaped();
        else
            html += ' ';
    }
    return html;
}

QString literalMarkdown(const QString& text) {
    QString markdown;
    for (const QChar character : text) {
        // A backslash before a bracket would open a formula, so an entity stands for each sign.
        if (character == '\n')
            markdown += "  \n";
        else if (character.unicode() < 128 && !character.isLetterOrNumber() &&
                 (character != ' ' || markdown.isEmpty() || markdown.back() == '\n'))
            markdown += QString("&#%1;").arg(static_cast<int>(character.unicode()));
        else
            markdown += character;
    }
    return markdown;
}

QString formulaMarkdown(const Notation& notation) {
    return "\\(" + qt(toLatex(notation)).remove("\\allowbreak") + "\\)";
}

QString valueText(const Value& value, int digits) {
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth ? LessonMarkup::tr("yes") : LessonMarkup::tr("no");
    if (const auto* vector = std::get_if<Vec2>(&value)) {
        const auto clean = [&](double x) { return std::abs(x) < 1e-12 * magnitude(*vector) ? 0 : x; };
        return vectorText({clean(vector->x), clean(vector->y)}, digits);
    }
    return std::isinf(asNumber(value))   ? QString(u'∞')
           : std::isnan(asNumber(value)) ? QString(u'–')
                                         : numberText(asNumber(value), digits);
}

} // namespace carom

#include "lesson_markup.moc"
