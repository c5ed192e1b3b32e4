#include "widgets/export/worksheet.h"

#include "core/files/exercise_file.h"
#include "widgets/derivation/derivation_sheet.h"
#include "widgets/export/question.h"
#include "widgets/lesson/lesson_markup.h"
#include "widgets/style/shaped_text.h"

#include <QBuffer>
#include <QPdfWriter>

namespace carom {
namespace {

/// The page is laid out in the window's pixels, at this many to an inch.
constexpr int resolution = 120;
constexpr QSizeF printedFigure{410, 320};
constexpr double gutter = 14;

/// Lays pieces down the pages.
class Flow {
public:
    explicit Flow(QPdfWriter& pdf) : m_pdf(pdf), m_painter(&pdf) {}

    double width() const { return m_pdf.width(); }
    double y() const { return m_y; }
    void skipTo(double y) { m_y = std::max(m_y, y); }

    void startPage() {
        if (m_y > 0) m_pdf.newPage();
        m_y = 0;
        ++m_pageCount;
    }
    int pageCount() const { return m_pageCount; }

    void makeRoom(double height) {
        if (m_y + height > m_pdf.height()) startPage();
    }

    /// `paint` draws with its top left at the origin.
    void add(double left, double height, const std::function<void(QPainter&)>& paint) {
        makeRoom(height);
        place(left, paint);
        m_y += height;
    }

    void place(double left, const std::function<void(QPainter&)>& paint) {
        m_painter.save();
        m_painter.translate(left, m_y);
        paint(m_painter);
        m_painter.restore();
    }

    void addText(double left, const QString& text, const QFont& font, const QColor& color) {
        const QStaticText shaped = shapedText(text, font, width() - left);
        add(left, shaped.size().height() + 7, [&](QPainter& painter) {
            painter.setFont(font);
            painter.setPen(color);
            painter.drawStaticText(QPointF(), shaped);
        });
    }

    void addMarkup(double left, LessonMarkup& markup) {
        add(left, markup.size().height() + 6,
            [&](QPainter& painter) { markup.paint(painter, Theme::light().ink); });
    }

private:
    QPdfWriter& m_pdf;
    QPainter m_painter;
    double m_y = 0;
    int m_pageCount = 0;
};

QString letterOf(double choice) {
    return QString(QChar('a' + (static_cast<int>(choice) - 1) % 26));
}

/// The figure on the left, and beside it as much of the derivation as is showing.
void addFigureAndSteps(Flow& flow, Question& question) {
    const Theme& theme = Theme::light();
    flow.makeRoom(printedFigure.height());
    flow.place(0, [&](QPainter& painter) {
        question.paintFigure(painter);
        painter.setPen(theme.border);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF({}, printedFigure));
    });
    const double bottom = flow.y() + printedFigure.height() + 8;
    const int page = flow.pageCount();
    const double left = printedFigure.width() + gutter;
    if (const QString numbers = question.sceneNumbers(); !numbers.isEmpty())
        flow.addText(left + 16, numbers, textFont(12), theme.quietInk);
    const DerivationSheet sheet(question.explanation(), flow.width() - left, DerivationSheet::Medium::Paper);
    for (const DerivationSheet::Block& block : sheet.blocks())
        flow.add(left, block.area.height(), [&](QPainter& painter) {
            painter.translate(0, -block.area.top());
            sheet.paint(painter, theme, block.area.adjusted(0, 1, 0, -1));
        });
    if (flow.pageCount() == page) flow.skipTo(bottom);
}

void addQuestion(Flow& flow, Question& question, std::size_t number, bool worked) {
    const Theme& theme = Theme::light();
    const Task& task = question.task();
    LessonMarkup wording(question.wording(), question.file());
    wording.setTextWidth(flow.width());
    flow.makeRoom(30 + wording.size().height() + printedFigure.height() +
                  (worked ? 40 : 50 + 26.0 * static_cast<double>(task.choices.size())));
    flow.addText(0, QString("%1. %2").arg(QString::number(number), qt(question.file().page().title)),
                 textFont(16, QFont::DemiBold), theme.ink);
    flow.addMarkup(0, wording);
    for (std::size_t i = 0; i < task.choices.size() && task.kind == Task::Kind::Choice; ++i) {
        LessonMarkup choice('(' + letterOf(ordinal(i)) + ") " + qt(task.choices[i].text), question.file());
        choice.setTextWidth(flow.width() - 20);
        flow.addMarkup(20, choice);
    }
    if (worked) {
        question.solve();
        const QString answer = task.kind == Task::Kind::Choice ? '(' + letterOf(asNumber(question.answer())) + ')'
                                                               : valueText(question.answer());
        flow.addText(0, Phrase::tr("Answer: %1").arg(answer), textFont(14, QFont::DemiBold), theme.green);
    }
    addFigureAndSteps(flow, question);
    const QString blank = task.kind == Task::Kind::Point ? Phrase::tr("Mark the point on the figure.")
                                                         : Phrase::tr("Answer: %1").arg(QString(30, '_'));
    if (!worked) flow.addText(0, blank, textFont(14), theme.ink);
    flow.skipTo(flow.y() + 16);
}

} // namespace

QByteArray worksheetPdf(const Exercise& exercise, WorksheetOptions options, const Meter& meter) {
    const std::vector<TaskPlace> pages = printableTasks(exercise);
    const QString title = exercise.settings.title.empty() ? Phrase::tr("Worksheet") : qt(exercise.settings.title);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(resolution);
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({14, 14, 14, 14}, QPageLayout::Millimeter);
        pdf.setTitle(title);
        pdf.setCreator("Carom");
        Flow flow(pdf);
        for (int sheet = 0; sheet < options.variants * (options.key ? 2 : 1); ++sheet) {
            meter.at(1.0 * sheet / (options.variants * (options.key ? 2 : 1)));
            const int variant = sheet % options.variants + 1;
            const bool worked = sheet >= options.variants;
            flow.startPage();
            flow.addText(0, worked ? Phrase::tr("%1: key").arg(title) : title, textFont(22, QFont::DemiBold),
                         Theme::light().ink);
            const QString name = worked ? QString() : Phrase::tr("Name: %1").arg(QString(40, '_'));
            flow.addText(0, Phrase::tr("Variant %1").arg(variant) + "      " + name, textFont(14),
                         Theme::light().quietInk);
            flow.skipTo(flow.y() + 10);
            for (std::size_t i = 0; i < pages.size(); ++i) {
                Question question(exercise, pages[i], variant, printedFigure);
                addQuestion(flow, question, i + 1, worked);
            }
        }
    }
    return buffer.data();
}

void saveWorksheet(const Exercise& exercise, WorksheetOptions options, const QString& path, const Meter& meter) {
    const Theme& own = Theme::current();
    const ThemeOverride onPaper(Theme::light());
    const auto copyable = copyableText(!path.endsWith(".xml", Qt::CaseInsensitive));
    // The window paints while it shows the progress.
    const Meter inOwnTheme([&](double share) {
        const ThemeOverride onScreen(own);
        meter.at(share);
    });
    saveBytes(path.endsWith(".xml", Qt::CaseInsensitive) ? moodleXml(exercise, options.variants, inOwnTheme)
                                                         : worksheetPdf(exercise, options, inOwnTheme),
              path);
}

} // namespace carom
