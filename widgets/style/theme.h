#pragma once

#include "core/exercise/parts.h"
#include "core/files/phrase.h"
#include "core/trace/quantity.h"

#include <QColor>
#include <QFont>

#include <QScopedValueRollback>
#include <string_view>

namespace carom {

/// Every colour that Carom draws with. The quantities' hues follow Okabe and Ito's palette for colour-blind
/// readers.
struct Theme {
    QColor paper;
    QColor chrome; ///< Behind bars and tabs.
    QColor border;
    QColor ink;
    QColor quietInk;
    QColor minorGrid;
    QColor majorGrid;
    QColor outline; ///< Of shapes outside the pair.
    QColor tint;    ///< Behind what is current.
    QColor glow;    ///< Behind the quantity under the pointer.
    QColor blue;
    QColor orange;
    QColor green;
    QColor purple;
    QColor amber;
    QColor red; ///< Hits, and whatever is wrong.

    /// The one colour of a quantity, in formulas and on the canvas. What is given, and not worked out, is in ink.
    QColor colorOf(Role role) const;

    QColor colorOf(ShapeStyle::Color color, const QColor& usual) const;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& current();
};

/// Sets the application's style, font and palette, and makes the theme current.
void applyTheme(const Theme& theme);

/// How much larger than usual the canvas, the derivation and a lesson are shown: more than 1 for a projector.
/// Widgets get a change of style when it changes.
double magnification();
void setMagnification(double factor);

/// While it lives, drawing takes another theme's colours. The window's own do not change.
class ThemeOverride {
public:
    explicit ThemeOverride(const Theme& theme);
    ThemeOverride(const ThemeOverride&) = delete;
    ThemeOverride& operator=(const ThemeOverride&) = delete;
    ~ThemeOverride();

private:
    const Theme* m_previous;
};

/// While it lives, `textFont` has no ligatures or alternates. A PDF cannot tell which characters those stand for,
/// so they would be lost from copied text.
[[nodiscard]] QScopedValueRollback<bool> copyableText(bool on = true);

QFont textFont(int pixelSize, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixelSize);

inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace carom
