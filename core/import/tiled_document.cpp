#include "core/import/tiled_document.h"

#include "core/files/bytes.h"
#include "core/files/json_document.h"
#include "core/trace/number_style.h"

#include <QStringTokenizer>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace carom::tiled {
namespace {

QString textOf(const Json& value) {
    if (value.is_string()) return qt(value.get_ref<const std::string&>());
    if (value.is_boolean()) return value.get<bool>() ? "1" : "0";
    return qt(value.is_number() ? formatExactly(value.get<double>()) : value.dump());
}

/// Recasts the JSON form as the XML form, so that one reader serves both.
class Recaster {
public:
    Element recast(const QString& tag, const Json& object) {
        Element element{tag};
        if (++m_elements > mostElements)
            element.fail({}, Phrase::tr("the file is past the limit of %1 elements").arg(mostElements));
        if (!object.is_object())
            element.fail({}, Phrase::tr("should be an object, not %1").arg(quoted(textOf(object))));
        for (const auto& [key, value] : object.get_ref<const Json::object_t&>())
            if (!value.is_null()) addField(element, qt(key).toLower(), value);

        const QString type = element.value(u"type").toLower();
        if (tag.isEmpty())
            element.tag = type.isEmpty() && element.child(u"tileset") && !element.child(u"object") ? "map" : type;
        if (tag == u"layer" && type != u"tilelayer") element.tag = type;
        if (element.tag == u"layer") {
            Element data{"data", element.attributes, std::exchange(element.children, {}),
                         std::exchange(element.text, {})};
            if (!data.find(u"encoding")) data.attributes.emplace_back("encoding", "csv");
            element.children.push_back(std::move(data));
        }
        if (tag == u"tile" && element.find(u"imagewidth"))
            element.children.push_back(
                {"image", {{"width", element.value(u"imagewidth")}, {"height", element.value(u"imageheight")}}});
        return element;
    }

private:
    void addField(Element& element, const QString& name, const Json& value) {
        static const QStringList lists{"layers", "objects", "tilesets", "tiles", "chunks"};
        static const QStringList singles{"objectgroup", "tileoffset", "object", "tileset", "grid"};
        static const QStringList kinds{"ellipse", "capsule", "point", "text"};
        if (lists.contains(name)) {
            if (!value.is_array()) element.fail(name, Phrase::tr("should be a list"));
            for (const Json& item : value) element.children.push_back(recast(name.chopped(1), item));
        } else if (singles.contains(name)) {
            element.children.push_back(recast(name, value));
        } else if (kinds.contains(name)) {
            if (value != false) element.children.push_back({name});
        } else if (name == u"polygon" || name == u"polyline") {
            QString points;
            for (const Json& item : value) {
                const Element point = recast(name, item);
                points += point.value(u"x") + ',' + point.value(u"y") + ' ';
            }
            element.children.push_back({name, {{"points", points}}});
        } else if (name == u"properties") {
            Element properties{name};
            // Before Tiled 1.2 they were the fields of an object.
            for (const auto& [key, item] : value.items())
                properties.children.push_back(
                    value.is_array() ? recast("property", item)
                                     : Element{"property", {{"name", qt(key)}, {"value", textOf(item)}}});
            element.children.push_back(std::move(properties));
        } else if (name == u"data") {
            for (const Json& id : value) element.text += textOf(id) + (value.is_array() ? "," : "");
        } else if (value.is_primitive()) {
            element.attributes.emplace_back(name, textOf(value));
        }
    }

    std::size_t m_elements = 0;
};

/// Never gives more than `size` bytes. Empty where the data are broken or longer.
QByteArray decompressed(const QByteArray& packed, bool zstd, std::size_t size) {
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (zstd)
        return ZSTD_decompress(bytes.data(), size, packed.data(), static_cast<std::size_t>(packed.size())) == size
                   ? bytes
                   : QByteArray();
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(size)};
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    const bool whole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                       stream.avail_out == 0;
    inflateEnd(&stream);
    return whole ? bytes : QByteArray();
}

std::vector<quint32> fromBase64(const Element& layer, const QString& text, const QString& compression,
                                std::size_t count) {
    if (!QStringList{"", "zlib", "gzip", "zstd"}.contains(compression))
        layer.fail(u"compression",
                   Phrase::tr("%1 is not supported; zlib, gzip and zstd are").arg(quoted(compression)));
    QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    if (!compression.isEmpty()) bytes = decompressed(bytes, compression == u"zstd", 4 * count);
    if (bytes.isEmpty()) layer.fail(u"data", Phrase::tr("it is damaged, or does not fit the layer’s size"));
    std::vector<quint32> ids(static_cast<std::size_t>(bytes.size() / 4));
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = qFromLittleEndian<quint32>(bytes.constData() + 4 * i);
    return ids;
}

} // namespace

Element parseDocument(const QByteArray& bytes, const Meter& meter) {
    checkFileSize(bytes.size());
    if (toUtf8(bytes.left(4096)).trimmed().startsWith('<')) return parseXml(bytes, meter);
    return Recaster().recast({}, parseJson(bytes, {}, meter));
}

std::vector<quint32> decodeTiles(const Element& layer, const Element& data, const Element& chunk,
                                 std::size_t count) {
    std::vector<quint32> ids;
    const auto add = [&](QStringView text) {
        bool valid = false;
        ids.push_back(text.toUInt(&valid));
        if (!valid) layer.fail(u"data", Phrase::tr("%1 is not a tile’s number").arg(quoted(text)));
    };
    const QString encoding = data.value(u"encoding").toLower();
    if (count == 0) return ids;
    if (encoding == u"base64") {
        ids = fromBase64(layer, chunk.text, data.value(u"compression").toLower(), count);
    } else if (encoding == u"csv") {
        for (const QStringView cell : QStringView(chunk.text).tokenize(u','))
            if (!cell.trimmed().isEmpty()) add(cell.trimmed());
    } else if (encoding.isEmpty()) {
        for (const Element& tile : chunk.children) add(tile.find(u"gid") ? tile.value(u"gid") : "0");
    } else {
        layer.fail(u"encoding", Phrase::tr("%1 is not supported; csv and base64 are").arg(quoted(encoding)));
    }
    if (ids.size() != count)
        layer.fail(u"data", Phrase::tr("it holds %1 tiles, where its size needs %2").arg(ids.size()).arg(count));
    return ids;
}

} // namespace carom::tiled
