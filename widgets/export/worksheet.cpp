#include "widgets/export/worksheet.h"

#include "core/files/exercise_file.h"
#include "core/lesson/solution.h"
#include "core/reports/wording.h"
#include "widgets/export/paper.h"
#include "widgets/lesson/task_wording.h"

namespace carom {
namespace {

constexpr double partIndent = 32;
constexpr double marksMargin = 44;

QString titleOf(const Exercise& exercise) {
    return exercise.settings.title.empty() ? Phrase::tr("Worksheet") : qt(exercise.settings.title);
}

double printableMarks(const Page& page) {
    double marks = 0;
    for (std::size_t part = 0; part < printableParts(page); ++part) marks += page.tasks[part].marks;
    return marks;
}

/// Room to work in, by the marks, and under it the line for the answer.
Paper::Piece answerLine(const Task& task, double width) {
    const bool isPair = task.kind != Task::Kind::Number;
    const QString blank(isPair ? 9 : 18, '_');
    const QString line = (isPair ? "( " + blank + " , " + blank + " )" : blank) + ' ' + qt(plainUnit(task.unit));
    const QString terms = task.accepts.empty() ? Wording::precision(task) : Phrase::tr("Any that works");
    const double height = 30 + 27 * std::clamp(task.marks, 1.0, 6.0);
    return {height, [=](QPainter& painter) {
                painter.setFont(textFont(13));
                painter.setPen(Theme::light().quietInk);
                painter.drawText(QRectF(0, 0, width, height - 10), Qt::AlignBottom | Qt::AlignRight,
                                 Phrase::tr("%1:  %2").arg(terms, line));
            }};
}

/// The question of a part, with its letter and its marks, beside the figure while there is one.
Paper::Pieces promptOf(const Paper& paper, const Question& question, std::size_t part, double right) {
    const Page& page = question.page();
    Paper::Pieces own = paper.text(question.prompt(part), question.file(), partIndent, right + marksMargin);
    paper.label(own, partLabel(page, part), '[' + numberText(page.tasks[part].marks) + ']', right);
    return own;
}

void addQuestion(Paper& paper, Question& question, std::size_t number) {
    const Page page = question.page();
    Paper::Pieces pieces = paper.opening(question, number, Wording::marks(printableMarks(page)),
                                         question.text() + "\n\n" + question.givens());
    for (std::size_t part = 0; part < printableParts(page); ++part) {
        const Task& task = page.tasks[part];
        question.reach(part);
        const double right = Paper::clearance(pieces);
        pieces += promptOf(paper, question, part, right);
        for (const Choice& choice : task.kind == Task::Kind::Choice ? task.choices : std::vector<Choice>())
            pieces += paper.text("☐\u2002" + qt(choice.text), question.file(), partIndent, right);
        pieces.push_back(task.isTyped() ? answerLine(task, paper.width() - right)
                                        : Paper::Piece{10 + 20 * std::clamp(task.marks - 1, 0.0, 5.0)});
    }
    Paper::clear(pieces);
    question.reach(0);
    paper.add(pieces);
}

/// All its answers in one paragraph.
void addShortKey(Paper& paper, Question& question, std::size_t number) {
    QStringList answers;
    question.solve();
    for (std::size_t part = 0; part < printableParts(question.page()); ++part) {
        const Task& task = question.page().tasks[part];
        const QString answer = qt(answerMarkdown(task, question.file().quantities()));
        const QString label = partLabel(question.page(), part);
        answers << (label.isEmpty() ? label : "**" + label + "**\u00a0") +
                       (task.accepts.empty() ? answer : Phrase::tr("such as %1").arg(answer));
    }
    Paper::Pieces pieces = paper.text(answers.join(" \u2003"), question.file(), partIndent, 0);
    paper.label(pieces, QString("%1.").arg(number), {});
    paper.add(pieces);
}

void addWorkedKey(Paper& paper, Question& question, std::size_t number) {
    question.solve();
    const Page& page = question.page();
    Paper::Pieces pieces = paper.opening(question, number, Wording::marks(printableMarks(page)), question.text());
    for (std::size_t part = 0; part < printableParts(page); ++part) {
        const Task& task = page.tasks[part];
        const double right = Paper::clearance(pieces);
        pieces += promptOf(paper, question, part, right);
        pieces += paper.text(qt(workedSolution(task)), question.file(), partIndent, right, settingFor(task));
        pieces += paper.text(qt(answerMarkdown(task, question.file().quantities())), question.file(), partIndent,
                             right, {}, task.accepts.empty() ? Phrase::tr("Answer:") : Phrase::tr("One answer:"),
                             Theme::light().green);
        if (Paper::clearance(pieces) == 0) paper.add(std::exchange(pieces, {}));
    }
    Paper::clear(pieces);
    paper.add(pieces);
}

void addFeedback(Paper& paper, Question& question, std::size_t number) {
    const Page& page = question.page();
    const OpenFile& file = question.file();
    Paper::Pieces pieces = paper.opening(question, number, {}, question.text());
    for (std::size_t part = 0; part < page.tasks.size(); ++part) {
        const Task& task = page.tasks[part];
        const TaskStanding& standing = question.taker().standingOf(part);
        const TaskWork& done = *question.taker().work().find(task.id);
        const TaskOutcome outcome = outcomeOf(question.taker(), part);
        const double right = Paper::clearance(pieces);
        const auto add = [&](const std::string& markdown, const QString& headline, const QColor& color,
                             MarkupSetting setting = {}) {
            pieces += paper.text(qt(markdown), file, partIndent, right, setting, headline, color);
        };
        pieces += promptOf(paper, question, part, right);
        if (!task.isOpenEnded() && !standing.answer.empty())
            add(givenMarkdown(task, standing.answer), Phrase::tr("Your answer:"), Theme::light().quietInk);
        add(outcome.detail, outcome.headline, colorOf(outcome.tone));
        add(outcome.why, {}, {}, {.quantities = standing.consequences.get()});
        if (!done.comment.empty())
            add(literalMarkdown(qt(done.comment)).toStdString(), Phrase::tr("Your teacher:"), Theme::light().blue);
        if (!standing.isRight()) add(outcome.solution, {}, {}, settingFor(task));
        pieces.push_back({6});
        if (Paper::clearance(pieces) == 0) paper.add(std::exchange(pieces, {}));
    }
    Paper::clear(pieces);
    paper.add(pieces);
}

} // namespace

QByteArray worksheetPdf(const Exercise& exercise, WorksheetOptions options, const Meter& meter) {
    using Key = WorksheetOptions::Key;
    const std::vector<PrintablePage> pages = printablePages(exercise, options.variants, meter.part(0, 0.1));
    const QString title = titleOf(exercise);
    double marks = 0;
    for (const PrintablePage& page : pages) marks += printableMarks(exercise.lesson->pages[page.index]);
    Paper paper(title);
    const auto addAll = [&](int variant, void (*add)(Paper&, Question&, std::size_t)) {
        for (std::size_t number = 1; const auto& [index, variants] : pages) {
            Question question(exercise, index, variants[static_cast<std::size_t>(variant - 1) % variants.size()],
                              Paper::figureSize);
            add(paper, question, number++);
        }
    };
    const double sheets = options.key == Key::None ? 1 : 0.55;
    for (int variant = 1; variant <= options.variants; ++variant) {
        meter.part(0.1, sheets).at(1.0 * variant / options.variants);
        const QString name = Phrase::tr("Variant %1").arg(variant);
        paper.startSheet(title,
                         Phrase::tr("Name: %1      %2      %3").arg(QString(44, '_'), name, Wording::marks(marks)),
                         title + " · " + name);
        addAll(variant, addQuestion);
    }
    const QString key = Phrase::tr("%1: key").arg(title);
    if (options.key == Key::Short) paper.startSheet(key, {}, key);
    for (int variant = 1; variant <= options.variants && options.key != Key::None; ++variant) {
        meter.part(sheets, 1).at(1.0 * variant / options.variants);
        const QString name = Phrase::tr("Variant %1").arg(variant);
        if (options.key == Key::Worked) {
            paper.startSheet(key, name, key + " · " + name);
        } else {
            Paper::Pieces heading;
            paper.label(heading, name, {});
            paper.add({{10}});
            paper.makeRoom(100);
            paper.add(heading);
        }
        addAll(variant, options.key == Key::Worked ? addWorkedKey : addShortKey);
    }
    return paper.finish();
}

QByteArray feedbackPdf(const Exercise& marked) {
    const QString title = titleOf(marked);
    const QString student = qt(marked.work->student);
    double marks = 0;
    double most = 0;
    for (const TaskWork& done : marked.work->tasks) marks += done.mark.value_or(0);
    for (const Page& page : marked.lesson->pages) most += marksOf(page);
    Paper paper(title);
    paper.startSheet(title, Phrase::tr("%1: %2 of %3").arg(student, numberText(marks, 6), Wording::marks(most)),
                     title + " · " + student);
    for (std::size_t index = 0, number = 1; index < marked.lesson->pages.size(); ++index) {
        if (marked.lesson->pages[index].tasks.empty()) continue;
        Question question(marked, index, Paper::figureSize);
        addFeedback(paper, question, number++);
    }
    return paper.finish();
}

void saveWorksheet(const Exercise& exercise, WorksheetOptions options, const QString& path, const Meter& meter) {
    onPaper(meter, [&](const Meter& own) {
        saveBytes(path.endsWith(".xml", Qt::CaseInsensitive) ? moodleXml(exercise, options.variants, own)
                                                             : worksheetPdf(exercise, options, own),
                  path);
    });
}

} // namespace carom
