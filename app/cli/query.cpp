#include "app/cli/command.h"

#include "core/files/json_text.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

Output asJson(const NamedShape& a, const NamedShape& b, const Contact& contact, Method method) {
    json::Object object;
    object.add("a", a.id).add("b", b.id).add("hit", contact.hit);
    if (method != Method::Textbook)
        object.add("distance", contact.distance)
            .add("pointA", contact.pointA)
            .add("pointB", contact.pointB)
            .add("normal", contact.normal)
            .add("depth", contact.depth);
    if (contact.approximate) object.add("approximate", true);
    return object.oneLine();
}

Output asText(const NamedShape& a, const NamedShape& b, const Contact& contact, Method method) {
    const QString first = qt(a.id);
    const QString second = qt(b.id);
    QString text = (contact.hit ? Cli::tr("%1 and %2: hit") : Cli::tr("%1 and %2: miss")).arg(first, second);
    if (method == Method::Textbook) {
        if (query(a.shape, b.shape).hit != contact.hit)
            text += Cli::tr(", which is wrong: “carom explain” names the step at fault");
        return text.toStdString();
    }
    text += (contact.hit ? Cli::tr(", depth %1") : Cli::tr(", distance %1"))
                .arg(Wording::number(contact.hit ? contact.depth : contact.distance, readable));
    if (contact.approximate) text += Cli::tr(" at most: they are too intricate to search for the least move");
    text += '\n' + Cli::tr("  on %1: %2\n  on %3: %4\n  normal: %5")
                       .arg(first, readableVector(contact.pointA), second, readableVector(contact.pointB),
                            readableVector(contact.normal));
    return text.toStdString();
}

Status queryPairs(const QCommandLineParser& parser) {
    const QStringList operands = parser.positionalArguments();
    require(operands.size() >= 3 && operands.size() % 2 == 1,
            Cli::tr("Name a file, and then the shapes’ ids in pairs."));
    const Method method = methodOf(parser);
    const Exercise exercise = load(operands[0]);
    std::vector<std::string> results;
    for (qsizetype i = 1; i < operands.size(); i += 2) {
        const NamedShape& a = exercise.shapes[shapeNamed(exercise, operands[i])];
        const NamedShape& b = exercise.shapes[shapeNamed(exercise, operands[i + 1])];
        requireApplies(method, a, b);
        results.push_back((parser.isSet("json") ? asJson : asText)(a, b, query(a.shape, b.shape, method), method));
    }
    if (parser.isSet("json")) results = {json::list(results)};
    for (const std::string& result : results) print(result + '\n');
    return Status::Done;
}

} // namespace

Command queryCommand() {
    return {"query",
            "FILE A B [A B ...]",
            Cli::tr("Tests and measures pairs of shapes, by id."),
            {methodOption(), jsonOption()},
            queryPairs};
}

} // namespace carom
