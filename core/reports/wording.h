#pragma once

#include "core/exercise/exercise.h"
#include "core/files/phrase.h"
#include "core/simulation/impact.h"
#include "core/simulation/simulation.h"
#include "core/trace/number_style.h"

#include <QCoreApplication>

namespace carom {

/// The core's results in the user's language.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(carom::Wording)

public:
    static QString sentence(const Text& text, NumberStyle style = {});
    /// For a text whose %1 is a name.
    static QString sentence(const Text& text, const std::string& subject);
    /// What the answer to a step's question means.
    static QString outcome(const Step& step, NumberStyle style = {});
    static QString number(double value, NumberStyle style = {});

    /// "Line segment", as a heading.
    static QString shapeKind(const Shape& shape);
    static QString methodName(Method method);

    /// "Circle against polygon".
    static QString pairTitle(const Shape& a, const Shape& b);
    /// "ball meets edge 2 of ramp".
    static QString impactParties(const Exercise& exercise, const Impact& impact);
    /// What is wrong with each page of the exercise's lesson, if it has one.
    static QStringList lessonProblems(const Exercise& exercise);
    /// "To 3 significant figures", and "2 marks".
    static QString precision(const Task& task);
    static QString marks(double count);
    static QString stall(const Exercise& exercise, const Simulation& run);
};

} // namespace carom
