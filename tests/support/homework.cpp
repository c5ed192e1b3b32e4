#include "tests/support/homework.h"

#include "core/files/exercise_file.h"
#include "core/lesson/grading.h"
#include "core/lesson/precision.h"
#include "core/lesson/variants.h"
#include "core/sandbox/runner.h"
#include "core/trace/exact/exact.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace carom::test {

Exercise readyHomework(std::initializer_list<int> numbers) {
    const QFileInfoList files = QDir(CAROM_SOURCE "/resources/exercises").entryInfoList({"*.carom"});
    Exercise homework{.settings = {.title = "Week 3"}, .lesson = Lesson{.mode = Lesson::Mode::Homework}};
    for (const int number : numbers)
        homework.lesson->pages.push_back(
            loadExercise(files.at(number - 1).filePath()).exercise.lesson->pages.front());
    return homework;
}

Exercise answered(Exercise exercise, const std::string& student, const Answerer& answerer) {
    Work work{.student = student};
    for (const Page& page : exercise.lesson->pages) {
        const Quantities variant(variantOf(exercise, page, seedOf(work)), page);
        for (const Task& task : page.tasks)
            if (const auto answer = answerer(task, variant))
                work.on(task.id).attempts = {
                    {.answer = *answer, .scene = arrangementOf(variant.scene()), .unchecked = true}};
    }
    exercise.work = std::move(work);
    return exercise;
}

std::string modelAnswer(const Task& task, const Quantities& variant) {
    const Value right = rightAnswer(task, variant);
    if (task.precision == Precision{}) return answerText(right);
    if (task.precision.kind != Precision::Kind::Exact) return answerText(roundedTo(task.precision, right));
    const std::vector<std::string> texts = exactTexts(variant.exactFormOf(task.answer));
    return texts.size() == 1 ? texts.at(0) : texts.at(0) + "; " + texts.at(1);
}

QString textOfPdf(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput()).replace(QRegularExpression(" +"), " ");
}

void zipFolder(const QString& folder, const QString& zip) {
    if (QProcess::execute(pythonProgram(),
                          {"-c", "import shutil, sys; shutil.make_archive(sys.argv[1], 'zip', sys.argv[2])",
                           zip.chopped(4), folder}) != 0)
        throw std::runtime_error("Python could not write the zip");
}

} // namespace carom::test
