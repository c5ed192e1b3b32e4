#include "widgets/export/worksheet.h"

#include "core/reports/wording.h"
#include "core/trace/markup.h"
#include "widgets/export/question.h"
#include "widgets/lesson/lesson_markup.h"

#include <QBuffer>
#include <QXmlStreamWriter>

namespace carom {
namespace {

constexpr QSize questionFigureSize{560, 400};

QString paragraph(const QString& html) {
    return "<p>" + html + "</p>";
}

QString maths(const Notation& notation) {
    return "\\(\\displaystyle " + qt(toLatex(notation)).remove("\\allowbreak").toHtmlEscaped() + "\\)";
}

/// Twelve digits are far inside any tolerance, and keep 0.47 from being 0.47000000000000003.
QString number(double value) {
    return qt(formatNumber(value, {12}));
}

/// For names, which XML could not hold with control characters in them.
QString oneLine(const std::string& text) {
    return qt(text).removeIf([](QChar c) { return c.unicode() < ' ' || c.unicode() >= 0xfffe; }).simplified();
}

QString stepsHtml(const Explanation& explanation) {
    QString html;
    for (const Explanation::Line& line : explanation.lines()) {
        using Kind = Explanation::Line::Kind;
        const QString formula = line.maths.parts.empty() ? QString() : maths(line.maths);
        if (line.kind == Kind::Step)
            html += paragraph(inertHtml(line.text) + "<br>" + formula + ' ' + inertHtml(line.outcome));
        else if (line.kind == Kind::Givens)
            html += paragraph(formula);
        else if (line.open)
            html += paragraph("<strong>" + inertHtml(line.text) + "</strong> " + formula);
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
        const Task& task = question.task();
        const Quantities quantities = question.file().quantities();
        const double tolerance = toleranceOf(task, quantities);
        const auto* vector = std::get_if<Vec2>(&question.answer());
        const auto web = [&](const std::string& markdown) {
            return LessonMarkup(qt(markdown), question.file()).toWebPage();
        };
        startQuestion(vector ? "cloze" : task.kind == Task::Kind::Choice ? "multichoice" : "numerical");
        addPlain("name", name);

        QString blanks;
        const auto blank = [&](double value) {
            return QString("{1:NUMERICAL:=%1:%2}").arg(number(value), number(tolerance));
        };
        if (vector) blanks = paragraph("x = " + blank(vector->x) + " y = " + blank(vector->y));
        addWithFigure("questiontext", "question.png", question,
                      web(question.wording().toStdString()) + paragraph(inertHtml(question.sceneNumbers())),
                      stepsHtml(question.explanation()) + blanks);
        for (const std::string& hint : task.hints) addHtml("hint", web(hint));
        if (task.kind == Task::Kind::Choice) {
            m_xml.writeTextElement("single", "true");
            m_xml.writeTextElement("shuffleanswers", "false");
            m_xml.writeTextElement("answernumbering", "abc");
            for (std::size_t i = 0; i < task.choices.size(); ++i)
                addAnswer(ordinal(i) == asNumber(question.answer()), web(task.choices[i].text), {}, {});
        } else if (!vector) {
            addAnswer(true, number(asNumber(question.answer())), {}, tolerance);
            for (const auto& [slip, value] : slippedAnswers(task, quantities))
                addAnswer(false, number(asNumber(value)), inertHtml(Wording::sentence(adviceOn(slip))),
                          std::max(tolerance, std::abs(asNumber(value)) / 100));
        }
        question.solve();
        addWithFigure("generalfeedback", "answer.png", question, {}, stepsHtml(question.explanation()));
        if (!vector) m_xml.writeTextElement("defaultgrade", "1");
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
        QImage image(questionFigureSize * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        QPainter painter(&image);
        question.paintFigure(painter);
        painter.end();
        QBuffer png;
        image.save(&png, "PNG");
        const QString picture = QString(R"(<img src="@@PLUGINFILE@@/%1" width="%2" alt="%3">)")
                                    .arg(file, QString::number(questionFigureSize.width()),
                                         Phrase::tr("The shapes on a numbered grid"));
        startHtml(element, before + paragraph(picture) + after);
        m_xml.writeStartElement("file");
        m_xml.writeAttribute("name", file);
        m_xml.writeAttribute("path", "/");
        m_xml.writeAttribute("encoding", "base64");
        m_xml.writeCharacters(png.data().toBase64());
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }

    /// A numerical answer has a tolerance, and a choice is HTML.
    void addAnswer(bool right, const QString& text, const QString& feedback, std::optional<double> tolerance) {
        m_xml.writeStartElement("answer");
        m_xml.writeAttribute("fraction", right ? "100" : "0");
        if (!tolerance) m_xml.writeAttribute("format", "html");
        m_xml.writeTextElement("text", text);
        addHtml("feedback", feedback);
        if (tolerance) m_xml.writeTextElement("tolerance", number(*tolerance));
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray moodleXml(const Exercise& exercise, int variants, const Meter& meter) {
    const QString title = oneLine(exercise.settings.title).isEmpty() ? "Carom" : oneLine(exercise.settings.title);
    QByteArray bytes;
    QuizWriter quiz(bytes);
    const std::vector<TaskPlace> pages = printableTasks(exercise);
    std::size_t done = 0;
    for (const TaskPlace place : pages) {
        const QString id = oneLine(exercise.lesson->pages[place.page].tasks[place.part].id);
        quiz.addCategory(title, id);
        for (int variant = 1; variant <= variants; ++variant) {
            meter.at(done++, pages.size() * static_cast<std::size_t>(variants));
            Question question(exercise, place, variant, questionFigureSize);
            quiz.addQuestion(question, Phrase::tr("%1: %2, variant %3").arg(title, id, QString::number(variant)));
        }
    }
    quiz.finish();
    return bytes;
}

} // namespace carom
