#include "core/io/json_document.h"

#include "core/io/exercise_file.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace carom {
namespace {

struct JsonErrors {
    Q_DECLARE_TR_FUNCTIONS(carom::JsonErrors)
};

constexpr std::size_t deepestNesting = 64;
/// Adding a field to an ordered object takes time in proportion to the fields before it.
constexpr std::size_t mostFields = 1000;

std::string toUtf8(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    if (!encoding) return bytes.toStdString();
    if (encoding == QStringConverter::Utf8) return bytes.sliced(3).toStdString();
    QStringDecoder decode(*encoding);
    return QString(decode(bytes)).toStdString();
}

[[noreturn]] void failAt(std::string_view text, std::size_t offset, const QString& cause) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size())).size() + 1;
    throw FileError(
        JsonErrors::tr("line %1, column %2: %3")
            .arg(QString::number(std::ranges::count(before, '\n') + 1), QString::number(column), cause));
}

/// The offset of the last character of the string or comment that starts at `at`.
std::size_t endOfOpaque(std::string_view text, std::size_t at) {
    if (text[at] == '"') {
        for (++at; at < text.size() && text[at] != '"'; ++at)
            if (text[at] == '\\') ++at;
        return at;
    }
    if (text.substr(at, 2) == "//") return std::min(text.find_first_of("\r\n", at), text.size());
    if (text.substr(at, 2) == "/*") return std::min(text.find("*/", at + 2), text.size()) + 1;
    return at;
}

/// Blanks out trailing commas, which keeps every position as it was.
void dropTrailingCommas(std::string& text) {
    char last = '[';
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' || c == '/') at = endOfOpaque(text, at);
        if (c == '/' || c == ' ' || c == '\t' || c == '\n' || c == '\r') continue;
        if ((c == ']' || c == '}') && comma != std::string::npos) text[comma] = ' ';
        comma = c == ',' && last != '[' && last != '{' && last != ',' ? at : std::string::npos;
        last = c;
    }
}

/// Builds the tree, refusing what is absurdly nested or ambiguous before it can cost time or memory.
class Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(Json& root, std::string_view text) : m_root(root), m_text(text) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Json& object = *m_open.back();
        if (object.size() >= mostFields)
            throw FileError(JsonErrors::tr("an object has more than %1 fields").arg(mostFields));
        if (object.contains(name))
            throw FileError(
                JsonErrors::tr("the field “%1” is given twice in one object").arg(QString::fromStdString(name)));
        m_member = &object[name];
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        // The library's own message starts with its code and the position, and may end with a long quotation.
        QString cause = QString::fromUtf8(error.what());
        cause = cause.contains(" - ") ? cause.section(" - ", 1) : cause.section("] ", 1);
        failAt(m_text, position > 0 ? position - 1 : 0, JsonErrors::tr("not valid JSON: %1").arg(cause.left(160)));
    }

private:
    Json& place(Json value) {
        if (m_open.empty()) return m_root = std::move(value);
        if (m_open.back()->is_object()) return *m_member = std::move(value);
        return m_open.back()->emplace_back(std::move(value));
    }

    bool add(Json value) {
        place(std::move(value));
        return true;
    }

    bool open(Json container) {
        if (m_open.size() >= deepestNesting)
            throw FileError(JsonErrors::tr("lists and objects are nested more than %1 deep").arg(deepestNesting));
        m_open.push_back(&place(std::move(container)));
        return true;
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    Json& m_root;
    std::string_view m_text;
    std::vector<Json*> m_open;
    Json* m_member = nullptr;
};

} // namespace

Json parseJson(const QByteArray& bytes) {
    std::string text = toUtf8(bytes);
    if (text.find_first_not_of(" \t\r\n") == std::string::npos)
        throw FileError(JsonErrors::tr("the file is empty"));
    dropTrailingCommas(text);
    Json root;
    Builder builder(root, text);
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, true);
    return root;
}

} // namespace carom
