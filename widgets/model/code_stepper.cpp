#include "widgets/model/code_stepper.h"

#include "core/files/phrase.h"
#include "core/trace/walk.h"

#include <QRegularExpression>

namespace carom {
namespace {

struct KnownValue {
    QString symbol;
    Value value;
    bool isGiven = false;
};
using KnownValues = std::vector<KnownValue>;

/// "C₁" for C_1. Most letters have no subscript form, and keep the underscore.
QString symbolText(const std::string& name) {
    QString text = qt(name);
    for (char16_t digit = 0; digit < 10; ++digit) text.replace('_' + QString::number(digit), QChar(u'₀' + digit));
    return text;
}

/// Those of the rows that decided, in order.
KnownValues valuesOf(const Derivation& derivation) {
    KnownValues values;
    const auto add = [&](const std::string& name, const Meaning& meaning, const Value& value, bool isGiven) {
        if (!name.empty()) values.push_back({symbolText(meaning.letter ? meaning.letter : name), value, isGiven});
    };
    for (const Entry& entry : walk(derivation.section, [](const Table& table, const std::string&) {
             return Listing::only(table, table.deciding);
         })) {
        if (entry.kind == Entry::Kind::Step) add(entry.step->name, entry.step->meaning, entry.step->value, false);
        if (entry.kind == Entry::Kind::Givens)
            for (const ExpressionPtr& given : entry.section->givens)
                add(given->name, given->meaning, given->value, true);
    }
    return values;
}

bool isSameNumber(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::max({std::abs(a), std::abs(b), 1e-3});
}

/// "near" and 'x' for "nearX", and "1" and 'y' for "y1". No axis for any other name.
auto splitAxis(const std::string& name) {
    static const QRegularExpression axis(R"(^(.*?)[._]?([xyXY])(\d*)$)");
    const QRegularExpressionMatch match = axis.match(qt(name));
    return std::pair(match.captured(1) + match.captured(3), match.captured(2).toLower());
}

const KnownValue* matchOf(const CodeStepper::Entry& entry, const KnownValues& values) {
    const auto found = std::ranges::find_if(values, [&](const KnownValue& known) {
        if (const auto* vector = std::get_if<Vec2>(&known.value))
            return entry.pair && isSameNumber(vector->x, entry.pair->second.x) &&
                   isSameNumber(vector->y, entry.pair->second.y);
        const auto* number = std::get_if<double>(&known.value);
        return number && !entry.pair && entry.numbers.size() == 1 && isSameNumber(*number, entry.numbers[0]);
    });
    return found != values.end() ? &*found : nullptr;
}

} // namespace

void CodeStepper::show(const std::vector<CodeStep>& steps, const Derivation* derivation, bool wrong, Vec2 origin) {
    const KnownValues values = derivation ? valuesOf(*derivation) : KnownValues();
    m_entries.clear();
    m_current = 0;
    m_origin = origin;
    std::map<std::pair<QString, QString>, double> parts;
    std::size_t departure = steps.size();
    bool anyAgrees = false;
    for (const CodeStep& step : steps) {
        Entry& entry = m_entries.emplace_back(Entry{step});
        const auto [stem, axis] = splitAxis(step.name);
        if (step.numbers.size() == 2) entry.pair = {qt(step.name), {step.numbers[0], step.numbers[1]}};
        if (step.numbers.size() == 1 && !axis.isEmpty()) {
            parts[{stem, axis}] = step.numbers[0];
            // An x alone is no quantity: it waits for its y.
            if (!parts.contains({stem, "x"}) || !parts.contains({stem, "y"})) continue;
            entry.pair = {stem.isEmpty() || stem[0].isDigit() ? "(x" + stem + ", y" + stem + ')' : stem,
                          {parts[{stem, "x"}], parts[{stem, "y"}]}};
        }
        const KnownValue* match = matchOf(entry, values);
        if (match) entry.equals = match->symbol;
        if (match && (!match->isGiven || !anyAgrees)) departure = steps.size();
        anyAgrees = anyAgrees || (match && !match->isGiven);
        if (!match && departure == steps.size() && (!step.numbers.empty() || step.name == "return"))
            departure = m_entries.size() - 1;
    }
    if (wrong && departure < steps.size() && anyAgrees) m_entries[departure].departs = true;
    Q_EMIT changed();
}

void CodeStepper::goTo(std::ptrdiff_t step) {
    if (!active()) return;
    m_current = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(step, 0, std::ssize(m_entries) - 1));
    Q_EMIT changed();
}

} // namespace carom
