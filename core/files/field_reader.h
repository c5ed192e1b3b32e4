#pragma once

#include "core/exercise/values.h"
#include "core/files/json_document.h"

#include <QCoreApplication>
#include <span>

namespace carom {

/// What the readers of one file's parts share.
struct Reading {
    int version = 1;
    QStringList warnings;
};

/// Takes typed values out of one JSON object, by names in any letter case. A wrong or missing value throws
/// FileError, naming the object and the field.
class FieldReader {
    Q_DECLARE_TR_FUNCTIONS(carom::FieldReader)

public:
    /// `place` names the object in messages, and is called only when there is one to give.
    FieldReader(const Json& object, std::function<QString()> place);

    /// Null where the field is absent or null.
    const Json* find(std::string_view name);
    const Json& require(std::string_view name);

    /// Whether the field is there, and the file's version has it. In an older file it stays an unknown field.
    bool hasSince(int version, std::string_view name, const Reading& reading);

    double number(std::string_view name, std::optional<double> fallback = {});
    /// A number of marks, up to `limits::marks`.
    double marks(std::string_view name);

    std::string string(std::string_view name);
    /// Text that may also be given as a list of its lines.
    std::string lines(std::string_view name);
    /// A number or a pair of them may stand for the formula that it is.
    std::string formula(std::string_view name);
    /// In lower case, without space around it.
    std::string keyword(std::string_view name, const char* fallback = nullptr);
    /// The place among `keys` of a keyword that must be one of them.
    std::ptrdiff_t oneOf(std::string_view name, std::span<const std::string_view> keys);
    bool flag(std::string_view name);
    /// A whole number that is not negative; 0 where it is absent.
    std::size_t count(std::string_view name);
    /// Both are empty where the field is absent.
    const Json& list(std::string_view name, std::size_t most);
    std::vector<std::string> strings(std::string_view name);
    Vec2 vector(std::string_view name) { return toVector(name, require(name)); }
    Points points(std::string_view name) { return toPoints(name, require(name)); }

    /// Reads what the owner's table lists. A value from a later version than the file's is left as an unknown
    /// field.
    void readValues(auto& owner, const Reading& reading) {
        forEachValue(owner, [&](const StoredValue& row, auto& value) {
            if (row.required || hasSince(row.version, row.key, reading)) read(row, require(row.key), value);
        });
    }

    /// The fields that nothing has asked for, each with a warning.
    UnknownFields rest(Reading& reading) const;

    [[noreturn]] void fail(std::string_view name, const QString& cause) const;
    /// For a value of the wrong kind: says what is wanted, and quotes what is there.
    [[noreturn]] void failKind(std::string_view name, const QString& wanted, const Json& found) const;

private:
    void read(const StoredValue& row, const Json& json, double& number) const;
    void read(const StoredValue& row, const Json& json, std::optional<double>& number) const {
        read(row, json, number.emplace());
    }
    void read(const StoredValue& row, const Json& json, Vec2& vector) const { vector = toVector(row.key, json); }
    void read(const StoredValue& row, const Json& json, std::optional<Vec2>& vector) const;
    void read(const StoredValue& row, const Json& json, Points& ring) const { ring = toPoints(row.key, json); }
    void read(const StoredValue& row, const Json& json, std::vector<Points>& rings) const;
    QString about(std::string_view name, const QString& cause) const;
    double toNumber(std::string_view name, const Json& value) const;
    Vec2 toVector(std::string_view name, const Json& value) const;
    Points toPoints(std::string_view name, const Json& value) const;

    const Json& m_object;
    std::function<QString()> m_place;
    std::vector<bool> m_used;
    std::vector<std::string_view> m_newer; ///< Names that only a later version has.
};

} // namespace carom
