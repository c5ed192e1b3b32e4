#pragma once

#include "core/audit/audit.h"
#include "core/exercise/exercise.h"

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
    static QString finding(const Finding& finding);

    /// "lineCircle(0, 0, 1, 0, 2, 0, 1)", as JavaScript.
    static QString call(const Code& code, const Case& numbers);
    /// The call, and what it should return.
    static QString example(const Code& code, const Case& numbers);

    /// An exercise whose first two shapes are the pair.
    static Exercise exercise(const Code& code, const Case& numbers);

    static QByteArray json(const Code& code, const Audit& audit);

    /// The cases with their right answers, for a test in another language.
    static QByteArray casesJson(Signature signature, CaseOptions options);
    static QByteArray casesCsv(Signature signature, CaseOptions options);
};

} // namespace carom
