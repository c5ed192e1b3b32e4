#include "app/cli/command.h"

#include "core/casts/cast.h"
#include "core/definitions/workings.h"
#include "core/files/json_text.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

Vec2 moveOf(const QCommandLineParser& parser) {
    const QStringList parts = parser.value("by").replace(u'−', '-').split(',');
    std::array read{false, false};
    const Vec2 move{parts.value(0).toDouble(read.data()), parts.value(1).toDouble(&read[1])};
    require(parts.size() == 2 && read[0] && read[1] && std::abs(move.x) <= limits::magnitude &&
                std::abs(move.y) <= limits::magnitude,
            Cli::tr("Give the move as two numbers of at most %1, such as --by=3,-0.5.").arg(limits::magnitude));
    return move;
}

auto obstaclesOf(const QCommandLineParser& parser, const Exercise& exercise, std::size_t mover) {
    std::vector<std::size_t> indices;
    for (const QString& id : parser.values("against")) {
        indices.push_back(shapeNamed(exercise, id));
        require(indices.back() != mover, Cli::tr("%1 cannot be cast against itself.").arg(id));
    }
    for (std::size_t i = 0; !parser.isSet("against") && i < exercise.shapes.size(); ++i)
        if (i != mover && !isPoint(exercise.shapes[i].shape)) indices.push_back(i);
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    return indices;
}

Output castJson(const Exercise& exercise, const Cast& result, const std::string& steps) {
    const auto addHit = [&](json::Object& object, const CastHit& hit) {
        object.add("t", hit.t).add("other", exercise.shapes[hit.other].id);
        return object.add("point", hit.point + Vec2{}).add("normal", hit.normal + Vec2{}).oneLine();
    };
    json::Object object;
    object.add("hit", result.hit.has_value());
    if (result.hit)
        addHit(object, *result.hit);
    else
        for (const char* name : {"t", "other", "point", "normal"}) object.addJson(name, "null");
    std::vector<std::string> hits;
    for (const CastHit& hit : result.hits.empty() && result.hit ? std::vector{*result.hit} : result.hits) {
        json::Object own;
        hits.push_back(addHit(own, hit));
    }
    object.add("startsCutting", result.startsCutting).add("moved", result.moved).addJson("hits", json::list(hits));
    return object.addJson("steps", steps).manyLines() + '\n';
}

Status castShape(const QCommandLineParser& parser) {
    const QStringList operands = parser.positionalArguments();
    require(operands.size() == 2, Cli::tr("Name a file, and then the shape to move."));
    const Vec2 move = moveOf(parser);
    ReportStyle style = reportStyleOf(parser);
    const Exercise exercise = load(operands[0]);
    const std::size_t mover = shapeNamed(exercise, operands[1]);
    std::vector<std::size_t> indices = obstaclesOf(parser, exercise, mover);
    std::vector<Shape> shapes(indices.size());
    std::ranges::transform(indices, shapes.begin(), [&](std::size_t i) { return exercise.shapes[i].shape; });

    const bool slides = parser.isSet("slide");
    auto [result, derivation] =
        (slides ? explainSlide : explainCast)(exercise.shapes[mover].shape, move, Obstacles(shapes, indices));
    if (style.exact) {
        indices.push_back(mover);
        TypedNumbers typed = Workings(exercise, {.exact = true}).typedNumbersOf(indices, false);
        typed.add(move);
        derivation.section = withExactForms(std::move(derivation.section), std::move(typed));
    }
    style.allRows = parser.isSet("all");
    style.nameOfBody = [&](std::size_t body) { return qt(exercise.shapes[body].id); };
    const QString title = (slides ? Cli::tr("Move and slide: %1 by %2") : Cli::tr("Cast: %1 by %2"))
                              .arg(operands[1], readableVector(move));
    print(style.format == ReportStyle::Format::Json
              ? castJson(exercise, result, stepsJson(derivation.section, style))
              : report(derivation, title, style));
    return Status::Done;
}

} // namespace

Command castCommand() {
    return {"cast", "FILE A --by=DX,DY",
            Cli::tr("Moves a shape up to its first hit, or slides it, with the working."),
            QList<QCommandLineOption>{
                {"by", Cli::tr("The move."), "DX,DY"},
                {"against", Cli::tr("A shape that it can hit. Without any, all but points."), "B"},
                {"slide", Cli::tr("Go on with the rest of the move, along what was hit.")},
                {"all", Cli::tr("Open every row of every loop, not only the deciding one.")}} +
                reportOptions(),
            castShape};
}

} // namespace carom
