#include "core/files/json_document.h"

#include "core/files/bytes.h"

#include <sstream>

namespace carom {
namespace {

[[noreturn]] void failAt(std::string_view text, std::size_t offset, const QString& cause) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size())).size() + 1;
    throw FileError(
        Phrase::tr("line %1, column %2: %3")
            .arg(QString::number(std::ranges::count(before, '\n') + 1), QString::number(column), cause));
}

constexpr std::size_t deepestNesting = 64;
/// Adding a field to an ordered object takes time in proportion to the fields before it.
constexpr std::size_t mostFields = 1000;
/// These bound the memory of the tree. Each is above what a scene at the limits of shapes and vertices needs.
constexpr std::size_t mostContainers = 2'200'000;
constexpr std::size_t mostValues = 8'000'000;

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
    Builder(Json& root, std::istringstream& stream, const std::vector<ListLimit>& limits, const Meter& meter)
        : m_root(root), m_stream(stream), m_limits(limits), m_meter(meter) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        auto& names = m_open.back().names;
        if (names.size() >= mostFields) fail(Phrase::tr("an object has more than %1 fields").arg(mostFields));
        if (std::ranges::find(names, name) != names.end())
            fail(Phrase::tr("the field %1 is given twice in one object").arg(quoted(qt(name))));
        names.push_back(std::move(name));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        // The library's own message starts with its code and the position, and may end with a long quotation.
        QString cause = QString::fromUtf8(error.what());
        cause = cause.contains(" - ") ? cause.section(" - ", 1) : cause.section("] ", 1);
        failAt(m_stream.view(), position > 0 ? position - 1 : 0,
               Phrase::tr("not valid JSON: %1").arg(cause.left(160)));
    }

private:
    /// An object is put together when it closes: one that grows copies all that is in it.
    struct Open {
        bool isObject = false;
        const ListLimit* limit = nullptr;
        std::vector<std::string> names;
        Json::array_t values;
    };

    std::size_t offset() const {
        return static_cast<std::size_t>(
            std::streamoff(m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)));
    }

    [[noreturn]] void fail(const QString& cause) const { failAt(m_stream.view(), offset() - 1, cause); }

    bool add(Json value) {
        if (++m_values > mostValues) fail(Phrase::tr("the file is past the limit of %1 values").arg(mostValues));
        if (m_values % 1024 == 0) m_meter.at(offset(), m_stream.view().size());
        if (m_open.empty()) {
            m_root = std::move(value);
            return true;
        }
        Open& owner = m_open.back();
        if (owner.limit && owner.values.size() == owner.limit->most)
            fail(Phrase::tr("field “%1”: past the limit of %2 items")
                     .arg(owner.limit->field)
                     .arg(owner.limit->most));
        owner.values.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject) {
        if (m_open.size() >= deepestNesting)
            fail(Phrase::tr("lists and objects are nested more than %1 deep").arg(deepestNesting));
        if (++m_containers > mostContainers)
            fail(Phrase::tr("the file is past the limit of %1 lists and objects").arg(mostContainers));
        Open opened{isObject};
        if (!isObject && !m_open.empty() && m_open.back().isObject)
            for (const ListLimit& limit : m_limits)
                if (qstricmp(m_open.back().names.back().c_str(), limit.field) == 0) opened.limit = &limit;
        opened.values.reserve(isObject ? 8 : 2);
        m_open.push_back(std::move(opened));
        return true;
    }

    bool close() {
        Open closed = std::move(m_open.back());
        m_open.pop_back();
        if (!closed.isObject) return add(std::move(closed.values));
        Json::object_t object;
        object.reserve(closed.names.size());
        for (std::size_t i = 0; i < closed.names.size(); ++i)
            object.emplace_back(std::move(closed.names[i]), std::move(closed.values[i]));
        return add(std::move(object));
    }

    Json& m_root;
    std::istringstream& m_stream;
    const std::vector<ListLimit>& m_limits;
    const Meter& m_meter;
    std::vector<Open> m_open;
    std::size_t m_values = 0;
    std::size_t m_containers = 0;
};

} // namespace

Json parseJson(const QByteArray& bytes, const std::vector<ListLimit>& limits, const Meter& meter) {
    std::string text = toUtf8(bytes).toStdString();
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) throw FileError(Phrase::tr("the file is empty"));
    dropTrailingCommas(text);
    Json root;
    std::istringstream stream(std::move(text));
    Builder builder(root, stream, limits, meter);
    Json::sax_parse(stream, &builder, Json::input_format_t::json, true, true);
    return root;
}

} // namespace carom
