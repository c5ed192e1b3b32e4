#include "core/reports/latex_text.h"

#include "core/trace/markup.h"

#include <QList>

namespace carom {
namespace {

constexpr auto replacements = std::to_array<std::pair<char16_t, const char*>>({{u'\\', R"(\textbackslash{})"},
                                                                               {u'^', R"(\textasciicircum{})"},
                                                                               {u'~', R"(\textasciitilde{})"},
                                                                               {u'<', "$<$"},
                                                                               {u'>', "$>$"},
                                                                               {u'|', "$|$"},
                                                                               {u'−', "$-$"},
                                                                               {u'²', "$^2$"},
                                                                               {u'°', R"($^\circ$)"},
                                                                               {u'√', R"($\surd$)"},
                                                                               {u'′', "$'$"},
                                                                               {u'±', R"($\pm$)"},
                                                                               {u'’', "'"},
                                                                               {u'‘', "`"},
                                                                               {u'“', "``"},
                                                                               {u'”', "''"},
                                                                               {u'"', "''"},
                                                                               {u'–', "--"},
                                                                               {u'—', "---"},
                                                                               {u'…', R"(\dots{})"},
                                                                               {u'ß', R"(\ss{})"},
                                                                               {u'ø', R"(\o{})"},
                                                                               {u'Ø', R"(\O{})"},
                                                                               {u'æ', R"(\ae{})"},
                                                                               {u'Æ', R"(\AE{})"},
                                                                               {u'œ', R"(\oe{})"},
                                                                               {u'ł', R"(\l{})"},
                                                                               {u'Ł', R"(\L{})"}});

/// Combining marks, and the commands that set them.
constexpr auto accents = std::to_array<std::pair<char16_t, char>>({{0x300, '`'},
                                                                   {0x301, '\''},
                                                                   {0x302, '^'},
                                                                   {0x303, '~'},
                                                                   {0x304, '='},
                                                                   {0x306, 'u'},
                                                                   {0x307, '.'},
                                                                   {0x308, '"'},
                                                                   {0x30a, 'r'},
                                                                   {0x30b, 'H'},
                                                                   {0x30c, 'v'},
                                                                   {0x327, 'c'}});

QString latexCharacter(char32_t code) {
    QString character = QString::fromUcs4(&code, 1);
    for (const auto& [plain, command] : replacements)
        if (code == plain) return command;
    if (QStringView(u"#$%&_{}").contains(character)) return '\\' + character;
    if (QChar::isSpace(code) || !QChar::isPrint(code)) return " ";
    if (code < 0x80) return character;

    const QString parts = character.normalized(QString::NormalizationForm_D);
    for (const auto& [mark, command] : accents)
        if (parts.size() == 2 && parts[0].unicode() < 0x80 && parts[0].isLetter() && parts[1] == mark)
            return QString(R"(\%1{%2})").arg(QChar(command), parts[0]);
    const QString maths = qt(toLatex({.kind = Notation::Kind::Sign, .text = character.toStdString()}));
    if (maths != character) return '$' + maths + '$';
    return QString(R"(\ifdefined\Umathcode %1\else[U+%2]\fi{})")
        .arg(character, QString::number(code, 16).toUpper());
}

} // namespace

std::string latexText(const QString& text) {
    QString out;
    for (const char32_t code : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        const QString piece = latexCharacter(code);
        // Two dollar signs together would open a display.
        out += out.endsWith('$') && piece.startsWith('$') ? "{}" + piece : piece;
    }
    return out.toStdString();
}

std::string latexDocument(const std::string& body) {
    return "\\documentclass{article}\n\\usepackage{amsmath}\n\\usepackage[margin=2cm]{geometry}\n\\begin{document}"
           "\n" +
           body + "\\end{document}\n";
}

} // namespace carom
