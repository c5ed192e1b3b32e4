#include "widgets/export/question.h"

#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

constexpr std::size_t mostValuesListed = 60;

} // namespace

Question::Question(const Exercise& exercise, TaskPlace place, int variant, QSizeF figureSize) : m_part(place.part) {
    Exercise copy = exercise;
    copy.work = Work{std::to_string(variant), place.page};
    m_file.open(std::move(copy));
    m_workbench.document().select({});

    m_canvas.setCamera({.size = figureSize});
    m_canvas.fit();
    try {
        while (m_taker.current() < m_part)
            m_taker.submit(answerText(rightAnswer(m_file.page().tasks[m_taker.current()], m_file.quantities())));
        m_answer = rightAnswer(task(), m_file.quantities());
    } catch (const FormulaError& error) {
        throw FileError(
            Phrase::tr("page %1: %2")
                .arg(QString::number(place.page + 1), Wording::sentence(error.text(), error.subject())));
    }
}

QString Question::wording() const {
    return qt(m_file.page().text + "\n\n" + task().prompt);
}

QString Question::sceneNumbers() const {
    const RowSheet& sheet = m_workbench.sheet();
    QStringList rows;
    for (std::size_t row = 0; row < sheet.document().rows().size(); ++row)
        if (const Definition& own = sheet.document().rows()[row]; sheet.isListed(row) && own.note.empty())
            rows << qt(textOf(own));
    return ((rows.isEmpty() ? QString() : rows.join("; ") + ". ") + shapeNumbers()).trimmed();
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

void Question::paintFigure(QPainter& painter) {
    m_canvas.finishMaps();
    m_canvas.paint(painter);
}

void Question::solve() {
    m_taker.submit(answerText(m_answer));
    m_workbench.explanation().showAll();
    m_canvas.fit();
}

std::vector<TaskPlace> printableTasks(const Exercise& exercise) {
    std::vector<TaskPlace> places;
    for (std::size_t page = 0; exercise.lesson && page < exercise.lesson->pages.size(); ++page) {
        const std::vector<Task>& tasks = exercise.lesson->pages[page].tasks;
        for (std::size_t part = 0; part < tasks.size() && !tasks[part].isOpenEnded(); ++part)
            places.push_back({page, part});
    }
    if (places.empty()) throw FileError(Phrase::tr("The exercise has no task that can be answered on paper."));
    return places;
}

} // namespace carom
