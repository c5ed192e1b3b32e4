#pragma once

#include "core/exercise/exercise.h"
#include "core/formula/evaluation.h"
#include "core/trace/exact/exact_working.h"

#include <unordered_map>

namespace carom {

/// Why a row has no value.
struct RowProblem {
    Text text;
    std::string subject{};    ///< For the text's %1.
    TextSpan place{};         ///< In the formula; empty where it is about the row as a whole.
    std::string suggestion{}; ///< What might be meant in that place.
    bool undefined = false;   ///< It is no mistake, and may have a value again when something moves.
};

/// A row, worked out.
struct RowResult {
    std::optional<Worked> value; ///< Its terms are leaves, under the row's name.
    std::optional<RowProblem> problem;
    Section working;
    std::vector<Mark> marks; ///< What it draws of itself.
    Meaning meaning;
    std::vector<std::size_t> uses;       ///< The rows that it rests on directly.
    std::vector<std::size_t> drawnFrom;  ///< Those that its tail rests on.
    std::vector<std::string> quantities; ///< Those of the open derivation that it names.
    bool sets = false;                   ///< It is named for a value of the scene.
    bool free = false;                   ///< It is a number or a pair that rests on nothing, and so may be moved.
    bool live = false;                   ///< It rests on the open derivation or on the clock.
};

/// What rows can name besides each other and the scene.
struct Surroundings {
    const NamedSteps* derivation = nullptr;
    double time = 0;
    /// During a run, a shape as it is now.
    std::function<Shape(std::size_t)> shapeNow{};
    bool exact = false; ///< Values get their exact forms.
    /// During a run, whether a shape has broken.
    std::function<bool(std::size_t)> isGone{};
};

/// `parseFormula`, remembered: a drag, or a class's variants on several threads, has the same formulas over and
/// over.
ExpressionPtr parseOnce(const std::string& formula);

/// Works out a scene's definitions, each when it is first asked for. A row that has no value takes only those that
/// use it down with it. The scene and the derivation must outlive this, unchanged.
class Workings {
public:
    explicit Workings(const Exercise& scene, Surroundings surroundings = {});

    std::size_t size() const { return m_rows.size(); }
    const RowResult& operator[](std::size_t row) const;

    /// The row of that name, or whose component it names.
    std::optional<std::size_t> find(std::string_view name) const;

    /// For each row, whether it has one of these names, or rests on or is drawn from such a row in the end.
    std::vector<bool> followersOf(std::span<const std::string> names) const;

    /// Works out one more row, which no other can use.
    RowResult workOut(const Definition& row) const;

    /// What names mean, for formulas that are no rows. Valid while this is.
    Scope scope() const;

    /// All that a formula could name, up to some hundreds of shapes' values.
    std::vector<std::string> names() const;

    /// The numbers from which a derivation about these shapes starts.
    TypedNumbers typedNumbersOf(std::span<const std::size_t> shapes, bool withSettings) const;

    /// A count of the rows, shapes and events that it has gone through.
    std::size_t effort() const { return m_effort; }

    friend std::vector<std::string> followRows(Exercise& scene);

private:
    struct Row {
        enum class Progress { Untouched, Waiting, Done };
        Progress progress = Progress::Untouched;
        std::string name;
        RowResult result;
    };

    class Reader;

    void classify();
    void work(const Definition& definition, const std::string& name, RowResult& result) const;
    void evaluate(const Definition& definition, const std::string& name, const Expression& formula,
                  RowResult& result) const;
    std::optional<Vec2> tailOf(const Definition& definition) const;
    std::vector<std::size_t> rowsUsedBy(const Expression& formula) const;
    void markCycle(std::size_t row) const;
    void checkSetting(const std::string& path, RowResult& result) const;
    ExpressionPtr sceneValue(const std::string& path) const;

    const Exercise& m_scene;
    Surroundings m_surroundings;
    std::unordered_map<std::string, std::size_t> m_byName;
    std::vector<std::size_t> m_setters;
    std::function<void(const std::string& path, const Value&)> m_set;
    mutable std::vector<Row> m_rows;
    mutable std::vector<std::size_t> m_waiting;
    mutable std::size_t m_effort = 0;
    mutable std::unique_ptr<Workings> m_atStart; ///< During a run, for the rows that set it going.
};

/// Gives the scene's values those of the rows that are named for them. Returns the paths of those that changed.
std::vector<std::string> followRows(Exercise& scene);

/// Whether a row of this name would set a value of the scene.
bool namesSceneValue(const std::string& name);

/// The derivation with its exact forms. `shapes` are the indices of those that it is about.
Derivation withExactForms(Derivation derivation, const Exercise& scene, std::span<const std::size_t> shapes);

} // namespace carom
