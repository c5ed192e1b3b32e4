#pragma once

#include "core/exercise/signature.h"
#include "core/queries/query.h"
#include "core/simulation/body.h"

// What an exercise and the pages of its lesson are both made of.

namespace carom {

/// A field of a file that this version does not know, kept so that saving loses nothing.
struct UnknownField {
    std::string name;
    std::string json;
    bool newer = false; ///< A later format than the file's has a field of this name.
    friend bool operator==(const UnknownField&, const UnknownField&) = default;
};
using UnknownFields = std::vector<UnknownField>;

/// How a shape is drawn. It changes no result: a ball still bounces off a hidden wall.
struct ShapeStyle {
    /// By name, so that each theme can give its own shade.
    enum class Color { Usual, Blue, Orange, Green, Purple, Amber };
    static constexpr std::array<std::string_view, 6> colorKeys{"usual", "blue",   "orange",
                                                               "green", "purple", "amber"};

    Color color = Color::Usual;
    bool hidden = false;
    UnknownFields unknown;
    friend bool operator==(const ShapeStyle&, const ShapeStyle&) = default;
};

struct NamedShape : Body {
    NamedShape() = default;
    NamedShape(std::string name, Shape geometry, std::optional<double> ownRestitution = {})
        : Body{std::move(geometry), ownRestitution}, id(std::move(name)) {}

    std::string id;
    UnknownFields unknown;
    ShapeStyle style;
    bool locked = false; ///< Against edits made by mistake. A lesson's page has locks of its own.
    friend bool operator==(const NamedShape&, const NamedShape&) = default;
};

struct Slider {
    double from = 0;
    double to = 10;
    double step = 0.1;
    UnknownFields unknown{};
    friend bool operator==(const Slider&, const Slider&) = default;
};

/// One row of the user's own working. One that is named for a value of the scene, as "ball.velocity", sets it.
struct Definition {
    std::string name; ///< A claim needs none.
    std::string formula;
    ShapeStyle style{};
    std::string tail{}; ///< A formula for the point that a vector is drawn from.
    std::string note{}; ///< Text that is shown in place of a point, with live values in braces.
    std::optional<Slider> slider{};
    bool trace = false;
    bool polar = false; ///< A vector is shown as its length and angle.
    UnknownFields unknown{};
    bool aid = false; ///< It is drawn without its label, and a segment, circle or polygon dashed.
    friend bool operator==(const Definition&, const Definition&) = default;
};
using Definitions = std::vector<Definition>;

/// What acts on all of a scene's bodies.
struct Environment {
    Vec2 gravity;
    double restitution = 1;
    double friction = 0;
    friend bool operator==(const Environment&, const Environment&) = default;
};

inline constexpr auto environmentValues = tableOf(
    Stored(&Environment::gravity, {.key = "gravity", .label = Text::tr("Gravity x"), .aspect = Aspect::Motion}),
    Stored(&Environment::restitution, {.key = "restitution",
                                       .label = Text::tr("Restitution"),
                                       .aspect = Aspect::Material,
                                       .bounds = shareBounds}),
    Stored(&Environment::friction, {.key = "friction",
                                    .label = Text::tr("Friction"),
                                    .aspect = Aspect::Material,
                                    .bounds = frictionBounds,
                                    .version = 2}));

/// What the user has said of a game's shapes, by their ids, and of its faults.
struct GameRules {
    std::vector<std::string> balls;
    std::vector<std::string> walls; ///< These are strict: nothing that happens at them is excused.
    std::vector<std::string> scenery;
    std::vector<std::string> meant; ///< The kinds of fault that the game means.
    friend bool operator==(const GameRules&, const GameRules&) = default;
};

/// The user's own function, game or log of a game. Opening a file never runs it.
struct Code {
    enum class Kind { Function, Sketch, Log };
    static constexpr std::array<std::string_view, 3> kindKeys{"function", "sketch", "log"};

    std::string source;
    std::string function;
    Signature signature{Argument::Segment, Argument::Circle};
    UnknownFields unknown;
    Kind kind = Kind::Function;
    std::string call; ///< An expression that calls the function. Without one, Carom finds out how.
    Returns returns = Returns::Hit;
    bool eitherTouch = false;
    GameRules rules;
    std::string equals; ///< See `Purpose`.
    /// Python has no sandbox, so this is set only on the user's word, and is never stored.
    bool python = false;

    Purpose purpose() const { return {signature, returns, eitherTouch, equals}; }
    friend bool operator==(const Code&, const Code&) = default;
};

namespace breakpoint {

/// A ball or a fixed shape, by id, takes part in an impact.
struct ShapeHit {
    std::string id;
    friend bool operator==(const ShapeHit&, const ShapeHit&) = default;
};
struct ImpactNumber {
    std::size_t number = 1;
    friend bool operator==(const ImpactNumber&, const ImpactNumber&) = default;
};
struct Time {
    double seconds = 0;
    friend bool operator==(const Time&, const Time&) = default;
};

} // namespace breakpoint

using Breakpoint = std::variant<breakpoint::ShapeHit, breakpoint::ImpactNumber, breakpoint::Time>;

/// How the exercise was being looked at when it was saved.
struct View {
    std::optional<Box> area;
    std::optional<std::array<std::string, 2>> pair; ///< By id.
    Method method = Method::Robust;
    bool dotProduct = false; ///< Show the pair's dot product in place of its test.
    UnknownFields unknown;
    std::vector<Breakpoint> breakpoints;
    std::vector<std::string> watches; ///< The ids of the balls that stay in the list of watches.
    bool names = false;               ///< Shapes are labelled with their ids.
    bool marks = true;                ///< The derivation is drawn on the canvas.
    /// A student sees the figure and its controls, with no list of rows, no bar of values and no tabs.
    bool bare = false;
    bool grid = true;   ///< Without it, there is nothing to read a coordinate from.
    bool figure = true; ///< Without it, a student sees only the page's text.
    friend bool operator==(const View&, const View&) = default;
};

} // namespace carom
