#include "core/reports/row_report.h"

#include "core/definitions/rewriting.h"
#include "core/definitions/tokens.h"
#include "core/formula/names.h"
#include "core/reports/wording.h"
#include "core/trace/markup.h"

namespace carom {
namespace {

using NotationKind = Notation::Kind;

/// Pairs side by side, which take one line where a column takes two.
Notation onOneLine(Notation notation, char decimalPoint) {
    for (Notation& part : notation.parts) part = onOneLine(std::move(part), decimalPoint);
    if (notation.kind != NotationKind::Column) return notation;
    const Notation comma{NotationKind::Separator, decimalPoint == ',' ? ";" : ","};
    return {NotationKind::Brackets,
            {},
            {{NotationKind::Row, {}, {notation.parts[0], comma, notation.parts[1]}}},
            notation.quantity};
}

/// With the sign that goes before it.
Notation signedValue(const Definition& row, const RowResult& result, NumberStyle style) {
    const Worked& value = *result.value;
    const auto isExact = [&](const Expression& part) { return equalsSignFor(part, style).text == "="; };
    const auto after = [&](const Expression& a, const Expression& b, std::vector<Notation> parts) {
        parts.insert(parts.begin(), equalsSignFor(isExact(a) ? b : a, style));
        return onOneLine({NotationKind::Row, {}, std::move(parts)}, style.decimalPoint);
    };
    if (value.isLine())
        return after(*value.term, *value.direction,
                     {writeValue(*value.term, style),
                      {NotationKind::Operator, "+"},
                      symbolFor("t", false),
                      {NotationKind::Operator, ""},
                      writeValue(*value.direction, style)});
    if (!row.polar || result.working.steps.empty() || result.working.steps.back().name != "angle" ||
        result.working.plan.size() < 2)
        return after(*value.term, *value.term, {writeValue(*value.term, style)});

    const auto part = [&](std::size_t fromEnd) {
        Expression found = resultOf(result.working.steps[result.working.steps.size() - fromEnd], style);
        std::tie(found.name, found.meaning) = std::tie(value.term->name, result.meaning);
        return found;
    };
    return after(part(2), part(1),
                 {writeValue(part(2), style),
                  {NotationKind::Relation, "∠"},
                  writeValue(part(1), style),
                  {NotationKind::Sign, "°"}});
}

} // namespace

QString RowReport::problem(const RowProblem& problem) {
    const QString cause = Wording::sentence(problem.text, problem.subject);
    return problem.suggestion.empty() ? cause : tr("%1 Did you mean %2?").arg(cause, qt(problem.suggestion));
}

QStringList RowReport::mistakes(const Exercise& scene, const NamedSteps* derivation) {
    constexpr qsizetype mostListed = 20;
    QStringList found;
    const Workings workings(scene, {derivation});
    for (std::size_t i = 0; i < workings.size() && found.size() < mostListed; ++i)
        if (const auto& own = workings[i].problem; own && !own->undefined)
            found << tr("the row “%1”: %2").arg(qt(textOf(scene.definitions[i])).left(60), problem(*own));
    return found;
}

Notation RowReport::formula(const Definition& row, const Workings& workings, const RowResult& result) {
    std::map<std::string, Expression> inputs;
    for (const ExpressionPtr& given : result.working.givens) inputs[given->name] = *given;
    // A line is not among its user's inputs, and a row with a problem has none.
    const auto inputOf = [&](const std::string& name) {
        const auto other = workings.find(name);
        if (!other || workings[*other].sets) return inputs[name];
        const RowResult& used = workings[*other];
        const bool isPair = used.value && used.value->isPair() && !vectorOfComponent(name);
        return Expression{.value = isPair ? Value(Vec2{}) : Value(0.0), .meaning = used.meaning};
    };
    try {
        Notation typed = onOneLine(
            writeSymbols(*parseFormula(
                row.formula,
                {.isVector =
                     [&](const std::string& name) { return std::holds_alternative<Vec2>(inputOf(name).value); },
                 .meaningOf = [&](const std::string& name) { return inputOf(name).meaning; }})),
            '.');
        if (row.name.empty()) return typed;
        const bool isVector = result.value && result.value->kind == Worked::Kind::Vector;
        return {
            NotationKind::Row,
            {},
            {symbolFor(canonicalName(row.name), isVector, result.meaning), {NotationKind::Relation, "="}, typed}};
    } catch (const SyntaxError&) {
        return {};
    }
}

Notation RowReport::value(const Definition& row, const RowResult& result, NumberStyle style) {
    if (!result.value || result.value->kind == Worked::Kind::Truth) return {};
    Notation shown = signedValue(row, result, style);
    if (!result.working.givens.empty() || shown.parts.size() > 2) return shown;
    const std::string typed = toPlainText(onOneLine(writeSymbols(*parseFormula(row.formula)), '.'));
    const auto readsAs = [&](NumberStyle other) {
        return typed == toPlainText(signedValue(row, result, other).parts[1]);
    };
    return readsAs({style.digits, '.', style.exact}) || (!style.exact && readsAs({12})) ? Notation() : shown;
}

Derivation RowReport::derivation(const RowResult& result) {
    Derivation derivation{result.working};
    if (result.value->kind == Worked::Kind::Truth)
        derivation.verdict =
            asTruth(result.value->value()) ? Text::tr("It holds here.") : Text::tr("It does not hold here.");
    return derivation;
}

QString RowReport::note(const Definition& row, const Workings& workings, NumberStyle style,
                        const std::function<bool(const RowResult&)>& isSecret) {
    QString text;
    std::size_t done = 0;
    for (const TextToken& token : tokensIn(row.note)) {
        if (token.kind != TextToken::Kind::LiveValue) continue;
        const auto start = static_cast<std::size_t>(token.whole.data() - row.note.data());
        text += qt(std::string_view(row.note).substr(done, start - done));
        done = start + token.whole.size();
        const RowResult result = workings.workOut({{}, std::string(token.source)});
        if (isSecret(result) || !result.value) {
            text += result.value || result.problem->undefined ? "?" : qt(token.whole);
            continue;
        }
        Notation shown = signedValue({}, result, style);
        if (shown.parts[0].text == "≈") text += u'≈';
        shown.parts.erase(shown.parts.begin());
        text += qt(toPlainText(shown)).replace('-', u'−').replace(" / ", "/");
    }
    return text + qt(std::string_view(row.note).substr(done));
}

} // namespace carom
