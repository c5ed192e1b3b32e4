#include "widgets/export/worksheet.h"

#include "core/files/bytes.h"
#include "core/lesson/solution.h"
#include "widgets/export/moodle_parts.h"
#include "widgets/lesson/task_wording.h"

#include <QBuffer>
#include <QXmlStreamWriter>

namespace carom {
namespace {

constexpr QSize questionFigureSize{480, 340};

/// For names, which XML could not hold with control characters in them.
QString oneLine(const std::string& text) {
    return qt(text).removeIf([](QChar c) { return c.unicode() < ' ' || c.unicode() >= 0xfffe; }).simplified();
}

QString solutionHtml(const Question& question) {
    QString html;
    const Page& page = question.page();
    for (std::size_t part = 0; part < printableParts(page); ++part) {
        const Task& task = page.tasks[part];
        const QString markdown = boldLetterOf(page, part) + qt(answerMarkdown(task, question.file().quantities()) +
                                                               "\n\n" + workedSolution(task));
        html += LessonMarkup(markdown, question.file(), settingFor(task)).toWebPage();
    }
    return html;
}

class QuizWriter {
public:
    explicit QuizWriter(QByteArray& bytes) : m_xml(&bytes) {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("quiz");
    }

    void finish() { m_xml.writeEndDocument(); }

    /// A slash within a name is written twice.
    void addCategory(QString lesson, QString task) {
        startQuestion("category");
        addPlain("category", "$course$/top/" + lesson.replace('/', "//") + '/' + task.replace('/', "//"));
        m_xml.writeEndElement();
    }

    void addQuestion(Question& question, const QString& name) {
        const std::vector<MoodlePart> parts = moodleParts(question);
        const MoodlePart& first = parts.front();
        const bool embeds = parts.size() > 1 || first.blanks.size() > 1;
        const bool chooses = !first.blanks.front().front().tolerance;
        startQuestion(embeds ? "cloze" : chooses ? "multichoice" : "numerical");
        addPlain("name", name);
        const auto web = [&](const QString& markdown) {
            return LessonMarkup(markdown, question.file()).toWebPage();
        };
        const QString unit = first.unit.isEmpty()
                                 ? QString()
                                 : "<p>" + Phrase::tr("In %1, without the unit.").arg(first.unit) + "</p>";
        addWithFigure("questiontext", "question.png", question, web(question.text() + "\n\n" + question.givens()),
                      embeds ? clozeText(parts) : first.prompt + unit);
        for (const Task& task : std::span(question.page().tasks).first(printableParts(question.page())))
            for (const std::string& hint : task.hints) addHtml("hint", web(qt(hint)));
        if (!embeds && chooses) {
            m_xml.writeTextElement("single", "true");
            m_xml.writeTextElement("shuffleanswers", "false");
            m_xml.writeTextElement("answernumbering", "abc");
        }
        if (!embeds) {
            for (const MoodleAnswer& answer : first.blanks.front()) addAnswer(answer);
            m_xml.writeTextElement("defaultgrade", moodleNumber(first.marks));
        }
        question.solve();
        addWithFigure("generalfeedback", "answer.png", question, {}, solutionHtml(question));
        m_xml.writeEndElement();
    }

private:
    void startQuestion(const QString& type) {
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", type);
    }

    void addPlain(const QString& element, const QString& text) {
        m_xml.writeStartElement(element);
        m_xml.writeTextElement("text", text);
        m_xml.writeEndElement();
    }

    void startHtml(const QString& element, const QString& html) {
        m_xml.writeStartElement(element);
        m_xml.writeAttribute("format", "html");
        m_xml.writeTextElement("text", html);
    }

    void addHtml(const QString& element, const QString& html) {
        startHtml(element, html);
        m_xml.writeEndElement();
    }

    void addWithFigure(const QString& element, const QString& file, Question& question, const QString& before,
                       const QString& after) {
        if (!question.hasFigure()) return addHtml(element, before + after);
        QImage image(questionFigureSize * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        QPainter painter(&image);
        question.paintFigure(painter);
        painter.end();
        QBuffer png;
        image.save(&png, "PNG");
        const QString picture =
            QString(R"(<img src="@@PLUGINFILE@@/%1" width="%2" alt="%3">)")
                .arg(file, QString::number(questionFigureSize.width()), Phrase::tr("The question’s figure"));
        startHtml(element, before + "<p>" + picture + "</p>" + after);
        m_xml.writeStartElement("file");
        m_xml.writeAttribute("name", file);
        m_xml.writeAttribute("path", "/");
        m_xml.writeAttribute("encoding", "base64");
        m_xml.writeCharacters(png.data().toBase64());
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }

    void addAnswer(const MoodleAnswer& answer) {
        m_xml.writeStartElement("answer");
        m_xml.writeAttribute("fraction", answer.right ? "100" : "0");
        if (!answer.tolerance) m_xml.writeAttribute("format", "html");
        m_xml.writeTextElement("text", answer.text);
        addHtml("feedback", answer.feedback);
        if (answer.tolerance) m_xml.writeTextElement("tolerance", moodleNumber(*answer.tolerance));
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray moodleXml(const Exercise& exercise, int variants, const Meter& meter) {
    const QString title = oneLine(exercise.settings.title).isEmpty() ? "Carom" : oneLine(exercise.settings.title);
    QByteArray bytes;
    QuizWriter quiz(bytes);
    std::vector<PrintablePage> pages = printablePages(exercise, variants, meter.part(0, 0.1));
    std::erase_if(pages, [&](const PrintablePage& printable) {
        const Page& page = exercise.lesson->pages[printable.index];
        return std::ranges::all_of(std::span(page.tasks).first(printableParts(page)),
                                   [](const Task& task) { return task.isTyped() && !task.accepts.empty(); });
    });
    if (pages.empty())
        throw FileError(Phrase::tr("Moodle cannot mark an answer by a condition, and there is no other."));
    for (std::size_t done = 0; const auto& [index, scenes] : pages) {
        const Page& page = exercise.lesson->pages[index];
        const QString id =
            oneLine(page.title.empty() ? page.tasks.front().id : page.title + " (" + page.tasks.front().id + ')');
        quiz.addCategory(title, id);
        for (std::size_t variant = 0; variant < scenes.size(); ++variant) {
            meter.part(0.1, 1).at(done++, pages.size() * static_cast<std::size_t>(variants));
            Question question(exercise, index, scenes[variant], questionFigureSize);
            quiz.addQuestion(question,
                             Phrase::tr("%1: %2, variant %3").arg(title, id, QString::number(variant + 1)));
        }
    }
    quiz.finish();
    return bytes;
}

} // namespace carom
