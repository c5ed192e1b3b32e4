#include "widgets/model/fields.h"
#include "core/definitions/rewriting.h"
#include "core/simulation/drive.h"

namespace carom {
namespace {

/// One number of a stored value.
struct Part {
    const StoredValue* row = nullptr;
    double Vec2::* axis = nullptr;
    std::function<std::size_t()> vertex; ///< For a list of vertices: which, counting through all the rings.
};

/// Calls `use` with the part's number, or optional number, if the owner has that part.
void withPart(auto& owner, const Part& part, const auto& use) {
    if (part.vertex) {
        std::size_t left = part.vertex();
        forEachStoredRing(owner, [&](auto& ring) {
            if (left < ring.size()) use(ring[left].*part.axis);
            left -= ring.size(); // Wraps round once the vertex is passed.
        });
    }
    forEachValue(owner, [&]<class Type>(const StoredValue& row, Type& value) {
        if (&row != part.row) return;
        if constexpr (std::same_as<const Type, const Vec2>)
            use(value.*part.axis);
        else if constexpr (std::same_as<const Type, const std::optional<Vec2>>) {
            if (value) use((*value).*part.axis);
        } else if constexpr (!std::ranges::range<Type>)
            use(value);
    });
}

std::optional<double> partOf(const auto& owner, const Part& part) {
    std::optional<double> found;
    withPart(owner, part, [&](std::optional<double> number) { found = number; });
    return found;
}

void setPart(auto& owner, const Part& part, std::optional<double> typed) {
    // An optional vector comes and goes whole, and a direction of zero is none.
    forEachValue(owner, [&]<class Type>(const StoredValue& row, Type& value) {
        if constexpr (std::same_as<Type, std::optional<Vec2>>) {
            if (&row != part.row) return;
            if (!value) value.emplace();
            (*value).*part.axis = typed.value_or(0);
            if (row.direction ? value == Vec2{} : !typed) value.reset();
        }
    });
    withPart(owner, part,
             Overloaded{[&](double& number) { number = typed.value_or(0); },
                        [&](std::optional<double>& number) { number = typed; }});
}

/// The other half of a new pivot is where the pivot was.
void setShapePart(NamedShape& shape, const Part& part, std::optional<double> typed) {
    if (std::string_view(part.row->key) == "pivot") shape.drive.pivot = pivotOf(shape);
    setPart(shape, part, typed);
}

/// A field for each number of the owner's values. `connect(field, part)` gives it its getter and setter, and says
/// whether it is wanted.
Fields fieldsOf(const auto& owner, const std::function<std::size_t()>& vertex,
                const std::function<bool(Field&, const Part&)>& connect) {
    Fields fields;
    forEachValue(owner, [&]<class Type>(const StoredValue& row, const Type&) {
        const auto add = [&](const char* suffix, const Text& label, const Part& part) {
            Field field{row.key + QString(suffix), Phrase::of(label), {}, {}, row.bounds.least, row.bounds.most};
            field.whole = row.bounds.whole;
            if (!row.whenEmpty.empty()) field.whenEmpty = Phrase::of(row.whenEmpty);
            field.advanced = row.version > 1;
            if (connect(field, part)) fields.push_back(std::move(field));
        };
        if (std::same_as<Type, Vec2> || std::same_as<Type, std::optional<Vec2>> || std::same_as<Type, Points>) {
            add(".x", row.label, {&row, &Vec2::x, std::same_as<Type, Points> ? vertex : nullptr});
            add(".y", row.secondLabel, {&row, &Vec2::y, std::same_as<Type, Points> ? vertex : nullptr});
        } else if (!std::ranges::range<Type>) {
            add("", row.label, {&row});
        }
    });
    return fields;
}

std::string pathOf(NamedShape shape, const Part& part) {
    std::string path = shape.id + '.' + part.row->key + (!part.axis ? "" : part.axis == &Vec2::x ? ".x" : ".y");
    const std::vector<ValueAt> values = valuesOf(shape);
    withPart(shape, part,
             Overloaded{[&](double& number) { path = std::ranges::find(values, &number, &ValueAt::number)->path; },
                        [](std::optional<double>&) {}});
    return path;
}

/// Lets a field take a formula. `editFor(value)` is the edit that gives it that value alone.
void keepAsRow(Field& field, Document& document, const std::function<std::string()>& path,
               const std::function<Edit(std::optional<double>)>& editFor) {
    const auto store = [&document, path, editFor](const std::string& formula, std::optional<double> value) {
        Edit edit = editFor(value);
        Exercise trial = document.exercise();
        Definitions& rows = trial.definitions;
        const auto givesWay = [&](const Definition& row) {
            return row.name == path() || (covers(row.name, path()) && isConstant(row.formula));
        };
        std::erase_if(rows, givesWay);
        // A formula that names the value itself, as in doubling it, is worked out once.
        rows.push_back({path(), formula});
        const bool isHeld =
            std::ranges::count_if(rows, [&](const Definition& row) { return covers(row.name, path()); }) > 1;
        if (formula.empty() || !Workings(trial)[rows.size() - 1].value) rows.pop_back();
        if (!isHeld && !document.locks().rows && rows != document.rows()) edit.rows = std::move(rows);
        document.apply(std::move(edit), Phrase::tr("Type a value"));
    };
    field.scene = &document.exercise();
    field.set = std::bind_front(store, std::string());
    field.setFormula = store;
    field.formula = [&document, path] {
        const auto row = document.rows().empty() ? document.rows().end()
                                                 : std::ranges::find(document.rows(), path(), &Definition::name);
        return row == document.rows().end() ? std::string() : row->formula;
    };
}

bool has(const NamedShape& shape, const StoredValue* wanted) {
    bool found = false;
    forEachValue(shape, [&](const StoredValue& row, const auto&) { found = found || &row == wanted; });
    return found;
}

} // namespace

Fields sceneFields(Document& document) {
    return fieldsOf(document.settings(), {}, [&document](Field& field, const Part& part) {
        field.get = [&document, part] { return partOf(document.settings(), part); };
        const auto path = [key = field.key] { return key.toStdString(); };
        keepAsRow(field, document, path, [&document, part](std::optional<double> typed) {
            Settings settings = document.settings();
            setPart(settings, part, typed);
            return Edit{.settings = settings};
        });
        return true;
    });
}

Fields shapeFields(Document& document, const ShapeIndices& indices, const std::function<std::size_t()>& vertex) {
    const auto all = [&document, indices](const auto& holds) {
        return std::ranges::all_of(indices, [&](std::size_t i) { return holds(document.shapes()[i]); });
    };
    return fieldsOf(document.shapes()[indices.front()], vertex, [&](Field& field, const Part& part) {
        field.get = [&document, first = indices.front(), all, part] {
            const std::optional<double> value = partOf(document.shapes()[first], part);
            return all([&](const NamedShape& shape) { return partOf(shape, part) == value; }) ? value
                                                                                              : std::nullopt;
        };
        field.set = [&document, indices, part](std::optional<double> typed) {
            document.changeEach(indices, Phrase::tr("Type a value"),
                                [&](NamedShape& shape) { setShapePart(shape, part, typed); });
        };
        if (const std::size_t index = indices.front(); indices.size() == 1)
            keepAsRow(
                field, document, [&document, index, part] { return pathOf(document.shapes()[index], part); },
                [&document, index, part](std::optional<double> typed) {
                    NamedShape shape = document.shapes()[index];
                    setShapePart(shape, part, typed);
                    return Edit{{{index, std::move(shape)}}};
                });
        const bool bounces =
            document.hasBalls() && !all([](const NamedShape& named) { return isPoint(named.shape); });
        if (part.row->aspect == Aspect::Material) return bounces;
        if (field.advanced && !bounces && !all(isDriven)) return false;
        return indices.size() == 1 || (part.row->aspect == Aspect::Motion && !part.axis &&
                                       all([&](const NamedShape& shape) { return has(shape, part.row); }));
    });
}

} // namespace carom
