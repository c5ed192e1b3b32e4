#include "widgets/export/question.h"

#include "core/definitions/rewriting.h"
#include "core/files/exercise_file.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

constexpr std::size_t mostValuesListed = 60;

} // namespace

Question::Question(const Exercise& exercise, std::size_t page, int variant, QSizeF figureSize) {
    Exercise copy = exercise;
    copy.work = Work{std::to_string(variant), page};
    m_file.open(std::move(copy));
    m_workbench.document().select({});

    m_canvas.setCamera({.size = figureSize});
    m_canvas.fit();
    try {
        m_answer = rightAnswer(task(), m_file.quantities());
    } catch (const FormulaError& error) {
        throw FileError(Phrase::tr("page %1: %2")
                            .arg(QString::number(page + 1), Wording::sentence(error.text(), error.subject())));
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
    const auto* vector = std::get_if<Vec2>(&m_answer);
    m_taker.submit(vector ? formatExactly(vector->x) + "; " + formatExactly(vector->y)
                          : formatExactly(asNumber(m_answer)));
    m_workbench.explanation().showAll();
    m_canvas.fit();
}

std::vector<std::size_t> printablePages(const Exercise& exercise) {
    std::vector<std::size_t> pages;
    for (std::size_t i = 0; exercise.lesson && i < exercise.lesson->pages.size(); ++i)
        if (const auto& task = exercise.lesson->pages[i].task; task && !task->isOpenEnded()) pages.push_back(i);
    if (pages.empty()) throw FileError(Phrase::tr("The exercise has no task that can be answered on paper."));
    return pages;
}

} // namespace carom
