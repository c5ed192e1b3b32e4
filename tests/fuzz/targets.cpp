// libFuzzer's entry, for the parser that CAROM_FUZZ_TARGET names: see scripts/fuzz. A parser may refuse its input
// with a message. What it accepts must come through a save and a load unchanged.

#include "core/files/exercise_file.h"
#include "core/formula/formula.h"
#include "core/import/import.h"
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
    evaluate(*expression, {.lookUp = [](const Expression&) { return Value(Vec2{3, 4}); }});
}

using Target = void (*)(const QByteArray&);

Target chosenTarget() {
    const std::map<QByteArray, Target> targets{
        {"exercise", [](const QByteArray& bytes) { checkRoundTrip(parseExercise(bytes).exercise); }},
        {"svg", [](const QByteArray& bytes) { checkRoundTrip(importSvg(bytes)); }},
        {"tiled", [](const QByteArray& bytes) { checkRoundTrip(importTiled(bytes, ".")); }},
        {"coordinates",
         [](const QByteArray& bytes) { checkRoundTrip(importCoordinates(bytes, Joining::Polygon)); }},
        {"formula", formula}};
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
