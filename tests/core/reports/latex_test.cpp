#include "core/files/bytes.h"
#include "core/queries/query.h"
#include "core/reports/derivation_report.h"
#include "core/reports/latex_text.h"
#include "core/reports/row_report.h"
#include "tests/core/simulation/runs.h"
#include "tests/support/rows.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace carom::test {
namespace {

class LatexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfDerivationCompiles() {
        NEEDS_PROGRAM("pdflatex");
        QVERIFY2(!QStandardPaths::findExecutable("pdflatex").isEmpty(), "pdflatex is not installed");
        const QString title = R"(a_b & 100% #1 $x$ {~^} \input{x} <|> "é ő ß" θ≤° ą 中 🎱)";
        const ReportStyle style{ReportStyle::Format::LatexFragment};
        const std::vector<Shape> shapes{Point{{1, 1e-7}},
                                        Segment{{-1, 0}, {4, 2}},
                                        Polyline{{{0, 0}, {2, 3}, {4, 0}}},
                                        Circle{{2, 1}, 1.5},
                                        Rect{{0, 0}, {3, 2}},
                                        Polygon{{{0, 0}, {5, 0}, {2, 4}}},
                                        Polygon{{{0, 0}, {5, 0}, {2, 1}, {0, 4}}}};
        std::string body = report(explainDotProduct({{0, 0}, {1, 2}}, {{1, 0}, {3, -2}}), title, style);
        for (const Method method : allMethods)
            for (const Shape& a : shapes)
                for (const Shape& b : shapes)
                    for (const Shape& moved : {translated(b, {0.5, 0.25}), translated(b, {9, 1})})
                        if (!whyNot(method, a, moved))
                            body += report(explain(a, moved, method).derivation, "Pair", style);
        for (const Vec2 gravity : {Vec2{}, earth}) {
            for (const Shape& target : std::vector<Shape>{Segment{{-5, 0}, {5, 0}}, Segment{{0.5, 0}, {5, 0}},
                                                          Circle{{0.5, 0}, 1}, Ball{{0.5, 0}, 1}}) {
                const Run run(sceneWith({Ball{{0, 5}, 1, {0, -9}}, target}, gravity, 0.8), 1);
                body += report(explain(run.impacts.at(0)), "Impact", style);
            }
        }

        const Exercise rows = withRows({"a' = (1, 2)/3", "my_long_θ = polar(2, 15)", "p = project(a', my_long_θ)",
                                        "unit(p) · a' > sin(40)", "l = line(a', p)", "Δ = distance(l, (0.1, 7))"});
        const Workings workings(rows, {.exact = true});
        for (std::size_t row = 0; row < workings.size(); ++row)
            body += report(RowReport::derivation(workings[row]), "Row", {.format = style.format, .exact = true});

        const QTemporaryDir folder;
        saveBytes(QByteArray::fromStdString(latexDocument(body)), folder.filePath("all.tex"));
        QProcess latex;
        latex.setWorkingDirectory(folder.path());
        latex.start("pdflatex", {"-halt-on-error", "-interaction=nonstopmode", "-draftmode", "all.tex"});
        QVERIFY(latex.waitForFinished(300'000));
        QVERIFY2(latex.exitCode() == 0, latex.readAllStandardOutput().right(1500).constData());
        // A glyph that the font lacks is dropped with no more than this line in the log.
        QVERIFY(!readBytes(folder.filePath("all.log")).contains("Missing character"));
    }
};

const bool latexRegistered = registerSuite<LatexTest>();

} // namespace

} // namespace carom::test

#include "latex_test.moc"
