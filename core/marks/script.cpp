#include "core/marks/script.h"

#include "core/files/exercise_file.h"
#include "core/lesson/givens.h"
#include "core/sandbox/code_marking.h"

#include <QScopeGuard>
#include <QThread>

#include <atomic>
#include <future>
#include <set>

namespace carom {
namespace {

QString idsOf(const Page& page) {
    QStringList ids;
    for (const Task& task : page.tasks) ids << qt(task.id);
    return ids.join(", ");
}

void markAnswers(Script& script, const Exercise& exercise, const Exercise& answers, const CodeMarker& markCode) {
    const Work& work = *answers.work;
    const Lesson* copy = answers.lesson ? &*answers.lesson : nullptr;
    std::set<std::string> ids;
    QStringList changed;
    QStringList moved;
    bool related = false;
    for (const Page& page : exercise.lesson->pages) {
        const Page* twin = copy ? twinOf(page, *copy) : nullptr;
        related = related || twin;
        if (twin && !haveSameGivens(exercise, page, answers, *twin)) changed << idsOf(page);
        for (std::size_t part = 0; TaskGrade & grade : gradePage(exercise, page, work, markCode, copy)) {
            const std::string& id = *ids.insert(page.tasks[part++].id).first;
            if (grade.altered) moved << qt(id);
            script.grades.push_back(std::move(grade));
        }
    }
    for (const TaskWork& done : work.tasks)
        if (!done.attempts.empty() && !ids.contains(done.task)) script.strays << qt(done.task);
    if (!related)
        script.trouble = Phrase::tr("altered: the exercise in this file differs from yours");
    else if (!changed.isEmpty())
        script.trouble = Phrase::tr("altered: the givens of %1 differ from yours").arg(changed.join(", "));
    else if (!moved.isEmpty())
        script.trouble = Phrase::tr("altered: not the student’s own variant in %1").arg(moved.join(", "));
}

Script markScript(const Exercise& exercise, const Submission& submission, const CodeMarker& markCode) {
    Script script{submission.path, submission.sender, submission.sender.name};
    try {
        const Exercise answers = parseExercise(submission.read()).exercise;
        if (!answers.work) {
            script.trouble = Phrase::tr("no answers");
            return script;
        }
        if (!answers.work->student.empty()) script.student = qt(answers.work->student);
        script.seed = seedOf(*answers.work);
        script.returned = answers.work->returned;
        if (script.returned)
            script.trouble = Phrase::tr("no answers: this is the copy that was handed back");
        else
            markAnswers(script, exercise, answers, markCode);
    } catch (const FileError& error) {
        script.trouble = Phrase::tr("unreadable: %1").arg(error.message());
    }
    return script;
}

} // namespace

std::vector<Script> markScripts(const Exercise& exercise, const std::vector<Submission>& submissions, bool runsCode,
                                const Meter& meter) {
    std::vector<Script> scripts(submissions.size());
    std::atomic<std::size_t> next = 0;
    const auto report = [&] { meter.at(std::min(next.load(), scripts.size()), scripts.size()); };
    const CodeMarker runCode = [&](const Task& task, const Attempt& attempt) {
        return markCode(task, attempt.answer, Meter([&](double) { report(); }));
    };
    const auto markSome = [&](const std::function<void()>& afterEach) {
        for (std::size_t i = 0; (i = next++) < scripts.size(); afterEach())
            scripts[i] = markScript(exercise, submissions[i], runsCode ? runCode : nullptr);
    };
    // Code has a limit on its time, and so gets the machine to itself.
    std::vector<std::future<void>> helpers;
    const auto stopHelpers = qScopeGuard([&] { next = scripts.size(); });
    for (int core = 1; core < std::min(QThread::idealThreadCount(), 8) && !runsCode; ++core)
        helpers.push_back(std::async(std::launch::async, markSome, [] {}));
    markSome(report);
    for (std::future<void>& helper : helpers) helper.get();
    return scripts;
}

} // namespace carom
