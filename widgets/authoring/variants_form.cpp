#include "core/definitions/rewriting.h"
#include "core/lesson/givens.h"
#include "core/lesson/marking.h"
#include "core/lesson/variants.h"
#include "core/reports/wording.h"
#include "widgets/authoring/page_form.h"
#include "widgets/lesson/task_wording.h"
#include "widgets/style/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace carom {
namespace {

constexpr std::size_t mostRangesOffered = 60;
constexpr std::size_t samplesShown = 6;
/// A class's worth, past which nobody need know the number.
constexpr std::size_t samplesCounted = 30;
constexpr int pauseMilliseconds = 350;

/// Drawing variants can take a while, so this waits for a pause in the typing.
class SampleTable : public QWidget {
public:
    explicit SampleTable(OpenFile& file) : m_file(file) {
        setNames(m_table, "samples", Phrase::tr("Sample variants"));
        m_count->setObjectName("sampleCount");
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setTabKeyNavigation(false);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setDefaultSectionSize(22);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_table->horizontalHeader()->setMinimumSectionSize(24);
        m_table->setFixedHeight(22 * (samplesShown + 2));
        setLayout(columnOf({m_count, m_table}, 4, QMargins()));
        m_pause.setSingleShot(true);
        connect(&m_pause, &QTimer::timeout, this, &SampleTable::refresh);
        connect(&file, &OpenFile::lessonEdited, this, [this] { m_pause.start(pauseMilliseconds); });
        refresh();
    }

private:
    QString answerOf(const Task& task, const Quantities& quantities) const try {
        return LessonMarkup(qt(answerMarkdown(task, quantities)), m_file, {.quantities = &quantities})
            .toReadableText()
            .replace(" / ", "/");
    } catch (const FormulaError&) {
        return "–";
    }

    void refresh() {
        const Page& page = m_file.page();
        const std::vector<Exercise> variants = distinctVariants(m_file.source(), page, samplesCounted);
        m_count->setText(
            page.ranges.empty() ? Phrase::tr("Everyone gets your numbers. Tick what should vary.")
            : variants.size() < samplesCounted
                ? Phrase::tr("Variants found with different answers: %1.").arg(variants.size())
                : Phrase::tr("Variants found with different answers: %1 or more.").arg(variants.size()));
        QStringList headings;
        for (const Range& range : page.ranges) headings << qt(range.value);
        for (std::size_t part = 0; part < page.tasks.size(); ++part)
            if (!page.tasks[part].isOpenEnded())
                headings << (page.tasks.size() == 1 ? Phrase::tr("Answer")
                                                    : '(' + qt(letterOfPart(page, part)) + ')');
        m_table->setColumnCount(static_cast<int>(headings.size()));
        m_table->setHorizontalHeaderLabels(headings);
        m_table->setRowCount(static_cast<int>(std::min(variants.size(), samplesShown)));
        for (int row = 0; row < m_table->rowCount(); ++row) {
            const Quantities quantities(variants[static_cast<std::size_t>(row)], page);
            int column = 0;
            const auto add = [&](const QString& text) {
                m_table->setItem(row, column++, new QTableWidgetItem(text));
            };
            for (const Range& range : page.ranges)
                add(numberText(numberIn(quantities.scene(), range.value).value_or(0), 6));
            for (const Task& task : page.tasks)
                if (!task.isOpenEnded()) add(answerOf(task, quantities));
        }
    }

    OpenFile& m_file;
    QLabel* m_count = paragraph();
    QTableWidget* m_table = new QTableWidget;
    QTimer m_pause{this};
};

/// A tick, and from, to and step. While the three make no range, the page keeps the last that they did.
void addRange(QGridLayout& grid, LessonAuthor& author, const Range& offered) {
    const QString name = qt(offered.value);
    auto* varies = new QCheckBox(QString(name).replace('&', "&&"));
    varies->setObjectName("vary " + name);
    varies->setChecked(std::ranges::count(author.file().page().ranges, offered.value, &Range::value) > 0);
    const int row = grid.rowCount();
    grid.addWidget(varies, row, 0);
    const auto typed = std::make_shared<Range>(offered);
    const auto store = [typed](Page& page) {
        if (typed->to < typed->from || typed->step <= 0) return false;
        const auto own = std::ranges::find(page.ranges, typed->value, &Range::value);
        (own == page.ranges.end() ? page.ranges.emplace_back() : *own) = *typed;
        return true;
    };
    QWidgetList numbers;
    for (const auto& [key, label, field] : {std::tuple("from ", Phrase::tr("From"), &Range::from),
                                            {"to ", Phrase::tr("To"), &Range::to},
                                            {"step ", Phrase::tr("Step"), &Range::step}}) {
        numbers << PageFields(author).number(key + name, label, offered.*field,
                                             [=, own = field](Page& page, std::optional<double> value) {
                                                 if (value) (*typed).*own = *value;
                                                 return value && store(page);
                                             });
        grid.addWidget(numbers.back(), row, static_cast<int>(numbers.size()));
        numbers.back()->setEnabled(varies->isChecked());
    }
    QObject::connect(varies, &QCheckBox::toggled, varies, [=, &author](bool on) {
        for (QWidget* number : numbers) number->setEnabled(on);
        author.editPage({Phrase::tr("Change what varies")}, [&](Page& page) {
            if (on) store(page);
            if (!on) std::erase_if(page.ranges, [&](const Range& range) { return range.value == typed->value; });
        });
    });
}

} // namespace

QWidget* makeVariantsForm(LessonAuthor& author) {
    OpenFile& file = author.file();
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->setColumnStretch(0, 1);
    for (int column = 0; const QString& heading :
                         {Phrase::tr("What varies"), Phrase::tr("From"), Phrase::tr("To"), Phrase::tr("Step")})
        grid->addWidget(plainLabel(heading, Tone::Quiet), 0, column++);
    for (const Range& range : offeredRanges(file.workbench().document().exercise(), file.page(), mostRangesOffered))
        addRange(*grid, author, range);
    QLineEdit* require = PageFields(author).line("require", Phrase::tr("Only where"),
                                                 [](Page& page) -> std::string& { return page.require; });
    require->setPlaceholderText(Phrase::tr("Optional, such as t > 0.2"));
    return paneOf(
        columnOf({new SampleTable(file), grid, labelled(require), Slot::spare(1)}, 8, QMargins(14, 8, 10, 10)));
}

} // namespace carom
