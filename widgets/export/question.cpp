#include "widgets/export/question.h"

#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"
#include "core/lesson/variants.h"
#include "core/reports/wording.h"
#include "widgets/lesson/task_wording.h"

#include <QRegularExpression>
#include <ranges>

namespace carom {
namespace {

constexpr std::size_t mostValuesListed = 60;

/// The screen says by itself how to answer, but older lessons say it in their own words.
QString awayFromScreen(const std::string& markdown) {
    static const QRegularExpression clicking(R"((^|[.?!] )Click(?: on)? (?=the|where))");
    static const QRegularExpression typing(R"( ?(?<=^|[.?!] |\n)(?:You may type [^\n]*?|Type it)\.(?= |\n|$))");
    return qt(markdown).replace(clicking, "\\1Find ").remove(typing);
}

/// Only the one page, as a long lesson would otherwise be copied for each of its pages.
Exercise withPageAlone(Exercise exercise, std::size_t page) {
    exercise.lesson->pages = {Page(exercise.lesson->pages[page])};
    exercise.work->page = 0;
    return exercise;
}

} // namespace

Question::Question(const Exercise& exercise, std::size_t page, const Exercise& variant, QSizeF figureSize) {
    m_unanswered = exercise;
    m_unanswered.work = Work{.student = "-", .scene = arrangementOf(variant)};
    m_unanswered = withPageAlone(std::move(m_unanswered), page);
    m_canvas.setCamera({.size = figureSize});
    open(m_unanswered);
    try {
        for (const Task& task : m_file.page().tasks | std::views::take(printableParts(m_file.page()))) {
            if (task.kind != Task::Kind::Choice && task.answer.empty())
                throw FileError(Phrase::tr("Nothing was written, because a question on page %1 has no answer yet.")
                                    .arg(page + 1));
            rightAnswer(task, m_file.quantities());
        }
    } catch (const FormulaError& error) {
        throw FileError(Phrase::tr("Nothing was written, because of page %1: %2")
                            .arg(QString::number(page + 1), Wording::sentence(error.text(), error.subject())));
    }
}

Question::Question(Exercise exercise, std::size_t page, QSizeF figureSize) {
    m_canvas.setCamera({.size = figureSize});
    open(withPageAlone(std::move(exercise), page));
}

void Question::open(Exercise exercise) {
    m_file.open(std::move(exercise), true);
    m_workbench.document().select({});
    m_workbench.setOption(&Options::closeUp, false);
    const std::optional<Box>& area = page().view.area;
    area&& page().view.bare ? m_canvas.setCamera(m_canvas.camera().fitted(*area, 0)) : m_canvas.fit();
}

void Question::reach(std::size_t part) {
    if (m_taker.takesHomework()) return;
    if (m_taker.current() > part) open(m_unanswered);
    while (m_taker.current() < part)
        m_taker.submit(answerText(rightAnswer(page().tasks[m_taker.current()], m_file.quantities())), true);
}

void Question::solve() {
    Exercise solved = m_unanswered;
    solved.work->returned = true;
    open(std::move(solved));
}

QString Question::text() const {
    return awayFromScreen(page().text);
}

QString Question::prompt(std::size_t part) const {
    return awayFromScreen(withoutEarlierAnswers(page().tasks[part].prompt, page(), part));
}

QString Question::givens() const {
    const RowSheet& sheet = m_workbench.sheet();
    QStringList rows;
    for (std::size_t row = 0; row < sheet.document().rows().size(); ++row)
        if (const Definition& own = sheet.document().rows()[row];
            sheet.isListed(row) && own.note.empty() && !sheet.isSecret(sheet.result(row)))
            rows << literalMarkdown(qt(textOf(own)));
    QStringList lines{rows.join("; "), page().view.bare ? QString() : literalMarkdown(shapeNumbers())};
    for (const Explanation::Line& line : m_file.workbench().explanation().lines()) {
        if (line.maths.parts.empty() || (page().view.bare && !page().view.marks)) continue;
        if (line.kind == Explanation::Line::Kind::Givens) lines << formulaMarkdown(line.maths);
        if (line.kind == Explanation::Line::Kind::Step)
            lines << literalMarkdown(line.text) + ": " + formulaMarkdown(line.maths) + ' ' +
                         literalMarkdown(line.outcome);
    }
    lines.removeAll(QString());
    return lines.join("\n\n");
}

QString Question::shapeNumbers() const {
    // A derivation whose first step is a loop gives the shapes' numbers only inside a row.
    const Derivation* derivation = m_file.quantities().derivation();
    if (derivation && !derivation->section.givens.empty() &&
        std::ranges::none_of(derivation->section.steps, [](const Step& step) { return step.table != nullptr; }))
        return {};
    QStringList shapes;
    std::size_t listed = 0;
    for (NamedShape named : m_workbench.document().shapes()) {
        const std::vector<ValueAt> values = valuesOf(named);
        listed += values.size();
        if (listed > mostValuesListed) break;
        QStringList parts;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const QString field = qt(values[i].path.substr(named.id.size() + 1));
            const bool still =
                field.startsWith("velocity") && !moves(named.shape) && named.drive.velocity == Vec2{};
            if (still || (field == "inertia" && !m_workbench.playback().hasSpin())) continue;
            if (field.endsWith(".x"))
                parts << (field.contains("points") ? QString() : field.chopped(2) + ' ') +
                             vectorText({*values[i].number, *values[i + 1].number}, 8);
            else if (!field.endsWith(".y") && field != "mass" && *values[i].number != 0)
                parts << field + ' ' + numberText(*values[i].number, 8);
        }
        shapes << qt(named.id) + ": " + parts.join(", ");
    }
    return shapes.isEmpty() ? QString() : shapes.join(". ") + '.';
}

bool Question::hasFigure() {
    const auto isSeen = [](const NamedShape& shape) { return !shape.style.hidden; };
    return page().view.figure &&
           (std::ranges::any_of(m_workbench.document().shapes(), isSeen) || !m_workbench.sheet().marks().empty());
}

void Question::paintFigure(QPainter& painter) {
    m_canvas.finishMaps();
    m_canvas.paint(painter);
}

std::size_t printableParts(const Page& page) {
    return static_cast<std::size_t>(std::ranges::find_if(page.tasks, &Task::isOpenEnded) - page.tasks.begin());
}

QString partLabel(const Page& page, std::size_t part) {
    return page.tasks.size() > 1 ? '(' + qt(letterOfPart(page, part)) + ')' : QString();
}

QString boldLetterOf(const Page& page, std::size_t part) {
    const QString label = partLabel(page, part);
    return label.isEmpty() ? label : "**" + label + "** ";
}

std::vector<PrintablePage> printablePages(const Exercise& exercise, int variants, const Meter& meter) {
    std::vector<PrintablePage> pages;
    for (std::size_t index = 0; exercise.lesson && index < exercise.lesson->pages.size(); ++index) {
        meter.at(index, exercise.lesson->pages.size());
        if (const Page& page = exercise.lesson->pages[index]; printableParts(page) > 0)
            pages.push_back({index, distinctVariants(exercise, page, static_cast<std::size_t>(variants))});
    }
    if (pages.empty()) throw FileError(Phrase::tr("The exercise has no task that can be answered on paper."));
    return pages;
}

void onPaper(const Meter& meter, const std::function<void(const Meter&)>& work) {
    const Theme& own = Theme::current();
    const ThemeOverride light(Theme::light());
    work(Meter([&](double share) {
        const ThemeOverride onScreen(own);
        meter.at(share);
    }));
}

} // namespace carom
