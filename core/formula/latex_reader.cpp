#include "core/formula/latex_reader.h"

#include "core/formula/names.h"

#include <utility>

namespace carom {
namespace {

constexpr int deepestGroup = 40;
constexpr Text endsTooSoon = Text::tr("The formula ends too soon.");

/// Each entry is a command, a colon, and what it stands for.
constexpr auto latexSigns = std::to_array<std::pair<Notation::Kind, std::string_view>>(
    {{Notation::Kind::Symbol,
      " alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ vartheta:θ iota:ι"
      " kappa:κ lambda:λ mu:μ nu:ν xi:ξ pi:π rho:ρ sigma:σ tau:τ phi:φ varphi:φ chi:χ psi:ψ omega:ω"
      " Gamma:Γ Delta:Δ Theta:Θ Lambda:Λ Pi:Π Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω ell:l imath:i jmath:j "},
     {Notation::Kind::Operator, " cdot:· bullet:· times:× div:÷ pm:± mp:∓ +:+ -:- *:* "},
     {Notation::Kind::Relation,
      " le:≤ leq:≤ leqslant:≤ ge:≥ geq:≥ geqslant:≥ ne:≠ neq:≠ approx:≈ equiv:≡ propto:∝ lt:< gt:>"
      " parallel:∥ perp:⊥ in:∈ to:→ rightarrow:→ Rightarrow:⇒ implies:⇒ iff:⇔ therefore:∴ "},
     {Notation::Kind::Sign,
      " circ:° degree:° angle:∠ triangle:△ infty:∞ prime:′ dots:… ldots:… cdots:… %:% {:{ }:} |:‖ vert:|"
      " lvert:| rvert:| Vert:‖ lVert:‖ rVert:‖ langle:⟨ rangle:⟩ sum:Σ "}});

bool isLatinLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

Notation single(Notation row) {
    return row.kind == Notation::Kind::Row && row.parts.size() == 1 ? Notation(std::move(row.parts[0])) : row;
}

/// Its characters, with nothing between them.
std::string lettersOf(const Notation& notation) {
    std::string text = notation.text;
    for (const Notation& part : notation.parts) text += lettersOf(part);
    return text;
}

void embolden(Notation& notation) {
    notation.vector = true;
    std::ranges::for_each(notation.parts, embolden);
}

class LatexReader {
public:
    LatexReader(std::string_view latex, const FormulaSyntax& syntax, const GroupReader& group)
        : m_rest(latex), m_syntax(syntax), m_group(group) {}

    /// Up to and past the closer, or with none to the end.
    Notation rowUpTo(std::string_view closer) {
        Notation row;
        while (closer.empty() ? !atEnd() : !take(closer)) {
            Notation piece = atom(true);
            const bool leads = row.parts.empty() || row.parts.back().kind == Notation::Kind::Operator ||
                               row.parts.back().kind == Notation::Kind::Relation ||
                               row.parts.back().kind == Notation::Kind::Separator;
            if (piece.kind == Notation::Kind::Operator && leads && !piece.text.empty())
                piece.kind = Notation::Kind::Sign;
            if (piece.kind == Notation::Kind::Number && piece.text.starts_with('-'))
                piece = negativeIn(row, piece, leads);
            addWithScripts(row, std::move(piece));
        }
        return row;
    }

private:
    bool atEnd() {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\r\n"), m_rest.size()));
        return m_rest.empty();
    }

    /// A live value may be negative: then 3i + −4j is 3i − 4j, and its square or product needs brackets.
    Notation negativeIn(Notation& row, Notation number, bool leads) {
        Notation* sign = row.parts.empty() ? nullptr : &row.parts.back();
        const bool raised = !atEnd() && m_rest[0] == '^' && !m_rest.starts_with("^\\circ");
        if (!raised && sign && sign->kind == Notation::Kind::Operator && (sign->text == "+" || sign->text == "-")) {
            sign->text = sign->text == "+" ? "-" : "+";
            number.text.erase(0, 1);
        } else if (raised || !leads) {
            return {Notation::Kind::Brackets, {}, {number}};
        }
        return number;
    }

    bool take(std::string_view token) {
        if (atEnd() || !m_rest.starts_with(token)) return false;
        if (isLatinLetter(token.back()) && m_rest.size() > token.size() && isLatinLetter(m_rest[token.size()]))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    std::string takeWhile(const auto& goesOn) {
        std::size_t size = 1;
        while (size < m_rest.size() && goesOn(size)) ++size;
        return std::string(std::exchange(m_rest, m_rest.substr(size)).substr(0, size));
    }

    std::string takeCharacter() {
        if (m_rest.empty()) throw FormulaError(endsTooSoon);
        return takeWhile([&](std::size_t at) { return (m_rest[at] & 0xc0) == 0x80; });
    }

    /// What is in braces, as it was typed.
    std::string takeBraced() {
        const std::size_t end = take("{") ? m_rest.find('}') : std::string_view::npos;
        if (end == std::string_view::npos) throw FormulaError(endsTooSoon);
        return std::string(std::exchange(m_rest, m_rest.substr(end + 1)).substr(0, end));
    }

    void addWithScripts(Notation& row, Notation base) {
        std::optional<Notation> exponent;
        for (;;) {
            if (take("'") || take("^\\prime"))
                base.kind == Notation::Kind::Symbol ? void(base.text += '\'')
                                                    : void(exponent = {Notation::Kind::Sign, "′"});
            else if (take("_"))
                base = {Notation::Kind::Symbol, lettersOf(base) + '_' + lettersOf(atom()), {}, {}, base.vector};
            else if (take("^"))
                exponent = atom();
            else
                break;
        }
        // Carom's own names have their primes last.
        if (base.kind == Notation::Kind::Symbol) base.text += std::string(std::erase(base.text, '\''), '\'');
        if (base.kind == Notation::Kind::Symbol && m_syntax.meaningOf)
            std::tie(base.quantity, base.role) = std::pair(base.text, m_syntax.meaningOf(base.text).role);
        // The degree sign stands high by itself.
        if (!exponent || exponent->text == "°") {
            row.parts.push_back(std::move(base));
            if (exponent) row.parts.push_back(*exponent);
        } else {
            row.parts.push_back({Notation::Kind::Power, {}, {std::move(base), *exponent}});
        }
    }

    /// As an operand, a number is only its first digit: \frac12 is a half.
    Notation atom(bool inRow = false) {
        if (++m_depth > deepestGroup)
            throw FormulaError(Text::tr("The formula is nested too deeply: the limit is 40 brackets."));
        Notation piece = take("\\") ? command() : take("{") ? group(inRow) : character(inRow);
        --m_depth;
        return piece;
    }

    Notation group(bool inRow) {
        const std::size_t end = m_rest.find_first_of("{}\\");
        if (inRow && m_group && end != std::string_view::npos && m_rest[end] == '}') {
            if (const auto replacement = m_group(m_rest.substr(0, end))) {
                m_rest.remove_prefix(end + 1);
                return *replacement;
            }
        }
        return single(rowUpTo("}"));
    }

    Notation character(bool inRow) {
        const auto isFigure = [&](std::size_t at) {
            return at < m_rest.size() && m_rest[at] >= '0' && m_rest[at] <= '9';
        };
        if (inRow && isFigure(0))
            return {Notation::Kind::Number, takeWhile([&](std::size_t at) {
                        return isFigure(at) || (m_rest[at] == '.' && isFigure(at + 1));
                    })};
        if (inRow && m_rest.starts_with('^')) return {};
        // A bracket grows with what is in it, where it has a partner.
        if (m_rest.starts_with('(') && m_rest.substr(0, m_rest.find('}')).find(')') != std::string_view::npos) {
            m_rest.remove_prefix(1);
            return {Notation::Kind::Brackets, {}, {rowUpTo(")")}};
        }
        const bool figure = isFigure(0);
        const std::string text = takeCharacter();
        if (isAmong(text, " } ^ _ & # ")) throw FormulaError(Text::tr("This cannot be read from “%1” on."), text);
        if (isLatinLetter(text[0]) || text[0] == '\xce' || text[0] == '\xcf') return {Notation::Kind::Symbol, text};
        if (text == "~") return {Notation::Kind::Sign, " "};
        return {figure                             ? Notation::Kind::Number
                : isAmong(text, " + - − · × ")     ? Notation::Kind::Operator
                : isAmong(text, " = < > ≤ ≥ ≈ : ") ? Notation::Kind::Relation
                : isAmong(text, " , ; ")           ? Notation::Kind::Separator
                                                   : Notation::Kind::Sign,
                text};
    }

    Notation command() {
        const std::string name = !m_rest.empty() && isLatinLetter(m_rest[0])
                                     ? takeWhile([&](std::size_t at) { return isLatinLetter(m_rest[at]); })
                                     : takeCharacter();
        for (const auto& [kind, signs] : latexSigns)
            if (const std::size_t at = signs.find(' ' + name + ':'); at != std::string_view::npos && name != " ") {
                const std::string_view sign = signs.substr(at + name.size() + 2);
                return {kind, std::string(sign.substr(0, sign.find(' ')))};
            }
        if (name == " " || isAmong(name, " , ; : quad qquad "))
            return {Notation::Kind::Sign, name.size() > 1 ? "    " : " "};
        if (isAmong(name, " ! displaystyle textstyle big Big bigl bigr Bigl Bigr ")) return {};
        if (isAmong(name, " sin cos tan sec csc cot arcsin arccos arctan min max ln log exp det "))
            return function(name);
        if (name == "operatorname") return function(takeBraced());
        if (isAmong(name, " text textrm mbox textit ")) return {Notation::Kind::Sign, takeBraced()};
        if (name == "left") return bracketed();
        if (name == "begin") return column();
        return withOperands(name);
    }

    Notation function(const std::string& name) {
        Notation row{.parts = {{Notation::Kind::Operator, ""}}};
        addWithScripts(row, {Notation::Kind::Word, name});
        row.parts.push_back({Notation::Kind::Operator, ""});
        return row;
    }

    Notation withOperands(const std::string& name) {
        // The operands in a braced list are read in order.
        if (isAmong(name, " frac dfrac tfrac ")) return {Notation::Kind::Fraction, {}, {atom(), atom()}};
        if (isAmong(name, " binom dbinom ")) return {Notation::Kind::Column, {}, {atom(), atom()}};
        if (name == "sqrt" && (atEnd() || m_rest[0] != '[')) return {Notation::Kind::Root, {}, {atom()}};
        if (name == "mathit") return atom();
        if (name == "mathrm") {
            Notation text = atom();
            makeUpright(text);
            return text;
        }
        if (isAmong(name, " mathbf boldsymbol bm textbf underline ")) {
            Notation vector = atom();
            embolden(vector);
            return vector;
        }
        for (const auto& [commands, accent] : {std::pair(" hat widehat ", "\u0302"),
                                               {" vec overrightarrow ", "\u20d7"},
                                               {" bar overline ", "\u0304"},
                                               {" dot ", "\u0307"}}) {
            if (!isAmong(name, commands)) continue;
            const Notation base = atom();
            return {Notation::Kind::Symbol, lettersOf(base) + accent, {}, {}, base.vector};
        }
        throw FormulaError(Text::tr("Carom does not typeset “%1”."), '\\' + name);
    }

    static void makeUpright(Notation& notation) {
        if (notation.kind == Notation::Kind::Symbol && notation.text.find('_') == std::string::npos)
            notation = {Notation::Kind::Sign, notation.text};
        std::ranges::for_each(notation.parts, makeUpright);
    }

    Notation bracketed() {
        const auto sign = [&] { return take("\\") ? command().text : takeCharacter(); };
        const std::string opener = sign();
        Notation inner = rowUpTo("\\right");
        const std::string closer = sign();
        for (const auto& [signs, kind] : {std::pair("()", Notation::Kind::Brackets),
                                          {"||", Notation::Kind::Bars},
                                          {"‖‖", Notation::Kind::DoubleBars}})
            if (opener + closer == signs) return {kind, {}, {inner}};
        const auto shown = [](const std::string& own) {
            return Notation{Notation::Kind::Sign, own == "." ? "" : own};
        };
        return {.parts = {shown(opener), inner, shown(closer)}};
    }

    Notation column() {
        const std::string name = takeBraced();
        if (!isAmong(name, " pmatrix bmatrix "))
            throw FormulaError(Text::tr("Carom does not typeset “%1”."), "\\begin{" + name + '}');
        const Notation both{Notation::Kind::Column, {}, {rowUpTo("\\\\"), rowUpTo("\\end")}};
        takeBraced();
        return both;
    }

    std::string_view m_rest;
    const FormulaSyntax& m_syntax;
    const GroupReader& m_group;
    int m_depth = 0;
};

} // namespace

Notation readLatex(std::string_view latex, const FormulaSyntax& syntax, const GroupReader& group) {
    return LatexReader(latex, syntax, group).rowUpTo({});
}

} // namespace carom
