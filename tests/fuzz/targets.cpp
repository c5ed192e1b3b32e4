// libFuzzer's entry, for the parser that CAROM_FUZZ_TARGET names: see scripts/fuzz. A parser may refuse its input
// with a message. What it accepts must come through a save and a load unchanged.

#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"
#include "core/formula/evaluation.h"
#include "core/formula/formula.h"
#include "core/formula/latex_reader.h"
#include "core/import/import.h"
#include "core/import/log_reader.h"
#include "core/judge/replay.h"
#include "core/reports/derivation_report.h"
#include "core/reports/game_report.h"
#include "core/reports/row_report.h"
#include "core/trace/markup.h"
#include "core/trace/notation.h"

#include <map>

namespace carom {
namespace {

void checkRoundTrip(const Exercise& exercise) try {
    if (parseExercise(serialise(exercise)).exercise != exercise) qFatal("Changed by a save and a load");
} catch (const FileError& error) {
    qFatal("Accepted, and then not opened again: %s", error.what());
}

void checkRoundTrip(const Imported& imported) {
    checkRoundTrip(Exercise{.shapes = imported.shapes});
}

void formula(const QByteArray& text) {
    const ExpressionPtr expression = parseFormula(text.toStdString(), {.decimalComma = text.size() % 2 == 0});
    toLatex(writeSymbols(*expression));
    evaluate(*expression, {.lookUp = [](const Expression& name) { return Worked::named(name.name, Vec2{3, 4}); }});
}

/// A row to a line. No row may throw, and each is worked out, written and renamed.
void rows(const QByteArray& text) {
    Exercise scene{.shapes = {{"wall", Segment{{0, 0}, {10, 1}}},
                              {"box", Rect{{5, 5}, {2, 1}, 30}},
                              {"ball", Ball{{2, 5}, 1, {0, -1}}}}};
    for (const QString& line : QString::fromUtf8(text).split('\n').mid(0, 30))
        scene.definitions.push_back(splitRow(line.toStdString()));
    followRows(scene);
    const Workings workings(scene, {.exact = true});
    for (std::size_t row = 0; row < workings.size(); ++row) {
        toLatex(RowReport::formula(scene.definitions[row], workings, workings[row]));
        toLatex(RowReport::value(scene.definitions[row], workings[row], {.exact = true}));
        if (workings[row].value) report(RowReport::derivation(workings[row]), {}, {.exact = text.size() % 2 == 0});
    }
    Definitions renamed = scene.definitions;
    renameInRows(renamed, "a", "z");
}

/// What is read is judged, told and saved.
void ballLog(const QByteArray& bytes) {
    const Exercise scene{.shapes = {{"ball", Ball{{}, 1}},
                                    {"wall", Segment{{0, 0}, {10, 1}}},
                                    {"box", Rect{{5, 5}, {3, 2}}},
                                    {"peg", Circle{{2, 7}, 2}}}};
    const Game game = gameOfLog(readLog(bytes, "ball").positions, scene, 0).value();
    const GameVerdict verdict = judge(game);
    const GameReport report(game, verdict);
    report.json();
    if (!verdict.faults.empty() && verdict.faults[0].ball) serialise(report.exercise(verdict.faults[0], YAxis::Up));
}

using Target = void (*)(const QByteArray&);

Target chosenTarget() {
    const std::map<QByteArray, Target> targets{
        {"exercise", [](const QByteArray& bytes) { checkRoundTrip(parseExercise(bytes).exercise); }},
        {"svg", [](const QByteArray& bytes) { checkRoundTrip(importSvg(bytes)); }},
        {"tiled", [](const QByteArray& bytes) { checkRoundTrip(importTiled(bytes, ".")); }},
        {"coordinates",
         [](const QByteArray& bytes) { checkRoundTrip(importCoordinates(bytes, Joining::Polygon)); }},
        {"log", ballLog},
        {"formula", formula},
        {"latex", [](const QByteArray& bytes) { toPlainText(readLatex(toLatex(readLatex(bytes.toStdString())))); }},
        {"rows", [](const QByteArray& bytes) {
             try {
                 rows(bytes);
             } catch (const FormulaError& error) {
                 qFatal("A row threw: %s", error.what());
             }
         }}};
    return targets.at(qgetenv("CAROM_FUZZ_TARGET"));
}

} // namespace
} // namespace carom

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    static const carom::Target target = carom::chosenTarget();
    target(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
} catch (const carom::FileError&) {
    return 0;
} catch (const carom::FormulaError&) {
    return 0;
}
