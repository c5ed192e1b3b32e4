#pragma once

#include "core/definitions/workings.h"
#include "core/files/phrase.h"
#include "core/trace/notation.h"

namespace carom {

/// Rows in words and notation, for the window and the command line alike.
class RowReport {
    Q_DECLARE_TR_FUNCTIONS(carom::RowReport)

public:
    /// With the suggestion, if there is one.
    static QString problem(const RowProblem& problem);

    /// A mistake in any row, with the row.
    static QStringList mistakes(const Exercise& scene, const NamedSteps* derivation);

    /// The row as it was typed, in the names' own colours. Empty where it cannot be read.
    static Notation formula(const Definition& row, const Workings& workings, const RowResult& result);

    /// What follows that: "= (4, 2)", on one line. Empty for a claim, and where the formula says it all.
    static Notation value(const Definition& row, const RowResult& result, NumberStyle style);

    /// The working, with a claim's verdict.
    static Derivation derivation(const RowResult& result);

    /// A note with its live values. `isSecret` says which must not be told.
    static QString note(const Definition& row, const Workings& workings, NumberStyle style,
                        const std::function<bool(const RowResult&)>& isSecret);
};

} // namespace carom
