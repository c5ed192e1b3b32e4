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
    const auto* found = std::ranges::find(names, name);
    if (found == names.end()) return false;
    if (value.endsWith(u"!important")) value.chop(10);
    if (value.trimmed() != u"inherit")
        m_values.at(static_cast<std::size_t>(found - names.begin())) = value.trimmed().toString();
    return true;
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
    for (std::size_t i = 0; i < names.size(); ++i)
        if (!other.m_values[i].isEmpty()) m_values[i] = other.m_values[i];
}

void Style::inherit(const Style& parent) {
    for (const Property property : {Property::Visibility, Property::Fill, Property::Stroke, Property::FillRule})
        if ((*this)[property].isEmpty()) m_values.at(static_cast<std::size_t>(property)) = parent[property];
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
            m_rules[selector].order = m_count;
            m_rules[selector].style.overlay(style);
        }
    }
}

Style StyleSheet::styleOf(const Element& element, const Style& parent) const {
    Style style;
    for (const auto& [name, value] : element.attributes) style.set(name, value);
    // From the least specific selectors to the most, and among equals in the order written.
    const auto apply = [&](const QString& prefix, const QStringList& names) {
        std::vector<const Rule*> rules;
        for (const QString& name : names)
            if (const auto rule = m_rules.constFind(prefix + name); rule != m_rules.cend()) rules.push_back(&*rule);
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
    style.setAll(element.value(u"style"));
    style.inherit(parent);
    return style;
}

} // namespace carom::svg
