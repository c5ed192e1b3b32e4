#include "core/reports/audit_report.h"

#include "core/files/csv_text.h"
#include "core/files/exercise_file.h"
#include "core/files/json_text.h"
#include "core/reports/wording.h"
#include "core/sandbox/runner_protocol.h"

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
    return arguments;
}

Truth truthOf(Signature signature, const Case& numbers) {
    const auto [a, b] = shapesOf(signature, numbers);
    return truthOf(a, b);
}

std::string_view keyOf(const Finding& finding) {
    constexpr std::array troubles{"loading",     "no-function", "exception", "recursion",
                                  "not-boolean", "timeout",     "memory",    "crash"};
    return finding.trouble ? troubles.at(static_cast<std::size_t>(finding.trouble->kind))
                           : keyOf(finding.situation);
}

} // namespace

QString AuditReport::trouble(const Trouble& trouble) {
    const QString detail = qt(trouble.detail);
    const std::array texts{
        detail == "SyntaxError: Expected token `('"
            ? tr("%1. If this is a class field, set it in the constructor instead.").arg(detail)
            : detail,
        detail.isEmpty() ? tr("Choose the function to test.")
                         : tr("The code has no function named %1.").arg(quoted(detail)),
        tr("It throws %1").arg(detail),
        tr("It calls itself without end, until the stack overflows."),
        detail == "undefined" ? tr("It returns undefined, not true or false. Is a “return” missing?")
                              : tr("It returns %1, not true or false.").arg(detail),
        tr("It gave no answer in %1 seconds, and was stopped. Is there an endless loop?")
            .arg(runner::timeLimit.count()),
        tr("It took more than %1 MB of memory, and was stopped.").arg(runner::memoryLimit >> 20),
        detail.isEmpty() ? tr("It brought down the JavaScript engine, most likely by running out of memory.")
                         : tr("The JavaScript engine could not be started: %1").arg(detail)};
    const QString& text = texts.at(static_cast<std::size_t>(trouble.kind));
    return trouble.line > 0 ? tr("Line %1: %2").arg(QString::number(trouble.line), text) : text;
}

QString AuditReport::summary(const Audit& audit) {
    QString text = audit.wrong == 0 ? tr("No wrong answer in %L1 cases.").arg(audit.cases)
                                    : tr("Wrong in %L1 of %L2 cases.").arg(audit.wrong).arg(audit.cases);
    if (audit.borderlineDiffering > 0)
        text += ' ' + tr("It differs from Carom in %L1 that are too close to call, which is no fault.")
                          .arg(audit.borderlineDiffering);
    return text;
}

QString AuditReport::finding(const Finding& finding) {
    if (finding.trouble) return trouble(*finding.trouble);
    const std::array patterns{QString("%1."), tr("%1, and only for one order of the vertices."),
                              tr("%1, and only among tiny shapes."),
                              tr("%1, and only where the numbers have fractions."),
                              tr("%1, every time that the edge is slanted, which is more than rounding explains.")};
    QString text =
        patterns.at(static_cast<std::size_t>(finding.pattern)).arg(Wording::sentence(faultIn(finding.situation)));
    if (finding.situation == Situation::Touching && finding.pattern == Finding::Pattern::None)
        text +=
            ' ' + tr("Touching is a hit. If the function rounds, as it does with angles, allow a small epsilon.");
    return text;
}

QString AuditReport::call(const Code& code, const Case& numbers) {
    const QString list = qt(json::inlineList(argumentsOf(code.signature, numbers))).remove('"');
    return qt(code.function) + '(' + list.mid(1).chopped(1) + ')';
}

QString AuditReport::example(const Code& code, const Case& numbers) {
    return tr("%1 should be %2").arg(call(code, numbers), truthOf(code.signature, numbers).hit ? "true" : "false");
}

Exercise AuditReport::exercise(const Code& code, const Case& numbers) {
    const auto [a, b] = shapesOf(code.signature, numbers);
    return {.settings = {{}, example(code, numbers).toStdString(), YAxis::Down},
            .shapes = {{"a", a}, {"b", b}},
            .view = {.pair = {{"a", "b"}}}};
}

QByteArray AuditReport::json(const Code& code, const Audit& audit) {
    const auto exerciseJson = [&](const Finding& found) {
        return serialise(exercise(code, found.example)).trimmed().toStdString();
    };
    std::vector<std::string> kinds;
    for (const Finding& found : audit.findings) {
        json::Object kind;
        kind.add("kind", keyOf(found)).add("text", finding(found).toStdString()).add("count", found.count);
        kind.addJson("arguments", json::inlineList(argumentsOf(code.signature, found.example)));
        kind.add("hit", truthOf(code.signature, found.example).hit).addJson("counterexample", exerciseJson(found));
        kinds.push_back(kind.manyLines());
    }
    json::Object object;
    object.add("cases", audit.cases).add("wrong", audit.wrong);
    object.add("borderline", audit.borderline).add("borderlineDiffering", audit.borderlineDiffering);
    object.addJson("counterexample", audit.findings.empty() ? "null" : exerciseJson(audit.findings.front()));
    return QByteArray::fromStdString(object.addJson("kinds", json::list(kinds)).manyLines() + '\n');
}

QByteArray AuditReport::casesJson(Signature signature, CaseOptions options) {
    std::vector<std::string> names;
    std::vector<std::string> cases;
    for (const std::string& name : parameterNames(signature)) names.push_back(json::text(name));
    for (const Case& numbers : makeCases(signature, options)) {
        const Truth truth = truthOf(signature, numbers);
        json::Object object;
        object.addJson("arguments", json::inlineList(argumentsOf(signature, numbers)));
        cases.push_back(object.add("hit", truth.hit).add("borderline", truth.borderline).oneLine());
    }
    json::Object file;
    file.add("as", keyOf(signature))
        .addJson("parameters", json::inlineList(names))
        .addJson("cases", json::list(cases));
    return QByteArray::fromStdString(file.manyLines() + '\n');
}

QByteArray AuditReport::casesCsv(Signature signature, CaseOptions options) {
    std::vector<std::string> cells = parameterNames(signature);
    cells.insert(cells.end(), {"hit", "borderline"});
    std::string table = csv::row(cells);
    for (const Case& numbers : makeCases(signature, options)) {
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
