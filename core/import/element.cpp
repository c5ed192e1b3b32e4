#include "core/import/element.h"

#include "core/exercise/exercise.h"
#include "core/files/bytes.h"

#include <QSet>
#include <QXmlStreamReader>

namespace carom {
namespace {

constexpr std::size_t deepestNesting = 200;
constexpr auto mostAttributes = std::size_t{5'000'000};

/// Qt compares each attribute of a tag with every other, so a tag with a great many is refused before it is parsed.
void checkTags(std::string_view xml) {
    constexpr int mostValues = 200;
    int declared = 0;
    for (std::size_t at = xml.find('<'); at < xml.size(); at = xml.find('<', at + 1)) {
        const std::string_view rest = xml.substr(at);
        if (rest.starts_with("<!--") || rest.starts_with("<![CDATA[")) {
            at = std::min(xml.find(rest[2] == '-' ? "-->" : "]]>", at), xml.size());
            continue;
        }
        int values = 0;
        int& count = rest.starts_with("<!ATTLIST") ? declared : values;
        for (; at + 1 < xml.size() && xml[at + 1] != '>' && xml[at + 1] != '<'; ++at) {
            if (xml[at + 1] != '"' && xml[at + 1] != '\'') continue;
            at = std::min(xml.find(xml[at + 1], at + 2), xml.size()) - 1;
            if (++count > mostValues)
                throw FileError(Element::tr("a tag is past the limit of %1 attributes").arg(mostValues));
        }
    }
}

class TreeBuilder {
public:
    explicit TreeBuilder(const QByteArray& bytes) {
        // Text that has been re-encoded often still declares its old encoding, so UTF-8 is tried first.
        const QByteArray utf8 = toUtf8(bytes);
        checkTags({utf8.constData(), static_cast<std::size_t>(utf8.size())});
        const QString text = QString::fromUtf8(utf8);
        m_size = static_cast<std::size_t>(text.size());
        if (text.contains(QChar::ReplacementCharacter)) {
            m_xml.addData(bytes);
            return;
        }
        const auto start = std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin();
        m_linesBefore = QStringView(text).first(start).count('\n');
        m_xml.addData(text.sliced(start));
    }

    Element run(const Meter& meter) {
        std::vector<Element> open(1);
        while (!m_xml.atEnd()) {
            m_xml.readNext();
            if (m_xml.isStartElement()) {
                if (open.size() > deepestNesting)
                    fail(Element::tr("elements are nested more than %1 deep").arg(deepestNesting));
                open.push_back(started());
                meter.at(static_cast<std::size_t>(m_xml.characterOffset()), m_size);
            } else if (m_xml.isEndElement()) {
                Element closed = std::move(open.back());
                open.pop_back();
                if (!closed.tag.isEmpty()) open.back().children.push_back(std::move(closed));
            } else if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
                open.back().text += counted(m_xml.text());
            }
        }
        if (m_xml.hasError()) fail(Element::tr("not valid XML: %1").arg(m_xml.errorString()));
        return open.front().children.empty() ? Element{} : std::move(open.front().children.front());
    }

private:
    static bool isStandard(QStringView space) { return space.isEmpty() || space.startsWith(u"http://www.w3.org/"); }

    [[noreturn]] void fail(const QString& cause) const {
        throw FileError(Element::tr("line %1").arg(m_xml.lineNumber() + m_linesBefore), cause);
    }

    QStringView counted(QStringView text) {
        m_characters += static_cast<std::size_t>(text.size());
        if (m_characters > limits::fileBytes)
            fail(Element::tr("its entities expand past the limit of a file’s size"));
        return text;
    }

    /// One copy of each name serves the whole tree.
    QString shared(QStringView name) { return *m_names.insert(name.toString().toLower()); }

    Element started() {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        m_attributes += static_cast<std::size_t>(attributes.size());
        if (++m_elements > mostElements || m_attributes > mostAttributes)
            fail(Element::tr("the file is past the limit of %1 elements or %2 attributes")
                     .arg(mostElements)
                     .arg(mostAttributes));
        Element element{.line = m_xml.lineNumber() + m_linesBefore};
        if (isStandard(m_xml.namespaceUri())) element.tag = shared(m_xml.name());
        element.attributes.reserve(static_cast<std::size_t>(attributes.size()));
        for (const QXmlStreamAttribute& attribute : attributes)
            if (const QStringView value = counted(attribute.value()); isStandard(attribute.namespaceUri()))
                element.attributes.emplace_back(shared(attribute.name()), value.toString());
            else if (attribute.qualifiedName() == u"inkscape:label")
                element.attributes.emplace_back(shared(attribute.qualifiedName()), value.toString());
        return element;
    }

    QXmlStreamReader m_xml;
    QSet<QString> m_names;
    qint64 m_linesBefore = 0;
    std::size_t m_size = 0;
    std::size_t m_characters = 0;
    std::size_t m_elements = 0;
    std::size_t m_attributes = 0;
};

} // namespace

const QString* Element::find(QStringView name) const {
    for (const auto& [key, given] : attributes)
        if (key == name) return &given;
    return nullptr;
}

const Element* Element::child(QStringView name) const {
    const auto found = std::ranges::find(children, name, &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

double Element::number(QStringView name, double fallback) const {
    const QString* given = find(name);
    if (!given) return fallback;
    bool valid = false;
    const double result = given->toDouble(&valid);
    if (!valid || !std::isfinite(result)) fail(name, tr("should be a number, not %1").arg(quoted(*given)));
    return result;
}

QString Element::about(QStringView attribute, const QString& cause) const {
    QStringList place;
    if (line > 0) place << tr("line %1").arg(line);
    const QString name = value(u"name").isEmpty() ? value(u"id") : value(u"name");
    place << (name.isEmpty() ? tag : tag + ' ' + quoted(name));
    if (!attribute.isEmpty()) place << tr("field %1").arg(quoted(attribute));
    return place.join(", ") + ": " + cause;
}

Element parseXml(const QByteArray& bytes, const Meter& meter) {
    checkFileSize(bytes.size());
    return TreeBuilder(bytes).run(meter);
}

} // namespace carom
