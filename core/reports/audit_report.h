#pragma once

#include "core/exercise/exercise.h"
#include "core/sandbox/code_audit.h"

#include <QCoreApplication>

namespace carom {

/// An audit's results in the user's language, and as files.
class AuditReport {
    Q_DECLARE_TR_FUNCTIONS(carom::AuditReport)

public:
    /// "Line 4: ReferenceError: dx is not defined".
    static QString trouble(const Trouble& trouble);

    /// How many cases were tried, how many were wrong, and how many too close to count.
    static QString summary(const Audit& audit);

    /// What goes wrong, with any pattern that its cases share.
    static QString finding(const Code& code, const Finding& finding);

    /// How the arguments were given and read, with a word on any that do not fit.
    static QString calling(const Code& code, const Calling& calling);
    /// The convention under which the function is right.
    static QString offer(const Offer& offer);

    /// "true", "0.25", "(3, 4)" or "null".
    static QString answer(const Answer& answer);

    /// "lineCircle(0, 0, 1, 0, 2, 0, 1)", as JavaScript. `code.call` is the call that was made.
    static QString call(const Code& code, const Case& numbers);
    /// The call, and what it should return.
    static QString example(const Code& code, const Case& numbers);

    /// An exercise whose first two shapes are the pair.
    static Exercise exercise(const Code& code, const Case& numbers);
    /// For a case with a move: a row of that name, and one that casts the shape by it.
    static Definitions rowsForMove(Vec2 move, const std::string& shape, const std::string& name);
    /// The row that `travelRow` casts by, so that a lesson may call the move as its text does. Else `moveRow`.
    static std::string nameOfMove(const Definitions& rows);
    static constexpr std::string_view moveRow = "case_move";
    static constexpr std::string_view travelRow = "case_travel";

    static QByteArray json(const Code& code, const CodeAudit& audit);

    /// The cases with their right answers, for a test in another language.
    static QByteArray casesJson(Signature signature, CaseOptions options);
    static QByteArray casesCsv(Signature signature, CaseOptions options);
};

} // namespace carom
