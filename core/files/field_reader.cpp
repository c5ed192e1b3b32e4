#include "core/files/field_reader.h"

#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"

namespace carom {
FieldReader::FieldReader(const Json& object, std::function<QString()> place)
    : m_object(object), m_place(std::move(place)), m_used(object.size()) {
    if (!object.is_object()) failKind({}, tr("an object in braces"), object);
}

const Json* FieldReader::find(std::string_view name) {
    const Json* found = nullptr;
    std::size_t index = 0;
    for (const auto& [key, value] : m_object.get_ref<const Json::object_t&>()) {
        if (std::ranges::equal(key, name, {}, lowerCase, lowerCase)) {
            if (found) fail(name, tr("given twice, in different letter cases"));
            found = &value;
            m_used[index] = true;
        }
        ++index;
    }
    return found && !found->is_null() ? found : nullptr;
}

bool FieldReader::hasSince(int version, std::string_view name, const Reading& reading) {
    if (version > reading.version) m_newer.push_back(name);
    return version <= reading.version && find(name);
}

const Json& FieldReader::require(std::string_view name) {
    const Json* value = find(name);
    if (!value) fail(name, tr("missing"));
    return *value;
}

double FieldReader::number(std::string_view name, std::optional<double> fallback) {
    return fallback && !find(name) ? *fallback : toNumber(name, require(name));
}

double FieldReader::marks(std::string_view name) {
    const double value = number(name);
    if (value < 0 || value > limits::marks) fail(name, tr("should be from 0 to %1").arg(limits::marks));
    return value;
}

std::string FieldReader::string(std::string_view name) {
    const Json* value = find(name);
    if (!value) return {};
    if (value->is_number_integer()) return value->dump();
    if (!value->is_string()) failKind(name, tr("text in quotes"), *value);
    return value->get<std::string>();
}

std::string FieldReader::lines(std::string_view name) {
    if (!find(name) || !find(name)->is_array()) return string(name);
    std::string text;
    for (const std::string& line : strings(name)) text.append(line).push_back('\n');
    if (!text.empty()) text.pop_back();
    return text;
}

std::string FieldReader::keyword(std::string_view name, const char* fallback) {
    if (fallback && !find(name)) return fallback;
    require(name);
    return qt(string(name)).trimmed().toLower().toStdString();
}

std::string FieldReader::formula(std::string_view name) {
    const Json* value = find(name);
    if (value && value->is_number()) return formulaFor(number(name));
    return value && value->is_array() ? formulaFor(vector(name)) : string(name);
}

std::ptrdiff_t FieldReader::oneOf(std::string_view name, std::span<const std::string_view> keys) {
    const auto found = std::ranges::find(keys, keyword(name));
    QStringList all;
    for (const std::string_view key : keys) all << QString::fromUtf8(key);
    if (found == keys.end()) fail(name, tr("should be one of %1").arg(all.join(", ")));
    return found - keys.begin();
}

bool FieldReader::flag(std::string_view name) {
    const Json* value = find(name);
    if (value && !value->is_boolean()) failKind(name, tr("true or false"), *value);
    return value && value->get<bool>();
}

std::size_t FieldReader::count(std::string_view name) {
    const double value = number(name, 0);
    if (value < 0 || value != std::floor(value)) failKind(name, tr("a whole number"), *find(name));
    return static_cast<std::size_t>(value);
}

const Json& FieldReader::list(std::string_view name, std::size_t most) {
    static const Json none = Json::array();
    const Json* value = find(name);
    if (!value) return none;
    if (!value->is_array()) failKind(name, tr("a list"), *value);
    if (value->size() > most) fail(name, tr("%1 items are past the limit of %2").arg(value->size()).arg(most));
    return *value;
}

std::vector<std::string> FieldReader::strings(std::string_view name) {
    std::vector<std::string> texts;
    for (const Json& item : list(name, limits::shapes)) {
        if (!item.is_string()) failKind(name, tr("a list of texts"), item);
        texts.push_back(item.get<std::string>());
    }
    return texts;
}

void FieldReader::read(const StoredValue& row, const Json& json, double& number) const {
    number = toNumber(row.key, json);
    if (!row.bounds.contain(number)) fail(row.key, Phrase::of(row.bounds.objection).arg(number));
}

void FieldReader::read(const StoredValue& row, const Json& json, std::optional<Vec2>& vector) const {
    vector = toVector(row.key, json);
    if (row.direction && vector == Vec2{}) fail(row.key, tr("should be a direction, and zero has none"));
}

void FieldReader::read(const StoredValue& row, const Json& json, std::vector<Points>& rings) const {
    if (!json.is_array()) failKind(row.key, tr("a list of lists of points"), json);
    for (const Json& ring : json) rings.push_back(toPoints(row.key, ring));
}

UnknownFields FieldReader::rest(Reading& reading) const {
    QStringList& warnings = reading.warnings;
    constexpr int mostWarnings = 50;
    UnknownFields fields;
    std::size_t index = 0;
    for (const auto& [key, value] : m_object.get_ref<const Json::object_t&>()) {
        if (m_used[index++]) continue;
        const auto isKey = [&own = key](std::string_view name) {
            return std::ranges::equal(own, name, {}, lowerCase, lowerCase);
        };
        const bool newer =
            fields.emplace_back(UnknownField{key, value.dump(), std::ranges::any_of(m_newer, isKey)}).newer;
        if (warnings.size() < mostWarnings)
            warnings << about(key, newer ? tr("unknown field, as it needs version 2; it is kept, but has no effect")
                                         : tr("unknown field; it is kept, but has no effect"));
        if (warnings.size() == mostWarnings) warnings << tr("any further unknown fields are not listed");
    }
    return fields;
}

void FieldReader::fail(std::string_view name, const QString& cause) const {
    throw FileError(about(name, cause));
}

void FieldReader::failKind(std::string_view name, const QString& wanted, const Json& found) const {
    constexpr int longestQuote = 40;
    const QString quote = qt(found.dump());
    fail(name, tr("should be %1, not %2")
                   .arg(wanted, quote.size() > longestQuote ? quote.left(longestQuote) + "…" : quote));
}

QString FieldReader::about(std::string_view name, const QString& cause) const {
    QStringList where{m_place(), name.empty() ? QString() : tr("field “%1”").arg(qt(name))};
    where.removeAll(QString());
    return tr("%1: %2").arg(where.isEmpty() ? tr("the file") : where.join(", "), cause);
}

double FieldReader::toNumber(std::string_view name, const Json& value) const {
    if (!value.is_number()) failKind(name, tr("a number"), value);
    const auto number = value.get<double>();
    if (std::abs(number) > limits::magnitude)
        fail(name, tr("%1 is past the limit of 1e9 in magnitude").arg(number));
    return number;
}

Vec2 FieldReader::toVector(std::string_view name, const Json& value) const {
    if (!value.is_array() || value.size() != 2) failKind(name, tr("two numbers, as [x, y]"), value);
    return {toNumber(name, value[0]), toNumber(name, value[1])};
}

Points FieldReader::toPoints(std::string_view name, const Json& value) const {
    if (!value.is_array() || value.empty()) failKind(name, tr("a list of points, as [[x, y], …]"), value);
    Points points;
    points.reserve(value.size());
    for (const Json& point : value) points.push_back(toVector(name, point));
    return points;
}

} // namespace carom
