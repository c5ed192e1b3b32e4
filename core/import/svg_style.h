#pragma once

#include "core/import/element.h"
#include "core/import/notes.h"

#include <QHash>

#include <array>

namespace carom::svg {

/// The properties that decide where an element's outline is, and whether it shows.
enum class Property {
    Display,
    Visibility,
    Opacity,
    Fill,
    Stroke,
    FillRule,
    Transform,
    TransformOrigin,
    ClipPath,
    Mask,
    FillOpacity,
    StrokeOpacity,
    StrokeWidth,
    Color,
    FontSize,
    Overflow
};

class Style {
public:
    /// Empty where it is not set.
    const QString& operator[](Property property) const { return m_values.at(static_cast<std::size_t>(property)); }
    bool is(Property property, QStringView keyword) const {
        return (*this)[property].compare(keyword, Qt::CaseInsensitive) == 0;
    }
    /// Whether it is set, and not to "none".
    bool has(Property property) const { return !(*this)[property].isEmpty() && !is(property, u"none"); }

    /// Whether a fill or a stroke would show, given that property's opacity.
    bool paints(Property paint, Property opacity) const;
    bool isZero(Property property) const;

    /// Each returns whether it knew any of the properties. A later value wins, unless only the earlier is
    /// important.
    bool set(QStringView name, QStringView value);
    bool setAll(QStringView declarations);
    void overlay(const Style& other);
    void inherit(const Style& parent);

private:
    static constexpr std::array<QStringView, 16> names{
        u"display",      u"visibility", u"opacity",      u"fill",
        u"stroke",       u"fill-rule",  u"transform",    u"transform-origin",
        u"clip-path",    u"mask",       u"fill-opacity", u"stroke-opacity",
        u"stroke-width", u"color",      u"font-size",    u"overflow"};

    void put(std::size_t index, const QString& value, bool important);

    std::array<bool, names.size()> m_important{};
    std::array<QString, names.size()> m_values;
};

/// The rules of a drawing's style elements that select by a tag, a class, both, or an id.
class StyleSheet {
    Q_DECLARE_TR_FUNCTIONS(carom::svg::StyleSheet)

public:
    /// Notes the rules that it cannot apply.
    void add(QStringView css, Notes& notes);

    /// How many rules `styleOf` has applied so far.
    std::size_t work() const { return m_work; }

    /// From the element's attributes, then the rules, then its own style, and for the rest from its parent.
    Style styleOf(const Element& element, const Style& parent);

private:
    struct Rule {
        std::size_t order = 0;
        Style style;
    };

    QHash<QString, std::vector<Rule>> m_rules;
    std::size_t m_count = 0;
    std::size_t m_work = 0;
};

} // namespace carom::svg
