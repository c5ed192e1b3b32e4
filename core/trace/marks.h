#pragma once

#include "core/geometry/shapes.h"
#include "core/trace/expression.h"

#include <string>

namespace carom {
namespace mark {

struct Dot {
    Vec2 at;
};

/// A displacement, drawn to scale.
struct Arrow {
    Vec2 from;
    Vec2 vector;
};

/// A vector that is not a displacement: a velocity, a force, or with no dimension a unit vector. `reference` is a
/// length that is usual for its kind.
struct Pointer {
    Vec2 from;
    Vec2 vector;
    double reference = 1;
};

/// The projection of `caster` onto the line through `origin`, which falls at `origin + amount * direction`.
struct Shadow {
    Vec2 origin;
    Vec2 direction;
    double amount = 0;
    Vec2 caster;
    bool ruled = false; ///< With a scale from 0 to 1 along `direction`.
};

/// A distance, with its value.
struct Measure {
    Vec2 from;
    Vec2 to;
    double value = 0;
};

/// An endless line.
struct Guide {
    Vec2 through;
    Vec2 direction;
};

/// A shape that is not in the scene, such as a ball at a later time.
struct Ghost {
    Shape shape;
};

/// The smaller angle between two directions.
struct Angle {
    Vec2 vertex;
    Vec2 first;
    Vec2 second;
    double degrees = 0;
};

/// A whole shape's shadow on an axis, cast by the two points that reach least and furthest along it.
struct Span {
    Guide axis;
    Vec2 lowCaster;
    Vec2 highCaster;
    int lane = 0; ///< Which side of the axis it is drawn on: −1 or 1.
};

} // namespace mark

/// Something to draw for a step. Its name ties it to the same quantity in the formulas.
struct Mark {
    using Figure = std::variant<mark::Dot, mark::Arrow, mark::Pointer, mark::Shadow, mark::Measure, mark::Guide,
                                mark::Ghost, mark::Angle, mark::Span>;
    std::string name;
    Figure figure;
    Meaning meaning{};
    ExactPtr exact{}; ///< Of the number on its label.

    /// The last two are for a guide or a ghost that is a thing in itself, and no mere aid.
    enum class Manner { Usual, Unlabelled, LabelOnly, Line, Ray };
    Manner manner = Manner::Usual;
};

} // namespace carom
