#include "widgets/authoring/part_working.h"

#include "core/definitions/rewriting.h"
#include "core/formula/names.h"
#include "widgets/authoring/page_edits.h"
#include "widgets/model/row_edits.h"

namespace carom {
namespace {

Definitions linesOf(const QString& text, const Task& task) {
    Definitions lines;
    for (const QString& line : text.split('\n'))
        if (!line.trimmed().isEmpty()) lines.push_back(splitRow(line.toStdString()));
    // A goal may well be "aim = 40".
    if (task.kind == Task::Kind::Goal && !lines.empty()) lines.back() = {{}, textOf(lines.back())};
    return lines;
}

void followRenames(const Definitions& lines, Page& page, std::size_t part, Definitions& rows) {
    const std::vector<std::string> before = page.tasks[part].reveals;
    for (std::size_t i = 0; i < std::min(before.size(), lines.size()); ++i) {
        const auto old = rowCalled(rows, before[i]);
        if (old == rows.end() || lines[i].name.empty() || old->formula != lines[i].formula ||
            rowCalled(rows, lines[i].name) != rows.end() || rowCalled(lines, before[i]) != lines.end())
            continue;
        renameInRows(rows, before[i], lines[i].name);
        renameInPage(page, before[i], lines[i].name);
    }
}

} // namespace

QString workingText(const Task& task, const Definitions& rows) {
    QStringList lines;
    bool endsInAnswer = false;
    for (const std::string& name : task.reveals) {
        const auto row = rowCalled(rows, name);
        if (row == rows.end()) continue;
        lines << qt(textOf(*row));
        endsInAnswer = name == task.answer;
    }
    if (!endsInAnswer && !task.answer.empty()) lines << qt(task.answer);
    return lines.join('\n');
}

QString objectionToWorking(const OpenFile& file, std::size_t part, const QString& text) {
    const Exercise& scene = file.workbench().document().exercise();
    const Task& task = file.page().tasks[part];
    const Definitions lines = linesOf(text, task);
    for (const Definition& line : lines) {
        const auto isLine = [&](const std::string& name) {
            return canonicalName(name) == canonicalName(line.name);
        };
        if (line.name.empty() && &line != &lines.back())
            return Phrase::tr("Give each line but the last a name, as in “k = 2 a”.");
        if (line.name.empty()) continue;
        const bool taken =
            rowCalled(scene.definitions, line.name) != scene.definitions.end() || findShape(scene, line.name);
        if (!isName(line.name) || namesSceneValue(line.name) ||
            std::ranges::count_if(lines, isLine, &Definition::name) > 1 ||
            (taken && std::ranges::none_of(task.reveals, isLine)))
            return Phrase::tr("The name “%1” is taken. Give that line another.").arg(qt(line.name));
    }
    return {};
}

void storeWorking(LessonAuthor& author, std::size_t part, const QString& text) {
    const Exercise scene = author.file().workbench().document().exercise();
    const Definitions lines = linesOf(text, author.file().page().tasks[part]);
    author.editRows({Phrase::tr("Change the working"), QString("working%1").arg(part)}, [&](Page& page,
                                                                                            Definitions& rows) {
        followRenames(lines, page, part, rows);
        Task& task = page.tasks[part];
        for (const std::string& name : std::exchange(task.reveals, {}))
            if (const auto row = rowCalled(rows, name); row != rows.end() && rowCalled(lines, name) == lines.end())
                rows.erase(row);
        for (const Definition& line : lines) {
            if (line.name.empty()) continue;
            const auto row = rowCalled(rows, line.name);
            Definition& own =
                row == rows.end() ? rows.emplace_back(Definition{.style = {.color = leastUsedColor(rows)}}) : *row;
            std::tie(own.name, own.formula) = std::tie(line.name, line.formula);
            task.reveals.push_back(line.name);
        }
        const std::string answer = lines.empty()               ? ""
                                   : lines.back().name.empty() ? lines.back().formula
                                                               : lines.back().name;
        const std::string before = std::exchange(task.answer, answer);
        // Until the teacher writes their own, the working is the solution.
        if (task.solution == "{==" + before + '}' || (task.solution.empty() && before.empty()))
            task.solution = task.isOpenEnded() || answer.empty() ? "" : "{==" + answer + '}';
        Exercise changed = scene;
        changed.definitions = rows;
        inferKind(task, before, Quantities(changed, page));
    });
}

} // namespace carom
