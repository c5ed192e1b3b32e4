#include "core/reports/audit_report.h"

#include "core/files/csv_text.h"
#include "core/files/exercise_file.h"
#include "core/files/json_text.h"
#include "core/reports/wording.h"
#include "core/sandbox/language.h"
#include "core/sandbox/limits.h"

#include "core/definitions/rewriting.h"
#include <QRegularExpression>

namespace carom {
namespace {

/// One for each parameter, as JSON, which is JavaScript too.
std::vector<std::string> argumentsOf(Signature signature, const Case& numbers) {
    std::vector<std::string> arguments;
    for (std::size_t i = 0; i < signature.size(); ++i) {
        if (signature[i] != Argument::Polygon) {
            for (const double number : numbers[i]) arguments.push_back(json::text(number + 0.0));
            continue;
        }
        std::vector<std::string> vertices;
        for (std::size_t j = 0; j < numbers[i].size(); j += 2)
            vertices.push_back(json::Object().add("x", numbers[i][j]).add("y", numbers[i][j + 1]).oneLine());
        arguments.push_back(json::inlineList(vertices));
    }
    for (const double number : numbers[2]) arguments.push_back(json::text(number + 0.0));
    return arguments;
}

Truth truthOf(Signature signature, const Case& numbers) {
    const auto [a, b] = shapesOf(signature, numbers);
    return truthOf(a, b);
}

QString keyOf(Returns returns, const Finding& finding) {
    if (finding.trouble) return QString::fromUtf8(troubleKeys.at(static_cast<std::size_t>(finding.trouble->kind)));
    static const QRegularExpression verdict("^(missed|false)-");
    const QString key = QString::fromUtf8(keyOf(finding.situation));
    return returns == Returns::Hit ? key : "wrong-" + QString(key).remove(verdict);
}

/// "{x: 1, y: 2, r: 3}".
QString objectText(Argument argument, const Numbers& numbers) {
    const std::array<QStringList, 6> names{{{"x", "y"},
                                            {"x1", "y1", "x2", "y2"},
                                            {"x", "y", "r"},
                                            {"x", "y", "w", "h"},
                                            {"x1", "y1", "x2", "y2", "x3", "y3"},
                                            {}}};
    if (argument == Argument::Polygon)
        return qt(argumentsOf({argument, Argument::Point}, {numbers})[0]).remove('"');
    QStringList parts = names.at(static_cast<std::size_t>(argument));
    for (qsizetype i = 0; i < parts.size(); ++i)
        parts[i] += ": " + qt(json::text(numbers.at(static_cast<std::size_t>(i)) + 0.0));
    return '{' + parts.join(", ") + '}';
}

/// The call with its values in place of a and b. Empty where it asks for a part that is not among the usual ones.
QString withValues(const Code& code, const Case& numbers) {
    const auto number = [](double value) { return qt(json::text(value + 0.0)); };
    const auto pointAt = [&](const Numbers& list, std::size_t i) {
        return "{x: " + number(list[i]) + ", y: " + number(list[i + 1]) + '}';
    };
    QHash<QString, QString> values;
    if (!numbers[2].empty())
        values = {{"asPoint(dx, dy)", pointAt(numbers[2], 0)},
                  {"dx", number(numbers[2][0])},
                  {"dy", number(numbers[2][1])}};
    for (const auto& [name, which] : {std::pair(QString("a"), std::size_t{0}), {"b", 1}}) {
        const Numbers& own = numbers.at(which);
        const Argument kind = code.signature.at(which);
        if (kind == Argument::Point)
            values.insert({{name, pointAt(own, 0)}, {name + ".x", number(own[0])}, {name + ".y", number(own[1])}});
        if (kind == Argument::Segment)
            values.insert({{name + ".start", pointAt(own, 0)}, {name + ".end", pointAt(own, 2)}});
        if (kind == Argument::Circle)
            values.insert({{name + ".center", pointAt(own, 0)}, {name + ".r", number(own[2])}});
    }
    const QString start = qt(code.function) + '(';
    if (!qt(code.call).startsWith(start) || !code.call.ends_with(')')) return {};
    static const QRegularExpression between(R"(, (?!dy\)))");
    QStringList arguments = qt(code.call).mid(start.size()).chopped(1).split(between);
    for (QString& argument : arguments) argument = values.value(argument);
    return arguments.contains(QString()) ? QString() : start + arguments.join(", ") + ')';
}

QString answerJson(const Answer& answer) {
    return qt(std::visit(Overloaded{[](const auto& value) { return json::text(value); },
                                    [](Never) { return std::string("null"); },
                                    [](const Trouble&) { return std::string("null"); }},
                         answer));
}

} // namespace

QString AuditReport::trouble(const Trouble& trouble) {
    const QString detail = qt(trouble.detail);
    const std::array types{tr("true or false"), tr("a number"),         tr("a point"),
                           tr("a vector"),      tr("a number or null"), tr("a vector")};
    const QString& wanted = types.at(static_cast<std::size_t>(trouble.wanted));
    const std::array texts{
        detail,
        detail.isEmpty() ? tr("Choose the function to test.")
                         : tr("The code has no function named %1.").arg(quoted(detail)),
        tr("It throws %1").arg(detail),
        tr("It calls itself without end, until the stack overflows."),
        detail == "undefined" ? tr("It returns undefined, not %1. Is a “return” missing?").arg(wanted)
                              : tr("It returns %1, not %2.").arg(detail, wanted),
        tr("It gave no answer in %1 seconds, and was stopped. Is there an endless loop?")
            .arg(runner::timeLimit.count()),
        tr("It took more than %1 MB of memory, and was stopped.").arg(runner::memoryLimit >> 20),
        detail.isEmpty() ? tr("It brought down the engine that ran it, most likely by running out of memory.")
                         : tr("The engine that runs it could not be started: %1").arg(detail),
        trouble.detail == pythonName
            ? tr("This looks like Python. To audit a function, give it in a file whose name ends in .py. To judge "
                 "a game, have it print the ball’s x and y in each frame, and give Carom that log.")
            : tr("This looks like %1, and Carom runs JavaScript and Python. To judge a game, have it print the "
                 "ball’s x and y in each frame, and give Carom that log. To test a function, export the cases and "
                 "run them in %1, or rewrite it in JavaScript.")
                  .arg(detail)};
    const QString& text = texts.at(static_cast<std::size_t>(trouble.kind));
    return trouble.line > 0 ? tr("Line %1: %2").arg(QString::number(trouble.line), text) : text;
}

QString AuditReport::calling(const Code& code, const Calling& calling) {
    const auto listed = [](const std::vector<std::string>& names) {
        QStringList list;
        for (const std::string& name : names) list << qt(name);
        return list.join(", ");
    };
    QString text = calling.read.empty()
                       ? tr("Called as %1.").arg(qt(calling.call))
                       : tr("Called as %1, of which it reads %2.").arg(qt(calling.call), listed(calling.read));
    if (!calling.unknown.empty())
        text += ' ' + tr("It also reads %1, which Carom’s shapes do not have. Write out the call to supply that.")
                          .arg(listed(calling.unknown));
    if (calling.mismatch)
        text +=
            ' ' + tr("Arguments that %1 takes: %2. It is given %3. Check the two shapes, or write out the call.")
                      .arg(qt(code.function), QString::number(calling.mismatch->first),
                           QString::number(calling.mismatch->second));
    return text;
}

QString AuditReport::offer(const Offer& offer) {
    const std::array conventions{tr("a circle is given by its diameter"),
                                 tr("a rectangle is given by its centre and its size"),
                                 tr("a rectangle is given by its centre and half its size"),
                                 tr("a rectangle is given by two corners"),
                                 tr("the shapes come in the other order"),
                                 tr("an overlap has a negative distance"),
                                 tr("the result is the square of the distance")};
    QStringList conditions;
    for (const Convention convention : offer.form.conventions)
        conditions << conventions.at(static_cast<std::size_t>(convention));
    if (offer.eitherTouch) conditions << tr("exact touching need not count as a hit");
    return tr("It is right in every case if %1.").arg(conditions.join(tr(" and ")));
}

QString AuditReport::answer(const Answer& answer) {
    const auto number = [](double value) { return QString::number(value + 0.0, 'g', 7); };
    if (const auto* vector = std::get_if<Vec2>(&answer)) {
        const auto part = [&](double value) {
            return number(std::abs(value) < 1e-12 * magnitude(*vector) ? 0 : value);
        };
        return '(' + part(vector->x) + ", " + part(vector->y) + ')';
    }
    return std::holds_alternative<double>(answer) ? number(std::get<double>(answer)) : answerJson(answer);
}

QString AuditReport::summary(const Audit& audit) {
    QString text = audit.wrong == 0 ? tr("No wrong answer in %L1 cases.").arg(audit.cases)
                                    : tr("Wrong in %L1 of %L2 cases.").arg(audit.wrong).arg(audit.cases);
    if (audit.borderlineDiffering > 0)
        text += ' ' + tr("It differs from Carom in %L1 that are too close to call, which is no fault.")
                          .arg(audit.borderlineDiffering);
    return text;
}

QString AuditReport::finding(const Code& code, const Finding& finding) {
    if (finding.trouble) return trouble(*finding.trouble);
    if (!code.equals.empty())
        return tr("It gives %1, where %2.").arg(answer(finding.answer), example(code, finding.example));
    const std::array patterns{QString("%1."), tr("%1, and only for one order of the vertices."),
                              tr("%1, and only among tiny shapes."),
                              tr("%1, and only where the numbers have fractions."),
                              tr("%1, every time that the edge is slanted, which is more than rounding explains.")};
    QString text =
        patterns.at(static_cast<std::size_t>(finding.pattern))
            .arg(Wording::sentence((code.returns == Returns::Hit ? faultIn : whereIs)(finding.situation)));
    if (code.returns == Returns::Hit && finding.situation == Situation::Touching &&
        finding.pattern == Finding::Pattern::None)
        text += ' ' + tr("Touching is a hit, so compare with <= and not <. If the function rounds, as it does with "
                         "angles, allow a small epsilon.");
    return text;
}

QString AuditReport::call(const Code& code, const Case& numbers) {
    if (code.call.empty() || code.call == callFormsOf(code.function, code.purpose()).front().text) {
        const QString list = qt(json::inlineList(argumentsOf(code.signature, numbers))).remove('"');
        return qt(code.function) + '(' + list.mid(1).chopped(1) + ')';
    }
    if (QString filled = withValues(code, numbers); !filled.isEmpty()) return filled;
    QString values =
        "a = " + objectText(code.signature[0], numbers[0]) + ", b = " + objectText(code.signature[1], numbers[1]);
    if (!numbers[2].empty())
        values += qt(", dx = " + json::text(numbers[2][0]) + ", dy = " + json::text(numbers[2][1]));
    return tr("%1 with %2").arg(qt(code.call), values);
}

QString AuditReport::example(const Code& code, const Case& numbers) {
    return tr("%1 should be %2").arg(call(code, numbers), answer(expectationOf(code.purpose(), numbers).answer));
}

Exercise AuditReport::exercise(const Code& code, const Case& numbers) {
    const auto [a, b] = shapesOf(code.signature, numbers);
    Exercise exercise{.settings = {{}, example(code, numbers).toStdString(), YAxis::Down},
                      .shapes = {{"a", a}, {"b", b}},
                      .view = {.pair = {{"a", "b"}}}};
    if (!numbers[2].empty()) exercise.definitions = rowsForMove(moveOf(numbers), "b", std::string(moveRow));
    return exercise;
}

std::string AuditReport::nameOfMove(const Definitions& rows) {
    if (const auto travel = std::ranges::find(rows, travelRow, &Definition::name); travel != rows.end())
        for (const Definition& row : rows)
            if (!row.name.empty() && travel->formula.ends_with(", " + row.name + ')')) return row.name;
    return std::string(moveRow);
}

Definitions AuditReport::rowsForMove(Vec2 move, const std::string& shape, const std::string& name) {
    return {{.name = name, .formula = formulaFor(move), .tail = "middle(" + shape + ')'},
            {.name = std::string(travelRow), .formula = "cast(" + shape + ", " + name + ')'}};
}

QByteArray AuditReport::json(const Code& code, const CodeAudit& audit) {
    const auto exerciseJson = [&](const Finding& found) {
        return serialise(exercise(code, found.example)).trimmed().toStdString();
    };
    std::vector<std::string> kinds;
    for (const Finding& found : audit.findings) {
        json::Object kind;
        kind.add("kind", keyOf(code.returns, found).toStdString())
            .add("text", finding(code, found).toStdString())
            .add("count", found.count);
        kind.addJson("arguments", json::inlineList(argumentsOf(code.signature, found.example)));
        kind.addJson(returnsKeys.at(static_cast<std::size_t>(code.returns)),
                     answerJson(expectationOf(code.purpose(), found.example).answer).toStdString());
        kinds.push_back(kind.addJson("counterexample", exerciseJson(found)).manyLines());
    }
    json::Object object;
    object.add("cases", audit.cases).add("wrong", audit.wrong);
    object.add("borderline", audit.borderline).add("borderlineDiffering", audit.borderlineDiffering);
    object.add("call", audit.calling.call).add("calling", calling(code, audit.calling).toStdString());
    if (audit.offer) {
        json::Object convention;
        convention.add("text", offer(*audit.offer).toStdString()).add("call", audit.offer->form.text);
        object.addJson("convention",
                       convention.add("touching", audit.offer->eitherTouch ? "either" : "hit").manyLines());
    }
    object.addJson("counterexample", audit.findings.empty() ? "null" : exerciseJson(audit.findings.front()));
    return QByteArray::fromStdString(object.addJson("kinds", json::list(kinds)).manyLines() + '\n');
}

QByteArray AuditReport::casesJson(Signature signature, CaseOptions options) {
    std::vector<std::string> cases;
    for (const Case& numbers : makeCases({signature}, options)) {
        const Truth truth = truthOf(signature, numbers);
        json::Object object;
        object.addJson("arguments", json::inlineList(argumentsOf(signature, numbers)));
        cases.push_back(object.add("hit", truth.hit).add("borderline", truth.borderline).oneLine());
    }
    json::Object file;
    file.add("as", keyOf(signature))
        .add("parameters", parameterNames(signature))
        .addJson("cases", json::list(cases));
    return QByteArray::fromStdString(file.manyLines() + '\n');
}

QByteArray AuditReport::casesCsv(Signature signature, CaseOptions options) {
    std::vector<std::string> cells = parameterNames(signature);
    cells.insert(cells.end(), {"hit", "borderline"});
    std::string table = csv::row(cells);
    for (const Case& numbers : makeCases({signature}, options)) {
        const Truth truth = truthOf(signature, numbers);
        cells = argumentsOf(signature, numbers);
        for (std::string& cell : cells)
            if (cell.starts_with('[')) cell = csv::cell(cell);
        cells.insert(cells.end(), {json::text(truth.hit), json::text(truth.borderline)});
        table += csv::row(cells);
    }
    return QByteArray::fromStdString(table);
}

} // namespace carom
