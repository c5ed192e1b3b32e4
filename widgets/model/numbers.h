#pragma once

#include "core/files/phrase.h"
#include "core/geometry/vec2.h"
#include "core/trace/number_style.h"

#include <QLocale>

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

/// A finite number, with a decimal point or comma.
inline std::optional<double> parseNumber(QString text) {
    bool valid = false;
    const double value = text.replace(',', '.').replace(u'−', '-').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace carom
