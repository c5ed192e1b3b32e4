#include "core/formula/evaluation.h"
#include "core/formula/formula.h"
#include "core/trace/markup.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbers_data() {
        QTest::addColumn<double>("value");
        const auto row = [](const char* text, double value) { QTest::newRow(text) << value; };
        row("sqrt(2)/2", 0.7071067811865476);
        row("0,47", 0.47);
        row("1,5e2 + .5", 150.5);
        row("−3²", -9);
        row("2^3^2", 512);
        row("2^-1", 0.5);
        row("1 - 2 - 3", -4);
        row("8/2/2", 2);
        row("2 pi", 6.283185307179586);
        row("3√4 × 2", 12);
        row("|-2| |3|", 6);
        row("acos(0,5)", 60);
        row("90°", 90);
        row("max(1,5; 2,5)", 2.5);
        row("dot((1; 2); (3; 4))", 11);
        row("angle((1; 0); (-1; 1))", 135);
    }
    void numbers() {
        QFETCH(double, value);
        VERIFY_NEAR(asNumber(evaluate(*parseFormula(QTest::currentDataTag(), {.decimalComma = true}))), value,
                    1e-13);
    }

    void truths() {
        for (const char* text : {"0 ≤ 0.5 ≤ 1", "0.1 + 0.2 = 0.3", "not 1 > 2 and (1, 2) = (1, 2)",
                                 "true or nothing", "not (false and nothing)"})
            QVERIFY2(asTruth(evaluate(*parseFormula(text))), text);
        QVERIFY(!asTruth(evaluate(*parseFormula("0 < 2 < 1"))));
    }

    void whatIsNoFormulaIsRefused() {
        const std::vector<std::string> texts{"",
                                             "1 +",
                                             "3 4",
                                             "(1",
                                             "1)",
                                             "(1, 2, 3)",
                                             "sqrt(1, 2)",
                                             "min(1)",
                                             "(1, 2) (3, 4)",
                                             "x",
                                             "1 < 2 > 0",
                                             "\xce",
                                             "\"",
                                             "1e999",
                                             std::string(1, '\0'),
                                             std::string(500, '('),
                                             std::string(100'000, '-')};
        for (const std::string& text : texts) QVERIFY_THROWS_EXCEPTION(FormulaError, evaluate(*parseFormula(text)));
    }

    void aFormulaIsWrittenBackAsMaths() {
        QCOMPARE(toPlainText(writeSymbols(*parseFormula("v' = v - (1+e)*(v·N) N"))), "v' = v - (1 + e) (v · N) N");
    }
};

const bool formulaRegistered = registerSuite<FormulaTest>();

} // namespace
} // namespace carom::test

#include "formula_test.moc"
