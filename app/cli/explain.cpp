#include "app/cli/running.h"

#include "core/reports/derivation_report.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

ReportStyle styleOf(const QCommandLineParser& parser) {
    using Format = ReportStyle::Format;
    require(!parser.isSet("json") || !parser.isSet("latex"), Cli::tr("Choose --json or --latex, not both."));
    return {parser.isSet("json")    ? Format::Json
            : parser.isSet("latex") ? (parser.isSet("fragment") ? Format::LatexFragment : Format::Latex)
                                    : Format::Text,
            static_cast<int>(countOf(parser, "digits", NumberStyle::maxDigits)), parser.isSet("all"),
            parser.isSet("short")};
}

Status explainCase(const QCommandLineParser& parser) {
    const QStringList operands = parser.positionalArguments();
    require(operands.size() == (parser.isSet("impact") ? 1 : 3),
            Cli::tr("Name a file, and then two shapes or --impact N."));
    const ReportStyle style = styleOf(parser);
    const Method method = methodOf(parser);
    if (parser.isSet("impact")) {
        const std::size_t number = countOf(parser, "impact", mostImpactNumber);
        const Exercise exercise = load(operands[0]);
        const Impact impact = findImpact(exercise, number);
        print(
            report(explain(impact),
                   Cli::tr("Impact %1: %2").arg(QString::number(number), Wording::impactParties(exercise, impact)),
                   style));
        return Status::Done;
    }
    const Exercise exercise = load(operands[0]);
    const NamedShape& a = exercise.shapes[shapeNamed(exercise, operands[1])];
    const NamedShape& b = exercise.shapes[shapeNamed(exercise, operands[2])];
    if (parser.isSet("dot")) {
        requireLines(a, b);
        print(report(explainDotProduct(std::get<Segment>(a.shape), std::get<Segment>(b.shape)),
                     Cli::tr("The dot product of %1 and %2").arg(operands[1], operands[2]), style));
        return Status::Done;
    }
    requireApplies(method, a, b);
    const QString title =
        Cli::tr("%1: %2 and %3 (%4)")
            .arg(Wording::pairTitle(a.shape, b.shape), operands[1], operands[2], Wording::methodName(method));
    print(report(explain(a.shape, b.shape, method).derivation, title, style));
    return Status::Done;
}

} // namespace

Command explainCommand() {
    return {"explain",
            "FILE (A B | --impact N)",
            Cli::tr("Prints the derivation of a pair’s test, or of an impact."),
            {methodOption(),
             {"impact", Cli::tr("Explain the run’s Nth impact, from 1."), "N"},
             {"dot", Cli::tr("Explain two segments’ dot product.")},
             {"all", Cli::tr("Open every row of every loop, not only the deciding one.")},
             {"short", Cli::tr("Leave out the steps that decided nothing.")},
             {"digits", Cli::tr("Significant digits in formulas (4)."), "N", "4"},
             {"latex", Cli::tr("Write a LaTeX document.")},
             {"fragment", Cli::tr("With --latex, leave out the preamble.")},
             jsonOption()},
            explainCase};
}

} // namespace carom
