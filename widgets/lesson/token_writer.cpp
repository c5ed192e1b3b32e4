#include "widgets/lesson/token_writer.h"

#include "core/formula/latex_reader.h"
#include "core/lesson/solution.h"
#include "core/reports/wording.h"
#include "core/trace/exact/exact.h"

namespace carom {

TokenWriter::TokenWriter(const OpenFile& file, const MarkupSetting& setting)
    : m_file(file), m_plain(setting.quantities ? *setting.quantities : file.quantities()),
      m_keepsSecrets(!setting.quantities), m_style(localStyle(file.workbench().options().digits)) {
    m_style.exact = setting.exact;
    if (setting.exact) m_exact.emplace(m_plain.exactly());
}

FormulaSyntax TokenWriter::syntax() const {
    return {.isVector = std::bind_front(&Quantities::isVector, &m_plain),
            .meaningOf = std::bind_front(&Quantities::meaningOf, &m_plain)};
}

QString TokenWriter::valueOf(const std::string& source) const {
    return isSecret(source) ? "?" : valueText(m_plain.evaluateToShow(source), m_style.digits);
}

std::optional<Notation> TokenWriter::exactValueOf(const std::string& source) const {
    std::vector<Notation> parts =
        m_exact && !isSecret(source) ? writeExactly(m_exact->exactFormOf(source)) : std::vector<Notation>();
    if (parts.empty()) return std::nullopt;
    return parts.size() == 1 ? parts.front() : Notation{Notation::Kind::Column, {}, std::move(parts)};
}

std::optional<Notation> TokenWriter::liveGroup(std::string_view source) const try {
    const std::string formula(source);
    if (namesIn(*parse(source)).empty()) return std::nullopt;
    if (isSecret(formula)) return Notation{Notation::Kind::Word, "?"};
    return exactValueOf(formula).value_or(
        writeValue(m_plain.evaluateToShow(formula), formula, m_style, m_plain.meaningOf(formula).role));
} catch (const FormulaError&) {
    return std::nullopt;
}

Notation TokenWriter::formulaOf(const TextToken& token) const {
    try {
        if (!isLatex(token.source)) return writeSymbols(*parse(token.source));
    } catch (const FormulaError&) {
        // In "$5 and $6", the signs are dollars.
        const bool mayBeMoney = token.whole.size() == token.source.size() + 2 &&
                                (token.source.starts_with(' ') || token.source.ends_with(' ') ||
                                 QStringView(u"-–/,(").contains(qt(token.source).back()));
        if (mayBeMoney) throw;
    }
    return readLatex(token.source, syntax(), std::bind_front(&TokenWriter::liveGroup, this));
}

Notation TokenWriter::workingOf(const std::string& name) const {
    const ExpressionPtr formula = parse(name);
    const std::optional<Step> step = quantities().workingOf(formula->name);
    if (!step) throw FormulaError(Text(), formula->name);
    if (!isSecret(name)) return writeStep(*step, m_style);
    const Notation equals{Notation::Kind::Relation, "="};
    return {.parts = {
                writeSymbols(*formula), equals, writeSymbols(*step->formula), equals, {Notation::Kind::Word, "?"}}};
}

std::vector<TokenWriter::WorkedLine> TokenWriter::wholeWorkingOf(const std::string& source) const {
    if (isSecret(source)) return {{{}, {Notation::Kind::Word, "?"}}};
    std::vector<WorkedLine> lines;
    for (const Step& step : workingTowards(source, m_file.page(), quantities())) {
        Notation maths = writeStep(step, m_style);
        if (const auto* truth = std::get_if<bool>(&step.value))
            maths = {.parts = {maths,
                               {Notation::Kind::Separator, "⇒"},
                               {Notation::Kind::Word, valueText(*truth).toStdString()}}};
        lines.push_back({step.text.empty() ? QString() : Wording::sentence(step.text), std::move(maths)});
    }
    return lines;
}

} // namespace carom
