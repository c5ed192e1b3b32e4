#include "widgets/lesson/task_wording.h"

#include "core/formula/names.h"
#include "core/lesson/precision.h"
#include "core/lesson/solution.h"
#include "core/reports/wording.h"
#include "core/trace/exact/exact.h"
#include "widgets/lesson/lesson_markup.h"

namespace carom {
namespace {

QString unitMarkdown(const Task& task) {
    return literalMarkdown((task.unit.empty() || task.unit == "°" ? "" : "\u00a0") + qt(plainUnit(task.unit)));
}

/// With the zeros that say how far it is right.
QString roundedText(Precision precision, const Value& value) {
    const auto text = [&](double number) {
        const int places = std::max(0, -qRound(std::log10(2 * halfUnitOf(precision, number))));
        return (number == 0 ? QString("0") : QString::number(number, 'f', places))
            .replace('.', QChar(localStyle().decimalPoint))
            .replace('-', u'−');
    };
    const Value rounded = roundedTo(precision, value);
    const auto* vector = std::get_if<Vec2>(&rounded);
    return vector ? '(' + text(vector->x) + (localStyle().decimalPoint == ',' ? "; " : ", ") + text(vector->y) + ')'
                  : text(asNumber(rounded));
}

QString referenceTo(const Page& page, std::size_t part) {
    return Phrase::tr("your answer to (%1)").arg(qt(letterOfPart(page, part)));
}

const Choice* choiceAt(const Task& task, double number) {
    const bool listed = number >= 1 && number <= static_cast<double>(task.choices.size());
    return listed ? &task.choices[static_cast<std::size_t>(number) - 1] : nullptr;
}

class OutcomeWriter {
public:
    OutcomeWriter(const LessonTaker& taker, std::size_t index)
        : m_taker(taker), m_index(index), m_task(m_file.page().tasks[index]), m_standing(taker.standingOf(index)) {}

    TaskOutcome write() const {
        TaskOutcome outcome = m_standing.marking ? ofMarking(*m_standing.marking) : unmarked();
        if (m_task.kind == Task::Kind::Code && m_standing.isRight())
            outcome.solution = m_task.solution;
        else if (m_standing.gaveUp || !m_open)
            outcome.solution = solution();
        const TaskWork* done = m_taker.work().find(m_task.id);
        if (!m_taker.isReturned()) return outcome;
        const double mark = done ? done->mark.value_or(0) : 0;
        outcome.tone = mark >= m_task.marks ? TaskOutcome::Tone::Right
                       : mark > 0           ? TaskOutcome::Tone::Neutral
                                            : TaskOutcome::Tone::Wrong;
        // The teacher's mark is the verdict.
        if (done && done->mark && mark != (m_standing.isRight() ? m_task.marks : 0)) outcome.headline.clear();
        outcome.headline = Phrase::tr("%1 %2 of %3.")
                               .arg(outcome.headline, numberText(mark), Wording::marks(m_task.marks))
                               .trimmed();
        return outcome;
    }

private:
    QString rightAnswerText() const try {
        if (m_task.isOpenEnded()) return {};
        const QString answer =
            qt(answerMarkdown(m_task, m_standing.asked ? *m_standing.asked : m_file.quantities()));
        if (m_task.kind == Task::Kind::Choice) return Phrase::tr("The answer is “%1”.").arg(answer);
        if (m_standing.marking && m_standing.marking->followed)
            return Phrase::tr("The true value is %1.").arg(answer);
        return (m_task.accepts.empty() ? Phrase::tr("It is %1.") : Phrase::tr("One answer is %1.")).arg(answer);
    } catch (const FormulaError& error) {
        return literalMarkdown(Wording::sentence(error.text(), error.subject()));
    }

    TaskOutcome unmarked() const {
        const TaskWork* done = m_taker.work().find(m_task.id);
        if (m_taker.isReturned())
            return {.headline = m_standing.answer.empty()         ? Phrase::tr("No answer.")
                                : m_task.kind == Task::Kind::Code ? Phrase::tr("Not run.")
                                                                  : Phrase::tr("It cannot be read."),
                    .detail = rightAnswerText().toStdString()};
        if (m_standing.gaveUp)
            return {.headline = Phrase::tr("Solution."),
                    .detail = (m_task.kind == Task::Kind::Goal && !m_task.model.empty()
                                   ? Phrase::tr("The figure now shows one way. Look, then press Check.")
                                   : rightAnswerText())
                                  .toStdString()};
        if (done && done->doneBefore && done->attempts.empty())
            return {TaskOutcome::Tone::Right, Phrase::tr("Done."),
                    Phrase::tr("You did its like in an earlier edition of the course.").toStdString()};
        return {};
    }

    TaskOutcome ofMarking(const Marking& marking) const {
        const std::string why = reasonFor(marking);
        QStringList detail;
        if (marking.right && !marking.followed
                ? m_task.kind != Task::Kind::Choice && m_task.accepts.empty() && solution().empty()
                : !m_open)
            detail << rightAnswerText();
        if (!marking.right && m_task.kind == Task::Kind::Number &&
            m_standing.answer.find_first_of("*/(") != std::string::npos)
            detail << Phrase::tr("Yours comes to %1.").arg(valueText(marking.given));
        if (marking.slip) detail << literalMarkdown(Wording::sentence(adviceOn(*marking.slip)));
        if (marking.remark && (m_open || m_taker.isReturned() || m_task.precision != Precision{}))
            detail << literalMarkdown(Wording::sentence(*marking.remark));
        if (!m_standing.marks.empty() && m_file.page().view.figure) detail << Phrase::tr("Yours is drawn in red.");
        if (m_task.kind == Task::Kind::Code && m_task.code.kind == Code::Kind::Function && !marking.remark &&
            !marking.mistake && !m_taker.isReturned())
            detail << (marking.right
                           ? Phrase::tr("It passes every case.")
                           : Phrase::tr("A case that it gets wrong is on the canvas, and beside your code."));
        if (m_task.kind == Task::Kind::Goal && !marking.right && why.empty() && m_open)
            detail << Phrase::tr("Change something, and check again.");
        detail.removeAll(QString());
        const QString headline =
            marking.followed       ? Phrase::tr("Right, from your earlier answer.")
            : marking.right        ? (m_task.kind == Task::Kind::Goal ? Phrase::tr("Done.") : Phrase::tr("Right."))
            : m_taker.isReturned() ? Phrase::tr("Wrong.")
            : m_task.isOpenEnded() ? Phrase::tr("Not yet.")
                                   : Phrase::tr("Not quite.");
        return {marking.right ? TaskOutcome::Tone::Right : TaskOutcome::Tone::Wrong, headline,
                detail.join(' ').toStdString(), why};
    }

    std::string reasonFor(const Marking& marking) const {
        if (m_task.kind == Task::Kind::Choice) {
            const Choice* chosen = choiceAt(m_task, asNumber(marking.given));
            return chosen && !marking.followed ? chosen->why : std::string();
        }
        if (marking.right) return {};
        return marking.mistake ? m_task.mistakes[*marking.mistake].why : m_task.why;
    }

    std::string solution() const try {
        if (m_task.kind == Task::Kind::Code)
            return m_task.solution + (m_task.model.empty() ? "" : "\n\n~~~~\n" + m_task.model + "\n~~~~");
        // Elsewhere, the derivation beside the page is the working.
        if (m_taker.isReturned()) return workedSolution(m_task);
        if (!m_task.solution.empty() || m_task.isOpenEnded() || !m_file.lesson().isPractice())
            return m_task.solution;
        if (m_task.kind != Task::Kind::Choice)
            return m_file.quantities().workingOf(canonicalName(m_task.answer)) ? "{=" + m_task.answer + '}'
                                                                               : std::string();
        return m_standing.gaveUp ? choiceAt(m_task, asNumber(rightAnswer(m_task, m_file.quantities())))->why
                                 : std::string();
    } catch (const FormulaError&) {
        return {};
    }

    const LessonTaker& m_taker;
    const OpenFile& m_file = m_taker.file();
    std::size_t m_index;
    const Task& m_task;
    const TaskStanding& m_standing;
    bool m_open = m_taker.isOpen(m_index);
};

} // namespace

bool statesMarks(const Lesson& lesson, const Page& page) {
    return lesson.isHomework() || std::ranges::any_of(page.tasks, [](const Task& task) { return task.marks != 1; });
}

bool lettersParts(const Lesson& lesson, const Page& page) {
    return page.tasks.size() > 1 && (!lesson.isPractice() || statesMarks(lesson, page));
}

std::string withoutEarlierAnswers(const std::string& markdown, const Page& page, std::size_t part) {
    std::string text;
    std::size_t done = 0;
    for (const TextToken& token : tokensIn(markdown)) {
        const auto earlier = static_cast<std::size_t>(std::ranges::find(page.tasks, token.source, &Task::answer) -
                                                      page.tasks.begin());
        if (token.kind != TextToken::Kind::LiveValue || earlier >= part) continue;
        const auto start = static_cast<std::size_t>(token.whole.data() - markdown.data());
        text += markdown.substr(done, start - done) + referenceTo(page, earlier).toStdString();
        done = start + token.whole.size();
    }
    return text + markdown.substr(done);
}

std::string answerMarkdown(const Task& task, const Quantities& quantities) {
    const Value right = rightAnswer(task, quantities);
    if (task.kind == Task::Kind::Choice) return choiceAt(task, asNumber(right))->text;
    const bool isExact = task.precision.kind == Precision::Kind::Exact;
    std::vector<Notation> exact =
        isExact ? writeExactly(quantities.exactFormOf(task.answer)) : std::vector<Notation>();
    QString text;
    if (!exact.empty())
        text = formulaMarkdown(exact.size() == 1 ? exact.front()
                                                 : Notation{Notation::Kind::Column, {}, std::move(exact)});
    else if (isExact || task.precision == Precision{})
        text = (isExact ? "≈ " : "") + valueText(right);
    else
        text = roundedText(task.precision, right);
    return (text + unitMarkdown(task)).toStdString();
}

std::string givenMarkdown(const Task& task, const std::string& answer) try {
    if (task.isOpenEnded()) return {};
    if (task.kind != Task::Kind::Choice)
        return (formulaMarkdown(writeSymbols(*parseAnswer(task, answer))) + unitMarkdown(task)).toStdString();
    const Choice* chosen = choiceAt(task, asNumber(readAnswer(task, answer)));
    return chosen ? chosen->text : std::string();
} catch (const FormulaError&) {
    return literalMarkdown(qt(answer)).toStdString();
}

QColor colorOf(TaskOutcome::Tone tone) {
    const Theme& theme = Theme::current();
    return tone == TaskOutcome::Tone::Right   ? theme.green
           : tone == TaskOutcome::Tone::Wrong ? theme.red
                                              : theme.ink;
}

TaskOutcome outcomeOf(const LessonTaker& taker, std::size_t task) {
    return taker.takesHomework() ? TaskOutcome() : OutcomeWriter(taker, task).write();
}

} // namespace carom
