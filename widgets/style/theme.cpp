#include "widgets/style/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

#include <utility>

namespace carom {
namespace {

const Theme* currentTheme = nullptr;
double currentMagnification = 1;
bool textIsCopyable = false;

/// Fusion outlines tick boxes darker than the window, which on a dark one is no outline at all.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) return;
        const bool focused = option->state.testFlag(State_HasFocus);
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(focused ? Theme::current().blue : Theme::current().outline);
        element == PE_IndicatorCheckBox ? painter->drawRect(box) : painter->drawEllipse(box);
        painter->restore();
    }
};

QPalette paletteFor(const Theme& theme) {
    QPalette palette(theme.paper, theme.chrome);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.chrome);
    palette.setColor(QPalette::PlaceholderText, theme.quietInk);
    palette.setColor(QPalette::Highlight, theme.blue);
    palette.setColor(QPalette::HighlightedText, theme.paper);
    palette.setColor(QPalette::Link, theme.blue);
    return palette;
}

QString styleSheetFor(const Theme& theme) {
    return QString(R"(
        QMenuBar, QToolBar, QStatusBar, #inspector, #transport, #controls { background: %2; border: none; }
        QMenuBar, #inspector { border-bottom: 1px solid %3; }
        QStatusBar, #transport, #controls { border-top: 1px solid %3; }
        QScrollBar:vertical { background: transparent; width: 10px; }
        QScrollBar:horizontal { background: transparent; height: 10px; }
        QScrollBar::handle { background: %3; border-radius: 3px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::handle:hover { background: %4; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QStatusBar QToolButton[framed="true"] { padding: 0; font-size: 12px; }
        QStatusBar::item { border: none; }
        QStatusBar, QStatusBar QLabel, QLabel[quiet="true"] { color: %4; }
        #tools { border-right: 1px solid %3; padding: 3px; spacing: 0; }
        #tools QToolButton { border: none; border-radius: 6px; padding: 2px 0; min-width: 76px; font-size: 11px; }
        #tools QToolButton::menu-button { border: none; background: none; width: 16px; }
        #tools QToolButton:hover { background: %3; }
        #tools QToolButton:checked { background: %5; color: %6; }
        QToolButton[framed="true"], QPushButton { background: %1; border: 1px solid %3; border-radius: 5px; }
        QToolButton[framed="true"] { padding: 3px 0 3px 3px; }
        QPushButton { padding: 5px 12px; }
        QToolButton[framed="true"]:hover, QPushButton:hover, QToolButton[framed="true"]:focus, QPushButton:focus,
        QPushButton:default { border-color: %6; }
        QToolButton[framed="true"]:checked, QToolButton[framed="true"]:pressed, QPushButton:pressed { background: %5; }
        QToolButton[framed="true"]:focus, QPushButton:focus { border-style: dashed; border-color: %8; }
        #play, QToolButton[primary="true"] { background: %5; border-color: %6; }
#play { font-weight: 600; }
QMenuBar QToolButton[framed="true"] { padding: 0 4px; }
        QLineEdit, QPlainTextEdit { background: %1; border: 1px solid %9; border-radius: 3px; padding: 2px; }
        QLineEdit:focus, QPlainTextEdit:focus { border-color: %6; }
        QSpinBox QLineEdit { border: none; padding: 0; }
        QLineEdit[wrong="true"] { border: 2px solid %7; }
        QHeaderView { font-size: 13px; }
        QSplitter::handle { background: %3; }
        QTabWidget::pane { border: none; border-top: 1px solid %3; background: %1; }
        QTabBar::tab { padding: 8px 8px; color: %4; border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { color: %8; border-bottom-color: %6; }
        QTabBar::tab:selected:focus { background: %5; }
        QTabBar::tab:disabled { color: %9; }
        #lesson, #page, #definitions { background: %1; }
        #chapters::item { border: none; padding: 9px 6px; }
        #terms::item { border: none; padding: 0 6px; }
        #chapters::item:selected, #terms::item:selected { background: %5; color: %8; }
        #pages::item { border: 1px solid %3; border-radius: 4px; margin: 1px; padding: 0; }
        #pages::item:selected { background: %5; border-color: %6; color: %8; }
        #pages { font-size: 11px; }
        #pageTitle { font-size: 15px; font-weight: 600; }
        #pageTitle:!focus:!hover { border-color: %3; }
        QLineEdit:disabled { border-color: %3; }
        #term { background: %1; border: 1px solid %9; }
        #task { background: %2; border: 1px solid %3; border-radius: 6px; }
        #banner { background: %1; border: 1px solid %7; border-left-width: 5px; }
        #banner[notice="true"] { border-color: %6; }
        QLabel[heading="true"] { font-size: 15px; font-weight: 600; }
    )")
        .arg(theme.paper.name(), theme.chrome.name(), theme.border.name(), theme.quietInk.name(), theme.tint.name(),
             theme.blue.name(), theme.red.name(), theme.ink.name(), theme.outline.name());
}

} // namespace

QColor Theme::colorOf(Role role) const {
    using enum Meaning::Role;
    // Chosen so that the quantities which are drawn together differ.
    const auto isOneOf = [role](auto... roles) { return ((role == roles) || ...); };
    if (isOneOf(First, FirstVector, Direction, Velocity)) return blue;
    if (isOneOf(Second, Offset, NormalPart)) return orange;
    if (isOneOf(Fraction, Clamped, Time, Projection, Point, ClosestPoint, LeadPoint)) return green;
    if (isOneOf(Distance, Angle, Product, Count, Rebound)) return purple;
    if (isOneOf(Normal, Unit, Closing, Mass, SecondRebound)) return amber;
    return role == WrongAnswer ? red : ink;
}

QColor Theme::colorOf(ShapeStyle::Color color, const QColor& usual) const {
    return std::array{usual, blue, orange, green, purple, amber}.at(static_cast<std::size_t>(color));
}

const Theme& Theme::light() {
    static const Theme theme{.paper = 0xffffff,
                             .chrome = 0xf4f6f8,
                             .border = 0xd8dde3,
                             .ink = 0x1c232e,
                             .quietInk = 0x5d6876,
                             .minorGrid = 0xf2f4f6,
                             .majorGrid = 0xe0e4e9,
                             .outline = 0x8e9aaa,
                             .tint = 0xe6f1fa,
                             .glow = 0xffe680,
                             .blue = 0x0072b2,
                             .orange = 0xcf5a00,
                             .green = 0x008a63,
                             .purple = 0x9c3d96,
                             .amber = 0x8f6b00,
                             .red = 0xd11a3f};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.paper = 0x171b21,
                             .chrome = 0x20252d,
                             .border = 0x39414c,
                             .ink = 0xe6eaef,
                             .quietInk = 0x9ba6b4,
                             .minorGrid = 0x1d2229,
                             .majorGrid = 0x2b323b,
                             .outline = 0x748193,
                             .tint = 0x1d3345,
                             .glow = 0x5e5214,
                             .blue = 0x56b4e9,
                             .orange = 0xff9248,
                             .green = 0x35cfa0,
                             .purple = 0xe08ed8,
                             .amber = 0xe3c340,
                             .red = 0xff6680};
    return theme;
}

const Theme& Theme::current() {
    return currentTheme ? *currentTheme : light();
}

void applyTheme(const Theme& theme) {
    if (!currentTheme) {
        QApplication::setStyle(new OutlinedFusion);
        QApplication::setFont(textFont(13));
    }
    currentTheme = &theme;
    QApplication::setPalette(paletteFor(theme));
    const QString larger =
        QString("#sideColumn *, #leftColumn *, #codeEditor, #codeResults * { font-size: %1px; }"
                "#panels QLabel[heading=\"true\"], #leftColumn QLabel[heading=\"true\"] { font-size: %2px; }"
                "#panels QTabBar { font-size: 15px; }")
            .arg(qRound(12 * magnification()))
            .arg(qRound(16 * magnification()));
    // Replacing one sheet by another goes through a cache of Qt's that can still hold deleted widgets.
    qApp->setStyleSheet({});
    qApp->setStyleSheet(styleSheetFor(theme) + (magnification() > 1 ? larger : QString()));
    // A viewport keeps the font that the sheet before gave it.
    for (QWidget* widget : QApplication::allWidgets())
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget)) area->viewport()->setFont(area->font());
}

double magnification() {
    return currentMagnification;
}

void setMagnification(double factor) {
    if (std::exchange(currentMagnification, factor) != factor) applyTheme(Theme::current());
}

ThemeOverride::ThemeOverride(const Theme& theme) : m_previous(std::exchange(currentTheme, &theme)) {}

ThemeOverride::~ThemeOverride() {
    currentTheme = m_previous;
}

QScopedValueRollback<bool> copyableText(bool on) {
    return QScopedValueRollback(textIsCopyable, on);
}

QFont codeFont(int pixelSize) {
    QFont font(QStringList{"DejaVu Sans Mono", "Menlo", "Consolas"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(pixelSize);
    return font;
}

QFont textFont(int pixelSize, QFont::Weight weight) {
    QFont font(QStringList{"Inter"});
    font.setStyleHint(QFont::SansSerif, textIsCopyable ? QFont::PreferNoShaping : QFont::PreferDefault);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

} // namespace carom
