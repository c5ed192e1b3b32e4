#include "core/import/svg_style.h"

#include "core/exercise/exercise.h"
#include "core/files/bytes.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace carom::svg {
namespace {

QString withoutComments(QStringView css) {
    QString kept;
    for (qsizetype start = css.indexOf(u"/*"); start >= 0; start = css.indexOf(u"/*")) {
        kept += css.first(start);
        const qsizetype end = css.indexOf(u"*/", start + 2);
        css = end < 0 ? QStringView() : css.sliced(end + 2);
    }
    return kept += css;
}

/// The offset of the brace that closes the one at `open`, or the text's size.
qsizetype closingBrace(QStringView css, qsizetype open) {
    int depth = 0;
    for (qsizetype at = open; at < css.size(); ++at) {
        depth += css[at] == '{' ? 1 : css[at] == '}' ? -1 : 0;
        if (depth == 0) return at;
    }
    return css.size();
}

} // namespace

bool Style::set(QStringView name, QStringView value) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return false;
    const qsizetype mark = value.lastIndexOf('!');
    const bool important =
        mark >= 0 && value.sliced(mark + 1).trimmed().compare(u"important", Qt::CaseInsensitive) == 0;
    put(static_cast<std::size_t>(found - names.begin()),
        (important ? value.first(mark) : value).trimmed().toString(), important);
    return true;
}

void Style::put(std::size_t index, const QString& value, bool important) {
    if (value.isEmpty() || (m_important[index] && !important)) return;
    m_values[index] = value;
    m_important[index] = important;
}

bool Style::isZero(Property property) const {
    static const QRegularExpression zero(R"(^(-[\d.]+|\+?[0.]+)[a-z%]*$)");
    return zero.match((*this)[property]).hasMatch();
}

bool Style::paints(Property paint, Property opacity) const {
    static const QRegularExpression clear(
        R"(^(none|transparent|#[\da-f]{3}0|#[\da-f]{6}00|\w+\((([^,]*+,){3}|[^/]*+/)\s*[0.]+%?\s*\))$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString& color = (*this)[is(paint, u"currentColor") ? Property::Color : paint];
    // A fill is black unless it is set, and a stroke is none.
    return !isZero(opacity) && !clear.match(color).hasMatch() &&
           (paint == Property::Fill || (has(paint) && !isZero(Property::StrokeWidth)));
}

bool Style::setAll(QStringView declarations) {
    bool known = false;
    for (const QStringView declaration : declarations.tokenize(u';'))
        if (const qsizetype colon = declaration.indexOf(':'); colon > 0)
            known |= set(declaration.first(colon).trimmed().toString().toLower(),
                         declaration.sliced(colon + 1).trimmed());
    return known;
}

void Style::overlay(const Style& other) {
    for (std::size_t i = 0; i < names.size(); ++i) put(i, other.m_values[i], other.m_important[i]);
}

void Style::inherit(const Style& parent) {
    using enum Property;
    for (const Property property :
         {Visibility, Fill, Stroke, FillRule, FillOpacity, StrokeOpacity, StrokeWidth, Color})
        if ((*this)[property].isEmpty()) m_values.at(static_cast<std::size_t>(property)) = parent[property];
    // The reader works out the font's size, which is inherited as a length and not as it was written.
    for (std::size_t i = 0; i < names.size(); ++i)
        if (m_values[i] == u"inherit")
            m_values[i] = static_cast<Property>(i) == FontSize ? QString() : parent.m_values[i];
}

void StyleSheet::add(QStringView css, Notes& notes) {
    static const QRegularExpression simple(R"(^(\*|#[^\s.#:>+~\[]++|[\w-]*+(\.[^\s.#:>+~\[]++)?)$)");
    const QString text = withoutComments(css);
    QStringView rest = text;
    for (qsizetype open = rest.indexOf('{'); open >= 0; open = rest.indexOf('{')) {
        const qsizetype close = closingBrace(rest, open);
        // An @import, which is never followed, ends in a semicolon and has no braces.
        const QStringView selectors = rest.first(open).sliced(rest.first(open).lastIndexOf(';') + 1);
        Style style;
        const bool matters = style.setAll(rest.sliced(open + 1, close - open - 1).toString().replace('{', ';'));
        rest = rest.mid(close + 1);
        if (!matters) continue;
        for (const QStringView part : selectors.tokenize(u',')) {
            if (++m_count > limits::shapes)
                throw FileError(tr("its style sheets are past the limit of %1 rules").arg(limits::shapes));
            const QString selector = part.trimmed().toString();
            if (selector.startsWith('@') || !simple.match(selector).hasMatch()) {
                notes.add(tr("Style rules with other selectors than a tag, class or id were not applied"),
                          selector);
                continue;
            }
            m_rules[selector].push_back({m_count, style});
        }
    }
}

Style StyleSheet::styleOf(const Element& element, const Style& parent) {
    Style style;
    for (const auto& [name, value] : element.attributes) style.set(name, value);
    // From the least specific selectors to the most, and among equals in the order written.
    const auto apply = [&](const QString& prefix, const QStringList& names) {
        std::vector<const Rule*> rules;
        for (const QString& name : names)
            if (const auto found = m_rules.constFind(prefix + name); found != m_rules.cend())
                for (const Rule& rule : *found) rules.push_back(&rule);
        m_work += rules.size();
        std::ranges::sort(rules, {}, &Rule::order);
        for (const Rule* rule : rules) style.overlay(rule->style);
    };
    if (!m_rules.isEmpty()) {
        const QStringList classes = element.value(u"class").simplified().split(' ', Qt::SkipEmptyParts);
        apply({}, {"*"});
        apply({}, {element.tag});
        apply(".", classes);
        apply(element.tag + '.', classes);
        apply("#", {element.value(u"id")});
    }
    style.setAll(withoutComments(element.value(u"style")));
    style.inherit(parent);
    return style;
}

} // namespace carom::svg
