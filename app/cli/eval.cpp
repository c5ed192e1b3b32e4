#include "app/cli/command.h"
#include "core/definitions/rewriting.h"
#include "core/files/json_text.h"
#include "core/lesson/quantities.h"
#include "core/reports/latex_text.h"
#include "core/reports/row_report.h"
#include "core/trace/exact/exact.h"
#include "core/trace/markup.h"

namespace carom {
namespace {

/// Down to the row in which the trouble starts.
QString causeOf(const RowResult& result, const Workings& workings) {
    const auto used = std::ranges::find_if(
        result.uses, [&](std::size_t row) { return row == workings.find(result.problem->subject); });
    const bool passedOn = result.problem->undefined && used != result.uses.end() && workings[*used].problem;
    return RowReport::problem(*result.problem) + (passedOn ? ' ' + causeOf(workings[*used], workings) : QString());
}

/// A fraction is nearer to the truth than the arithmetic that it was found beside.
Output valueJson(const Expression& term) {
    return std::visit([](auto value) { return json::text(value); }, rationalValue(term.exact).value_or(term.value));
}

Output resultJson(const QString& formula, const RowResult& result, ReportStyle style) {
    const Worked& value = *result.value;
    json::Object object;
    object.add("formula", formula.toStdString());
    if (value.isLine())
        object.addJson("value", json::Object()
                                    .addJson("point", valueJson(*value.term))
                                    .addJson("direction", valueJson(*value.direction))
                                    .oneLine());
    else
        object.addJson("value", valueJson(*value.term));
    style.exact = true;
    return object.addJson("exact", exactJson(value.isLine() ? nullptr : value.term->exact))
        .addJson("steps", stepsJson(result.working, style))
        .manyLines();
}

Status evaluateFormulas(const QCommandLineParser& parser) {
    const QStringList operands = parser.positionalArguments();
    require(operands.size() >= 2, Cli::tr("Name a file, and then at least one formula."));
    ReportStyle style = reportStyleOf(parser);
    const Exercise exercise = load(operands[0]);
    style.nameOfBody = [&](std::size_t body) { return qt(exercise.shapes[body].id); };
    const NamedSteps derivation = stepsOfView(exercise);
    const Workings workings(exercise, {.derivation = &derivation, .exact = true});

    const bool whole = style.format == ReportStyle::Format::Latex;
    if (whole) style.format = ReportStyle::Format::LatexFragment;
    std::vector<std::string> written;
    for (const QString& formula : operands.mid(1)) {
        // A row's name stands for its own working.
        const auto row =
            std::ranges::find(exercise.definitions, formula.trimmed().toStdString(), &Definition::name);
        const bool named = row != exercise.definitions.end() && !row->name.empty();
        const RowResult result = named ? workings[static_cast<std::size_t>(row - exercise.definitions.begin())]
                                       : workings.workOut({{}, formula.toStdString()});
        if (!result.value)
            throw Failure(Status::BadInput, Cli::tr("%1: %2").arg(formula.left(80), causeOf(result, workings)));
        written.push_back(style.format == ReportStyle::Format::Json
                              ? resultJson(formula, result, style)
                              : report(RowReport::derivation(result), named ? qt(textOf(*row)) : formula, style));
    }
    std::string all;
    for (const std::string& part : written) all += part;
    print(style.format == ReportStyle::Format::Json ? json::list(written) + '\n'
          : whole                                   ? latexDocument(all)
                                                    : all);
    return Status::Done;
}

} // namespace

Command evalCommand() {
    return {"eval", "FILE FORMULA...", Cli::tr("Works formulas out over a file’s shapes and definitions."),
            reportOptions(), evaluateFormulas};
}

} // namespace carom
