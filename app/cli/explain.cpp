#include "app/cli/running.h"

#include "core/definitions/workings.h"
#include "core/reports/derivation_report.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

Status explainCase(const QCommandLineParser& parser) {
    const QStringList operands = parser.positionalArguments();
    require(operands.size() == (parser.isSet("impact") ? 1 : 3),
            Cli::tr("Name a file, and then two shapes or --impact N."));
    ReportStyle style = reportStyleOf(parser);
    style.allRows = parser.isSet("all");
    style.shortForm = parser.isSet("short");
    const auto write = [&](const Derivation& derivation, const Exercise& exercise,
                           std::array<std::size_t, 2> shapes, const QString& title) {
        print(report(style.exact ? withExactForms(derivation, exercise, shapes) : derivation, title, style));
        return Status::Done;
    };
    const Method method = methodOf(parser);
    if (parser.isSet("impact")) {
        const std::size_t number = countOf(parser, "impact", mostImpactNumber);
        const Exercise exercise = load(operands[0]);
        const Impact impact = findImpact(exercise, number);
        return write(
            explain(impact), exercise, {impact.ball, impact.other},
            Cli::tr("Impact %1: %2").arg(QString::number(number), Wording::impactParties(exercise, impact)));
    }
    const Exercise exercise = load(operands[0]);
    const std::array pair{shapeNamed(exercise, operands[1]), shapeNamed(exercise, operands[2])};
    const NamedShape& a = exercise.shapes[pair[0]];
    const NamedShape& b = exercise.shapes[pair[1]];
    if (parser.isSet("dot")) {
        requireLines(a, b);
        return write(explainDotProduct(std::get<Segment>(a.shape), std::get<Segment>(b.shape)), exercise, pair,
                     Cli::tr("The dot product of %1 and %2").arg(operands[1], operands[2]));
    }
    requireApplies(method, a, b);
    const QString title =
        Cli::tr("%1: %2 and %3 (%4)")
            .arg(Wording::pairTitle(a.shape, b.shape), operands[1], operands[2], Wording::methodName(method));
    return write(explain(a.shape, b.shape, method).derivation, exercise, pair, title);
}

} // namespace

Command explainCommand() {
    return {"explain", "FILE (A B | --impact N)",
            Cli::tr("Prints the derivation of a pair’s test, or of an impact."),
            QList<QCommandLineOption>{methodOption(),
                                      {"impact", Cli::tr("Explain the run’s Nth impact, from 1."), "N"},
                                      {"dot", Cli::tr("Explain two segments’ dot product.")},
                                      {"all", Cli::tr("Open every row of every loop, not only the deciding one.")},
                                      {"short", Cli::tr("Leave out the steps that decided nothing.")}} +
                reportOptions(),
            explainCase};
}

} // namespace carom
