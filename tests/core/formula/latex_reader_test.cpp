#include "core/definitions/rewriting.h"
#include "core/definitions/tokens.h"
#include "core/formula/latex_reader.h"
#include "core/trace/markup.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

class LatexReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void schoolMathsIsRead_data() {
        QTest::addColumn<QString>("latex");
        QTest::addColumn<QString>("plain");
        for (const auto& [latex, plain] : std::initializer_list<std::pair<const char*, const char*>>{
                 {R"(\frac{1}{2}mv^2)", "1/2mv²"},
                 {R"(\frac12)", "1/2"},
                 {R"(\dfrac{a+b}{\sqrt{5}})", "(a+b)/√5"},
                 {R"(\theta = 30^\circ)", "θ=30°"},
                 {R"(45^{\circ})", "45°"},
                 {R"(\mathbf{a}\cdot\mathbf{b} \le \left|a\right|)", "a·b≤|a|"},
                 {R"(\cos^2\alpha + v_{1}')", "cos²α+v_1'"},
                 {R"(9.8\,\mathrm{m\,s^{-2}})", "9.8ms^(-2)"},
                 {R"(\begin{pmatrix} 3 \\ -4 \end{pmatrix})", "(3,-4)"},
                 {R"(\hat{n} \perp \overrightarrow{AB})", "n\u0302⊥AB\u20d7"},
                 {R"(t \in [0, 1) \text{ if so})", "t∈[0,1)ifso"}})
            QTest::newRow(latex) << latex << plain;
    }

    void schoolMathsIsRead() {
        QFETCH(QString, latex);
        QFETCH(QString, plain);
        const Notation read = readLatex(latex.toStdString());
        QCOMPARE(QString::fromStdString(toPlainText(read)).remove(' '), plain);
        // What Carom writes, it reads.
        QCOMPARE(QString::fromStdString(toPlainText(readLatex(toLatex(read)))).remove(' '), plain);
    }

    void whatIsNotKnownIsRefused() {
        for (const std::string& latex :
             {std::string(R"(\input{x})"), std::string(R"(\frac{1})"), std::string(R"(\sqrt[3]{x})"),
              std::string(R"(\left( a)"), std::string("a}"), std::string("\\"), std::string(900, '{'),
              std::string(R"(\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix})")})
            QVERIFY_THROWS_EXCEPTION(FormulaError, readLatex(latex));
    }

    void aNegativeLiveValueKeepsTheFormulaRight() {
        const auto minusFour = [](std::string_view) { return Notation{Notation::Kind::Number, "-4"}; };
        QCOMPARE(toPlainText(readLatex("{a} + {a}j - {a} + {a}^2 + 2{a}", {}, minusFour)),
                 "-4 - 4j + 4 + (-4)² + 2(-4)");
    }

    void itIsFoundBetweenAnyOfItsMarks() {
        const std::string text = "$a$, $$b\n$$, \\(c\\), \\[d\\], `\\(e\\)` and \\[[f]]";
        std::string found;
        for (const TextToken& token : tokensIn(text)) found += token.source;
        QCOMPARE(found, "ab\ncd");
    }

    void aNewNameLeavesCommandsAlone() {
        QCOMPARE(withNameChangedInText(R"($\frac{u}{\theta} \cos\theta$ {theta})", "theta", "aim"),
                 R"($\frac{u}{ aim} \cos aim$ {aim})");
        QCOMPARE(withNameChangedInText(R"($\frac{frac}{2}$)", "frac", "f"), R"($\frac{f}{2}$)");
    }
};

const bool latexReaderRegistered = registerSuite<LatexReaderTest>();

} // namespace
} // namespace carom::test

#include "latex_reader_test.moc"
