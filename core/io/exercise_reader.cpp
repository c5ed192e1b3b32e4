#include "core/io/exercise_file.h"
#include "core/io/field_reader.h"

#include <QFile>
#include <QFileInfo>

#include <unordered_map>

namespace carom {
namespace {

struct Loading {
    Q_DECLARE_TR_FUNCTIONS(carom::Loading)
};

QString inQuotes(const std::string& text) {
    return Loading::tr("“%1”").arg(QString::fromStdString(text).left(80));
}

double readRadius(FieldReader& fields) {
    const double radius = fields.number("radius");
    if (radius < 0) fields.fail("radius", Loading::tr("negative radius %1").arg(radius));
    return radius;
}

double readMass(FieldReader& fields) {
    const double mass = fields.number("mass", 1);
    if (mass < limits::leastMass) fields.fail("mass", Loading::tr("should be above zero, not %1").arg(mass));
    return mass;
}

std::optional<double> readRestitution(FieldReader& fields) {
    if (!fields.find("restitution")) return std::nullopt;
    const double restitution = fields.number("restitution");
    if (restitution < 0 || restitution > 1)
        fields.fail("restitution", Loading::tr("should be from 0 to 1, not %1").arg(restitution));
    return restitution;
}

Shape readShape(FieldReader& fields) {
    const std::string type = fields.keyword("type");
    if (type == "point") return Point{fields.vector("at")};
    if (type == "segment") return Segment{fields.vector("from"), fields.vector("to")};
    if (type == "polyline") return Polyline{fields.points("points")};
    if (type == "circle") return Circle{fields.vector("center"), readRadius(fields)};
    if (type == "rect") return Rect{fields.vector("corner"), fields.vector("size"), fields.number("angle", 0)};
    if (type == "polygon") return Polygon{fields.points("points"), fields.pointLists("holes")};
    if (type == "ball")
        return Ball{fields.vector("center"), readRadius(fields), fields.vector("velocity", Vec2{}),
                    readMass(fields)};
    fields.fail(
        "type",
        Loading::tr("unknown type %1; the types are point, segment, polyline, circle, rect, polygon and ball")
            .arg(inQuotes(type)));
}

std::vector<NamedShape> readShapes(FieldReader& file, QStringList& warnings) {
    const Json& list = file.require("shapes");
    if (!list.is_array()) file.failKind("shapes", Loading::tr("a list of shapes"), list);
    if (list.size() > limits::shapes)
        file.fail("shapes", Loading::tr("%1 shapes are past the limit of %2").arg(list.size()).arg(limits::shapes));

    std::vector<NamedShape> shapes;
    shapes.reserve(list.size());
    std::unordered_map<std::string, std::size_t> numberOfId;
    std::size_t vertices = 0;
    for (const Json& entry : list) {
        NamedShape& shape = shapes.emplace_back();
        FieldReader fields(entry, [&] {
            const QString number = QString::number(shapes.size());
            return shape.id.empty() ? Loading::tr("shape %1").arg(number)
                                    : Loading::tr("shape %1 (%2)").arg(number, inQuotes(shape.id));
        });
        shape.id = fields.string("id");
        if (!shape.id.empty())
            if (const auto [first, isNew] = numberOfId.emplace(shape.id, shapes.size()); !isNew)
                fields.fail("id", Loading::tr("repeated id; shape %1 has it already").arg(first->second));
        shape.shape = readShape(fields);
        shape.restitution = readRestitution(fields);
        shape.unknown = fields.rest(warnings);
        vertices += vertexCount(shape.shape);
        if (vertices > limits::vertices)
            fields.fail("points",
                        Loading::tr("takes the file past the limit of %1 vertices").arg(limits::vertices));
    }
    nameShapes(shapes);
    return shapes;
}

Settings readSettings(FieldReader& file) {
    const std::string yAxis = file.keyword("yAxis", "up");
    if (yAxis != "up" && yAxis != "down")
        file.fail("yAxis", Loading::tr("should be “up” or “down”, not %1").arg(inQuotes(yAxis)));
    return {file.string("title"), yAxis == "up" ? YAxis::Up : YAxis::Down, file.vector("gravity", Vec2{}),
            readRestitution(file).value_or(1)};
}

View readView(const Json& object, const Exercise& exercise, QStringList& warnings) {
    FieldReader fields(object, [] { return Loading::tr("the view"); });
    View view;
    if (fields.find("area")) {
        const Points corners = fields.points("area");
        if (corners.size() != 2) fields.fail("area", Loading::tr("should be two corners"));
        view.area = Box::around(corners[0], corners[1]);
    }
    if (const Json* pair = fields.find("pair")) {
        if (!pair->is_array() || pair->size() != 2 || !pair->front().is_string() || !pair->back().is_string())
            fields.failKind("pair", Loading::tr("two ids"), *pair);
        view.pair = {pair->front().get<std::string>(), pair->back().get<std::string>()};
        for (const std::string& id : *view.pair)
            if (!findShape(exercise, id))
                warnings << Loading::tr("the view, field “pair”: there is no shape %1").arg(inQuotes(id));
    }
    const auto method = methodFromKey(fields.keyword("method", "robust"));
    if (!method) fields.fail("method", Loading::tr("should be robust, textbook, sat or gjk"));
    view.method = *method;
    view.dotProduct = fields.flag("dotProduct");
    view.unknown = fields.rest(warnings);
    return view;
}

void checkSize(qint64 bytes) {
    if (bytes > static_cast<qint64>(limits::fileBytes))
        throw FileError(Loading::tr("the file is past the limit of %1 MB").arg(limits::fileBytes >> 20));
}

QByteArray readBytes(const QString& path) {
    if (QFileInfo(path).isDir()) throw FileError(Loading::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw FileError(Loading::tr("cannot be read: %1").arg(file.errorString()));
    checkSize(file.size());
    // In pieces, as a pipe or a device does not know its size.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 18)).isEmpty();) checkSize(bytes.append(piece).size());
    if (file.error() != QFile::NoError) throw FileError(Loading::tr("cannot be read: %1").arg(file.errorString()));
    return bytes;
}

} // namespace

LoadedExercise parseExercise(const QByteArray& bytes) {
    checkSize(bytes.size());
    const Json root = parseJson(bytes);
    FieldReader file(root, [] { return QString(); });
    const double version = file.number("version");
    if (version > formatVersion)
        file.fail("version", Loading::tr("version %1 is from a newer Carom; this one reads version %2")
                                 .arg(version)
                                 .arg(formatVersion));
    if (version != formatVersion)
        file.fail("version", Loading::tr("there is no version %1; use %2").arg(version).arg(formatVersion));

    LoadedExercise loaded;
    Exercise& exercise = loaded.exercise;
    exercise.settings = readSettings(file);
    exercise.shapes = readShapes(file, loaded.warnings);
    if (const Json* view = file.find("view")) exercise.view = readView(*view, exercise, loaded.warnings);
    exercise.unknown = file.rest(loaded.warnings);
    return loaded;
}

LoadedExercise loadExercise(const QString& path) {
    const auto inFile = [&](const QString& message) { return Loading::tr("%1: %2").arg(path, message); };
    try {
        LoadedExercise loaded = parseExercise(readBytes(path));
        std::ranges::transform(loaded.warnings, loaded.warnings.begin(), inFile);
        return loaded;
    } catch (const FileError& error) {
        throw FileError(inFile(error.message()));
    }
}

} // namespace carom
