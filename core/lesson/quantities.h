#pragma once

#include "core/definitions/run_functions.h"
#include "core/definitions/workings.h"
#include "core/trace/quantity.h"

namespace carom {

/// All that a page's formulas can name: its rows, the quantities of its derivation, recorded on the scene as it
/// stands, and the scene's own values by their paths.
class Quantities {
public:
    /// Gives a quantity another value than its step did. `step` is null for a given one.
    using Interference = std::function<std::optional<Value>(const std::string& name, Role role, const Step* step,
                                                            const Scope& scope)>;

    Quantities(Exercise scene, const Page& page);

    const Exercise& scene() const { return m_scene; }
    const std::optional<Impact>& impact() const { return m_impact; }
    /// Null where the page has no pair or impact, or the method does not apply.
    const Derivation* derivation() const { return m_derivation.get(); }

    /// In reading order. A name that comes again is numbered: "within#2".
    const std::vector<Step>& steps() const { return m_named.steps; }
    /// The number from 0 of the step that gives the quantity, or a component of it.
    std::optional<std::size_t> stepOf(std::string_view name) const;
    /// Whether the derivation has a given or a step of this name.
    bool namesQuantity(const std::string& name) const { return m_named.leaves.contains(name); }
    /// How a name in a lesson's text is set: as the derivation has it, or else as such a name usually is.
    bool isVector(const std::string& name) const;
    Meaning meaningOf(const std::string& name) const;

    /// Whether the name has a value, or would on another branch of the derivation, as `depth` has once shapes
    /// overlap.
    bool mayHaveValue(const std::string& name) const;

    /// The page's rows, each worked out when it is first asked for.
    const Workings& rows() const;

    /// Throws FormulaError. With `answer`, the formula may name it so.
    Value evaluate(std::string_view formula, const std::optional<Value>& answer = {}) const;
    /// The same, with 0 for each quantity that is only rounding.
    Value evaluateToShow(std::string_view formula) const;

    /// The same, where each value has its exact form.
    Quantities exactly() const;
    /// The formula's value in fractions and roots; null where it has no such form. Throws FormulaError.
    ExactPtr exactFormOf(std::string_view formula) const;

    /// The same steps worked through again, with some quantities interfered with and the rest following from them.
    Quantities reworked(const Interference& interfere) const;
    /// With another value for the row or the step of this name, if there is one.
    Quantities with(const std::string& name, const Value& value) const;

    /// The line of working that gives a row or a step its value. Nothing where there is no such value.
    std::optional<Step> workingOf(const std::string& name) const;

private:
    /// The workings point into their owner, so a copy starts without them.
    struct RowCache {
        RowCache() = default;
        RowCache(const RowCache& /*other*/) {}
        RowCache& operator=(const RowCache& other) {
            if (this != &other) rows.reset();
            return *this;
        }
        ~RowCache() = default;

        std::optional<Workings> rows;
    };

    std::optional<Worked> lookUp(const std::string& name) const;
    void replace(const std::string& name, const Value& value);

    Exercise m_scene;
    std::optional<Impact> m_impact;
    std::shared_ptr<const Derivation> m_derivation;
    NamedSteps m_named;
    OpenRows m_openRows;
    std::optional<std::array<std::size_t, 2>> m_pair; ///< The shapes that the derivation is about.
    bool m_exact = false;
    mutable RowCache m_cache;
};

/// For a name that someone has typed, and that no derivation has given a role.
Role usualRoleOf(std::string_view name);

/// The quantities, with their exact forms, of the pair that the file's view names.
NamedSteps stepsOfView(const Exercise& exercise);

/// The derivation that a view asks for. Nothing where its method does not apply.
std::optional<Derivation> explainView(const View& view, const Shape& a, const Shape& b);

} // namespace carom
