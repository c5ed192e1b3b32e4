#include "core/trace/markup.h"

#include <algorithm>
#include <array>

namespace carom {
namespace {

using Kind = Notation::Kind;

std::string joined(const Notation& row, std::string (*write)(const Notation&)) {
    std::string text;
    for (const Notation& part : row.parts) text += write(part);
    return text;
}

/// On one line, a fraction's halves need brackets of their own.
std::string plainOperand(const Notation& part) {
    const bool loose = part.kind == Kind::Row || part.kind == Kind::Fraction || part.text.starts_with('-');
    return loose ? "(" + toPlainText(part) + ")" : toPlainText(part);
}

std::string plainRow(const Notation& row) {
    const auto& parts = row.parts;
    const auto multiplies = [&](std::size_t i) {
        return i < parts.size() && parts[i].kind == Kind::Operator && parts[i].text != "+" && parts[i].text != "-";
    };
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const bool factor = parts[i].kind == Kind::Fraction && (multiplies(i + 1) || (i > 0 && multiplies(i - 1)));
        text += factor ? plainOperand(parts[i]) : toPlainText(parts[i]);
    }
    return text;
}

bool hasDecimalComma(const Notation& notation) {
    return (notation.kind == Kind::Number && notation.text.find(',') != std::string::npos) ||
           std::ranges::any_of(notation.parts, hasDecimalComma);
}

std::string superscript(const std::string& exponent) {
    return exponent == "2"   ? "²"
           : exponent == "3" ? "³"
           : exponent == "4" ? "⁴"
           : exponent == "⊥" ? exponent
                             : "^(" + exponent + ")";
}

/// Pairs of a character and its command.
constexpr std::string_view latexCommands =
    " ·cdot ×times ≤le ≥ge ≠ne ≈approx ∥parallel ⊥perp ⇒Rightarrow ∠angle αalpha βbeta γgamma δdelta εepsilon ζzeta"
    " ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φphi χchi ψpsi ωomega ΓGamma"
    " ±pm ∓mp ÷div ≡equiv ∝propto ∈in →to ⇔iff ∴therefore △triangle ∞infty ′prime …dots ‖Vert ⟨langle ⟩rangle"
    " ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ";

/// For maths mode. A name may hold anything, and what LaTeX has no sign for is a question mark.
std::string latexCharacters(std::string_view text) {
    if (text == "and" || text == "or") return "\\text{ " + std::string(text) + " }";
    std::string latex;
    for (std::size_t size = 1; !text.empty(); text.remove_prefix(size)) {
        for (size = 1; size < text.size() && (text[size] & 0xc0) == 0x80;) ++size;
        const std::string character(text.substr(0, size));
        const std::size_t command = size > 1 ? latexCommands.find(' ' + character) + 1 : 0;
        if (command > 0)
            latex += '\\' + std::string(latexCommands.substr(command + size, latexCommands.find(' ', command) + 1 -
                                                                                 command - size));
        else if (character == "°")
            latex += "^\\circ ";
        else if (character == "−")
            latex += '-';
        else if (character.find_first_of("#$%&_{} ") == 0)
            latex += '\\' + character;
        else
            latex += text[0] > ' ' && text[0] < '~' && text[0] != '\\' && text[0] != '^' ? character : "?";
    }
    return latex;
}

/// A symbol's base may end in one of these combining marks.
constexpr auto latexAccents = std::to_array<std::pair<std::string_view, const char*>>(
    {{"\u0302", "\\hat{"}, {"\u20d7", "\\overrightarrow{"}, {"\u0304", "\\overline{"}, {"\u0307", "\\dot{"}});

/// The base without its accent, and the command for that.
std::pair<std::string, std::string> partFromAccent(const std::string& base) {
    for (const auto& [mark, command] : latexAccents)
        if (base.ends_with(mark)) return {base.substr(0, base.size() - mark.size()), command};
    return {base, {}};
}

std::string latexSymbol(const Notation& symbol) {
    const SymbolParts parts = splitSymbol(symbol.text);
    const auto [letters, accent] = partFromAccent(parts.base);
    std::string text = latexCharacters(letters);
    if (parts.word)
        text = "\\mathrm{" + text + "}";
    else if (symbol.vector)
        text = "\\boldsymbol{" + text + "}";
    if (!accent.empty()) text = accent + text + "}";
    if (parts.primed) text += "'";
    return parts.subscript.empty() ? text : text + "_{" + latexCharacters(parts.subscript) + "}";
}

std::string latexNumber(std::string text) {
    if (const std::size_t comma = text.find(','); comma != std::string::npos) text.replace(comma, 1, "{,}");
    const std::size_t e = text.find('e');
    return e == std::string::npos ? text : text.substr(0, e) + "\\times 10^{" + text.substr(e + 1) + "}";
}

} // namespace

std::string toPlainText(const Notation& notation) {
    const auto part = [&](std::size_t i) { return toPlainText(notation.parts[i]); };
    switch (notation.kind) {
    case Kind::Row: return plainRow(notation);
    case Kind::Operator:
    case Kind::Relation: return notation.text.empty() ? " " : " " + notation.text + " ";
    case Kind::Separator:
        if (notation.text.empty()) return ",  ";
        return notation.text == "," || notation.text == ";" ? notation.text + " " : " " + notation.text + "  ";
    case Kind::Fraction: return plainOperand(notation.parts[0]) + " / " + plainOperand(notation.parts[1]);
    case Kind::Root:
        return notation.parts[0].kind == Kind::Number && part(0).find_first_of("-e") == std::string::npos
                   ? "√" + part(0)
                   : "√(" + part(0) + ")";
    case Kind::Power: return part(0) + superscript(part(1));
    case Kind::Brackets: return "(" + part(0) + ")";
    case Kind::Bars:
    case Kind::DoubleBars: return "|" + part(0) + "|";
    case Kind::Column: {
        const bool decimalComma = hasDecimalComma(notation);
        return "(" + part(0) + (decimalComma ? "; " : ", ") + part(1) + ")";
    }
    default: return notation.text;
    }
}

std::string toLatex(const Notation& notation) {
    const auto part = [&](std::size_t i) { return toLatex(notation.parts[i]); };
    switch (notation.kind) {
    case Kind::Row: return joined(notation, toLatex);
    case Kind::Symbol: return latexSymbol(notation);
    case Kind::Number: return latexNumber(notation.text);
    case Kind::Word: return "\\operatorname{" + latexCharacters(notation.text) + "}";
    case Kind::Sign:
        return notation.text.find_first_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") ==
                       std::string::npos
                   ? latexCharacters(notation.text)
                   : "\\mathrm{" + latexCharacters(notation.text) + "}";
    case Kind::Operator:
    case Kind::Relation: return notation.text.empty() ? "\\," : " " + latexCharacters(notation.text) + " ";
    case Kind::Separator:
        if (notation.text == "," || notation.text == ";") return notation.text + " ";
        return "\\;" + latexCharacters(notation.text) + "\\quad\\allowbreak ";
    case Kind::Fraction: return "\\frac{" + part(0) + "}{" + part(1) + "}";
    case Kind::Root: return "\\sqrt{" + part(0) + "}";
    case Kind::Power: return "{" + part(0) + "}^{" + part(1) + "}";
    case Kind::Brackets: return "\\left(" + part(0) + "\\right)";
    case Kind::Bars: return "\\left|" + part(0) + "\\right|";
    case Kind::DoubleBars: return "\\left\\|" + part(0) + "\\right\\|";
    case Kind::Column: return "\\begin{pmatrix}" + part(0) + " \\\\ " + part(1) + "\\end{pmatrix}";
    }
    return {};
}

SymbolParts splitSymbol(std::string name) {
    SymbolParts parts;
    parts.primed = std::erase(name, '\'') > 0;
    // The path of a shape's value is one word.
    const std::size_t underscore = name.find('.') == std::string::npos ? name.find('_') : std::string::npos;
    parts.base = name.substr(0, underscore);
    if (underscore != std::string::npos) parts.subscript = name.substr(underscore + 1);
    parts.word = partFromAccent(parts.base).first.size() > 2;
    return parts;
}

} // namespace carom
