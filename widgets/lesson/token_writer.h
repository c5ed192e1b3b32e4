#pragma once

#include "widgets/lesson/lesson_markup.h"

namespace carom {

/// Works out what the tokens of a lesson's text stand for. All of it throws FormulaError.
class TokenWriter {
public:
    TokenWriter(const OpenFile& file, const MarkupSetting& setting);

    const Quantities& quantities() const { return m_exact ? *m_exact : m_plain; }

    /// A live value as text, "?" where it is secret; and as a formula where it is to be exact and needs one.
    QString valueOf(const std::string& source) const;
    std::optional<Notation> exactValueOf(const std::string& source) const;

    /// One of Carom's own, or else LaTeX, in which a name in braces is a live value too.
    Notation formulaOf(const TextToken& token) const;
    Notation workingOf(const std::string& name) const;

    struct WorkedLine {
        QString sentence;
        Notation maths;
    };
    std::vector<WorkedLine> wholeWorkingOf(const std::string& source) const;

private:
    bool isSecret(const std::string& source) const { return m_keepsSecrets && m_file.isSecret(source); }
    ExpressionPtr parse(std::string_view source) const { return parseFormula(source, syntax()); }
    FormulaSyntax syntax() const;
    std::optional<Notation> liveGroup(std::string_view source) const;

    const OpenFile& m_file;
    const Quantities& m_plain;
    std::optional<Quantities> m_exact;
    bool m_keepsSecrets;
    NumberStyle m_style;
};

} // namespace carom
