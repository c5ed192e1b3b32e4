#include "widgets/export/moodle_parts.h"

#include "core/lesson/precision.h"
#include "core/reports/wording.h"
#include "core/trace/noise.h"

namespace carom {
namespace {

/// Moodle's boxes take decimals only.
Task asDecimal(Task task) {
    if (task.precision.kind == Precision::Kind::Exact) task.precision = {};
    return task;
}

std::vector<double> numbersOf(const Value& value) {
    const auto* vector = std::get_if<Vec2>(&value);
    return vector ? std::vector{vector->x, vector->y} : std::vector{asNumber(value)};
}

std::vector<std::vector<MoodleAnswer>> numberBlanks(const Task& task, const OpenFile& file) {
    const Quantities& quantities = file.quantities();
    const bool rounds = task.precision != Precision{};
    const double usual = toleranceOf(task, quantities, true);
    std::vector<std::vector<MoodleAnswer>> blanks;
    std::vector<std::vector<double>> taken;
    // A wrong answer is listed only where it cannot be taken for the right one, or for one before it.
    const auto add = [&](const Value& value, bool right, const QString& feedback) {
        const std::vector<double> numbers =
            numbersOf(rounds ? roundedTo(task.precision, value) : denoised(value, 0));
        blanks.resize(numbers.size());
        taken.resize(numbers.size());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const double tolerance = rounds  ? halfUnitOf(task.precision, numbers[i])
                                     : right ? usual
                                             : std::max(usual, std::abs(numbers[i]) / 100);
            if (std::ranges::any_of(taken[i],
                                    [&](double other) { return std::abs(other - numbers[i]) < 2 * tolerance; }))
                continue;
            taken[i].push_back(numbers[i]);
            blanks[i].push_back({right, moodleNumber(numbers[i]), feedback, tolerance});
        }
    };
    add(rightAnswer(task, quantities), true, {});
    for (const auto& [mistake, value] : mistakenAnswers(task, quantities)) {
        const Quantities followed = followedThrough(task, quantities, value);
        add(value, false,
            LessonMarkup(qt(task.mistakes[mistake].why), file, {.quantities = &followed}).toWebPage());
    }
    // A slip that is out by orders of magnitude is one that a student would notice, and never hand in.
    const double size = std::abs(
        std::ranges::max(numbersOf(rightAnswer(task, quantities)), {}, [](double x) { return std::abs(x); }));
    for (const auto& [slip, value] : slippedAnswers(task, quantities))
        if (std::ranges::all_of(numbersOf(value),
                                [&](double x) { return std::abs(x) <= 1000 * std::max(size, 1.0); }))
            add(value, false, inertHtml(Wording::sentence(adviceOn(slip))));
    return blanks;
}

/// With these numbers, a wrong choice may read just as another does. It is left out.
std::vector<MoodleAnswer> choiceBlank(const Task& task, const OpenFile& file) {
    const auto web = [&](const std::string& markdown) { return LessonMarkup(qt(markdown), file).toWebPage(); };
    const auto right = static_cast<std::size_t>(asNumber(rightAnswer(task, file.quantities()))) - 1;
    std::vector<MoodleAnswer> answers;
    for (std::size_t i = 0; i < task.choices.size(); ++i) {
        const QString text = web(task.choices[i].text);
        if (i == right ||
            (text != web(task.choices[right].text) && std::ranges::count(answers, text, &MoodleAnswer::text) == 0))
            answers.push_back(
                {i == right, text,
                 LessonMarkup(qt(task.choices[i].why), file, {.quantities = &file.quantities()}).toWebPage()});
    }
    return answers;
}

/// The importer decodes entities once, after it has parted the answers at these signs.
QString withinCloze(const QString& html) {
    QString text;
    for (const QChar character : QString(html).remove("<p>").replace("</p>", " ").trimmed()) {
        if (character == '&')
            text += "&amp;";
        else if (QStringView(u"{}~#\\").contains(character))
            text += QString("&#%1;").arg(static_cast<int>(character.unicode()));
        else
            text += character;
    }
    return text;
}

QString clozeBlank(const std::vector<MoodleAnswer>& answers, int weight) {
    QStringList alternatives;
    for (const MoodleAnswer& answer : answers)
        alternatives << (answer.right ? "=" : "%0%") +
                            (answer.tolerance ? answer.text + ':' + moodleNumber(*answer.tolerance)
                                              : withinCloze(answer.text)) +
                            (answer.feedback.isEmpty() || answer.feedback == "<p></p>"
                                 ? QString()
                                 : '#' + withinCloze(answer.feedback));
    return '{' + QString::number(weight) + (answers.front().tolerance ? ":NUMERICAL:" : ":MULTICHOICE_V:") +
           alternatives.join('~') + '}';
}

} // namespace

std::vector<MoodlePart> moodleParts(Question& question) {
    const Page page = question.page();
    std::vector<MoodlePart> parts;
    for (std::size_t part = 0; part < printableParts(page); ++part) {
        const Task task = asDecimal(page.tasks[part]);
        if (task.isTyped() && !task.accepts.empty()) continue;
        question.reach(part);
        QStringList terms{Wording::marks(task.marks)};
        if (task.isTyped()) terms.prepend(Phrase::tr("%1, as a decimal").arg(Wording::precision(task)));
        parts.push_back(
            {LessonMarkup(boldLetterOf(page, part) + question.prompt(part), question.file()).toWebPage() +
                 "<p><em>" + inertHtml(terms.join(" · ")) + "</em></p>",
             inertHtml(qt(plainUnit(task.unit))), task.marks,
             task.isTyped() ? numberBlanks(task, question.file())
                            : std::vector<std::vector<MoodleAnswer>>{choiceBlank(task, question.file())}});
    }
    question.reach(0);
    return parts;
}

QString clozeText(const std::vector<MoodlePart>& parts) {
    // Weights are whole numbers, so all are scaled until each box's share of its marks is one.
    constexpr double mostScale = 20;
    const auto weightOf = [](const MoodlePart& part, double scale) {
        return scale * part.marks / static_cast<double>(part.blanks.size());
    };
    double scale = 1;
    const auto isWhole = [&](const MoodlePart& part) {
        return std::abs(std::remainder(weightOf(part, scale), 1)) < 1e-9;
    };
    while (scale < mostScale && !std::ranges::all_of(parts, isWhole)) ++scale;
    QString text;
    for (const MoodlePart& part : parts) {
        const int weight = qRound(weightOf(part, scale));
        const QString first = clozeBlank(part.blanks.front(), weight);
        const QString boxes =
            part.blanks.size() == 1 ? first : "x = " + first + " y = " + clozeBlank(part.blanks.back(), weight);
        text += part.prompt + "<div>" + boxes + ' ' + part.unit + "</div>";
    }
    return text;
}

} // namespace carom
