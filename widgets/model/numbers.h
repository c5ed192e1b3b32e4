#pragma once

#include "core/files/phrase.h"
#include "core/formula/evaluation.h"
#include "core/geometry/vec2.h"
#include "core/trace/number_style.h"

#include <QLocale>
#include <QRegularExpression>

// Numbers as the window shows and reads them: with the locale's decimal point.

namespace carom {

inline NumberStyle localStyle(int digits = NumberStyle{}.digits) {
    return {digits, QLocale().decimalPoint() == "," ? ',' : '.'};
}

inline QString numberText(double value, int digits = NumberStyle{}.digits) {
    return qt(formatNumber(value, localStyle(digits))).replace('-', u'−');
}

inline QString vectorText(Vec2 value, int digits = NumberStyle{}.digits) {
    return '(' + numberText(value.x, digits) + (localStyle().decimalPoint == ',' ? "; " : ", ") +
           numberText(value.y, digits) + ')';
}

/// For editing: it reads back as the same bits.
inline QString exactText(double value) {
    return qt(formatNumber(value, localStyle(NumberStyle::maxDigits)));
}

/// "(1,5; 2)" is "(1.5, 2)".
inline QString withDecimalPoints(QString text) {
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    return text.replace(decimalComma, ".").replace(';', ',');
}

/// What was typed for one number, as a formula: a comma between digits is a decimal point, unless it parts a
/// function's operands or a vector's components.
inline std::string formulaOfNumber(const QString& text) {
    std::string typed = text.trimmed().toStdString();
    std::string withPoints = withDecimalPoints(text).trimmed().toStdString();
    try {
        if (typed.find(';') != std::string::npos) return withPoints;
        asNumber(evaluate(*parseFormula(typed)));
        return typed;
    } catch (const UnknownNameError&) {
        return localStyle().decimalPoint == ',' ? withPoints : typed;
    } catch (const FormulaError&) {
        return withPoints;
    }
}

/// A finite number, or a formula for one.
inline std::optional<double> parseNumber(const QString& text) try {
    return asNumber(evaluate(*parseFormula(formulaOfNumber(text)), {.strict = true}));
} catch (const FormulaError&) {
    return std::nullopt;
}

} // namespace carom
