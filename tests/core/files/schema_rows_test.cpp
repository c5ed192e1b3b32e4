#include "core/exercise/values.h"
#include "core/files/bytes.h"
#include "core/files/exercise_file.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carom::test {
namespace {

class SchemaTest : public QObject {
    Q_OBJECT

    const QJsonObject m_schema =
        QJsonDocument::fromJson(readBytes(CAROM_SOURCE "/docs/carom.schema.json")).object();
    const QJsonValue m_shape = m_schema["$defs"]["shape"];

    /// The keys of the values that `object` describes otherwise than their rows do.
    QStringList misdescribed(const QJsonValue& object, const auto& forEach) const {
        QStringList keys;
        forEach([&]<class Type>(const StoredValue& row, const Type&) {
            const QJsonValue own = object["properties"][row.key];
            const QJsonValue rule =
                own["$ref"].isString() ? m_schema["$defs"][own["$ref"].toString().section('/', -1)] : own;
            const bool right = std::is_convertible_v<Type, std::optional<double>>
                                   ? rule["minimum"].toDouble() == row.bounds.least &&
                                         rule["maximum"].toDouble() == row.bounds.most
                                   : rule["type"] == "array";
            if (!right || object["required"].toArray().contains(row.key) != row.required) keys << row.key;
        });
        return keys;
    }

private Q_SLOTS:
    void everyKindOfShapeIsDescribedAsItsTableHasIt() {
        const QJsonArray kinds = m_shape["allOf"].toArray();
        QCOMPARE(kinds.size(), std::ssize(blankShapes()));
        for (const Shape& shape : blankShapes()) {
            const QJsonValue kind = kinds[static_cast<qsizetype>(shape.index())];
            QCOMPARE(kind["if"]["properties"]["type"]["const"].toString().toStdString(), namesOf(shape).key);
            QCOMPARE(misdescribed(kind["then"], [&](const auto& visit) { forEachValue(shape, visit); }),
                     QStringList());
            qsizetype rows = 0;
            forEachValue(shape, [&](const auto&...) { ++rows; });
            QCOMPARE(kind["then"]["properties"].toObject().size(), rows);
        }
    }

    void soAreMaterialsDrivesAndEnvironments() {
        const Body body;
        const Environment environment;
        QCOMPARE(misdescribed(m_shape, [&](const auto& visit) { forEachRow(materialValues, body, visit); }),
                 QStringList());
        QCOMPARE(misdescribed(m_shape, [&](const auto& visit) { forEachRow(driveValues, body.drive, visit); }),
                 QStringList());
        for (const QJsonValue& scene : {QJsonValue(m_schema), m_schema["$defs"]["scene"]})
            QCOMPARE(misdescribed(scene, [&](const auto& visit) { forEachValue(environment, visit); }),
                     QStringList());
        QCOMPARE(m_schema["properties"]["version"]["maximum"].toInt(), formatVersion());
    }
};

const bool schemaRowsRegistered = registerSuite<SchemaTest>();

} // namespace
} // namespace carom::test

#include "schema_rows_test.moc"
