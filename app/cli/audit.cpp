#include "app/cli/command.h"
#include "core/reports/audit_report.h"

namespace carom {
namespace {

QList<QCommandLineOption> caseOptions() {
    return {
        {"as", Cli::tr("Two of point, segment, circle, rect, triangle and polygon, as in segment-circle."), "PAIR"},
        {"cases", Cli::tr("How many cases (%1).").arg(CaseOptions{}.count), "N",
         QString::number(CaseOptions{}.count)},
        {"seed", Cli::tr("Another seed gives other cases (1)."), "N", "1"}};
}

CaseOptions optionsOf(const QCommandLineParser& parser) {
    return {countOf(parser, "cases", CaseOptions::most),
            countOf(parser, "seed", std::numeric_limits<quint32>::max())};
}

Signature signatureOf(const QCommandLineParser& parser) {
    const auto signature = signatureFromKey(parser.value("as").toStdString());
    require(signature.has_value(),
            Cli::tr("--as takes two of point, segment, circle, rect, triangle and polygon, as in segment-circle."));
    return *signature;
}

/// An exercise says which function it holds, and a script needs both options.
Code codeOf(const QCommandLineParser& parser, const QString& path) {
    const bool isExercise = path.endsWith(".carom", Qt::CaseInsensitive);
    require(isExercise || parser.isSet("function") || parser.isSet("call"),
            Cli::tr("Name the function with --function."));
    const bool hasOwnSignature = isExercise && !parser.isSet("as");
    const Signature signature = hasOwnSignature ? Signature{} : signatureOf(parser);
    Code code = isExercise ? load(path).code : Code{.source = readSource(path)};
    if (parser.isSet("function")) code.function = parser.value("function").toStdString();
    if (!hasOwnSignature) code.signature = signature;
    if (parser.isSet("call")) code.call = parser.value("call").toStdString();
    if (parser.isSet("touching")) {
        const QString touching = parser.value("touching").toLower();
        require(touching == "hit" || touching == "either", Cli::tr("--touching takes hit or either."));
        code.eitherTouch = touching == "either";
    }
    if (parser.isSet("returns")) {
        const auto returns = returnsFromKey(parser.value("returns").toStdString());
        require(returns.has_value(), Cli::tr("--returns takes hit, distance, closest, push, time or bounce."));
        code.returns = *returns;
    }
    code.python = path.endsWith(".py", Qt::CaseInsensitive);
    return code;
}

QString auditText(const Code& code, const CodeAudit& audit) {
    QString text = AuditReport::summary(audit) + '\n' + AuditReport::calling(code, audit.calling) + '\n';
    if (audit.offer) {
        QString flags =
            audit.offer->form.conventions.empty() ? QString() : " --call \"" + qt(audit.offer->form.text) + '"';
        if (audit.offer->eitherTouch) flags += " --touching either";
        return text + '\n' + AuditReport::offer(*audit.offer) + '\n' +
               Cli::tr("If that is what you meant, add%1").arg(flags) + '\n' +
               Cli::tr("If not, %1").arg(AuditReport::example(code, audit.findings.front().example)) + '\n';
    }
    for (const Finding& finding : audit.findings) {
        text += '\n' +
                Cli::tr("%1 Cases: %2").arg(AuditReport::finding(code, finding), QString::number(finding.count)) +
                "\n   " + AuditReport::example(code, finding.example) + '\n';
        if (code.returns != Returns::Hit && !finding.trouble)
            text += "   " + Cli::tr("It gives %1").arg(AuditReport::answer(finding.answer)) + '\n';
    }
    return text;
}

Status auditFile(const QCommandLineParser& parser) {
    require(parser.positionalArguments().size() == 1, Cli::tr("Name one file."));
    if (parser.isSet("output")) requireExerciseOutput(parser);
    const QString path = parser.positionalArguments().constFirst();
    const CaseOptions options = optionsOf(parser);
    const Code code = codeOf(parser, path);
    const auto result = auditCode(code, options);
    if (const auto* trouble = std::get_if<Trouble>(&result)) throw FileError(path, AuditReport::trouble(*trouble));

    const auto& audit = std::get<CodeAudit>(result);
    Code called = code;
    called.call = audit.calling.call;
    for (const Finding& finding : audit.findings)
        if (finding.trouble) warn(Cli::tr("%1: %2").arg(path, AuditReport::trouble(*finding.trouble)));
    print(parser.isSet("json") ? AuditReport::json(called, audit).toStdString()
                               : auditText(called, audit).toStdString());
    if (parser.isSet("output") && !audit.findings.empty()) {
        Exercise exercise = AuditReport::exercise(called, audit.findings.front().example);
        exercise.code = code;
        saveExercise(exercise, parser.value("output"));
    }
    return audit.wrong == 0 ? Status::Done : Status::BadInput;
}

Status exportCases(const QCommandLineParser& parser) {
    const QString path = parser.value("output");
    const bool csv = path.endsWith(".csv", Qt::CaseInsensitive);
    require(parser.positionalArguments().isEmpty(), Cli::tr("This command reads no file."));
    require(csv || path.endsWith(".json", Qt::CaseInsensitive),
            Cli::tr("Give -o a name that ends in .json or .csv."));
    saveBytes((csv ? AuditReport::casesCsv : AuditReport::casesJson)(signatureOf(parser), optionsOf(parser)), path);
    return Status::Done;
}

} // namespace

Command auditCommand() {
    return {"audit", "CODE --function NAME --as PAIR",
            Cli::tr("Finds the cases in which your .js or .py function is wrong."),
            QList<QCommandLineOption>{
                {"function", Cli::tr("The function to test, as hit or Collide.circles."), "NAME"},
                {"call", Cli::tr("How to call it, as hit(a.x, a.y, 2 * a.r, b)."), "EXPRESSION"},
                {"returns", Cli::tr("hit (the default), distance, closest, push, time or bounce."), "WHAT"},
                {"touching", Cli::tr("Exact touching is a hit (the default), or either."), "WHICH"}} +
                caseOptions() +
                QList<QCommandLineOption>{outputOption(Cli::tr("Save the first counterexample as an exercise.")),
                                          jsonOption()},
            auditFile};
}

Command casesCommand() {
    return {"cases", "--as PAIR -o OUT", Cli::tr("Writes the audit’s cases, with their answers, as .json or .csv."),
            caseOptions() + QList<QCommandLineOption>{outputOption()}, exportCases};
}

} // namespace carom
