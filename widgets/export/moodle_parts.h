#pragma once

#include "widgets/export/question.h"

namespace carom {

/// An answer that Moodle is to recognise. A number has a tolerance, and a choice is HTML.
struct MoodleAnswer {
    bool right = false;
    QString text;
    QString feedback;
    std::optional<double> tolerance{};
};

/// One of a question's parts, as Moodle can mark it.
struct MoodlePart {
    QString prompt; ///< As HTML, with the precision and the marks.
    QString unit;
    double marks = 1;
    /// A box for a number or a choice, and two for a vector.
    std::vector<std::vector<MoodleAnswer>> blanks;
};

/// Moodle cannot mark by a condition, so such parts are left out.
std::vector<MoodlePart> moodleParts(Question& question);

/// The parts as the text of one embedded-answers question.
QString clozeText(const std::vector<MoodlePart>& parts);

/// Twelve digits are far inside any tolerance, and keep 0.47 from being 0.47000000000000003.
inline QString moodleNumber(double value) {
    return qt(formatNumber(value + 0.0, {12}));
}

} // namespace carom
