#include "widgets/lesson/lesson_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom {

LessonText::LessonText(OpenFile& file, const std::string& markdown) : m_file(file) {
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&file, &OpenFile::valuesChanged, this, [this] {
        if (m_markdown.contains('{')) rebuild();
    });
    connect(&file.workbench().explanation(), &Explanation::litChanged, this, qOverload<>(&QWidget::update));
    setMarkdown(markdown);
}

void LessonText::setMarkdown(const std::string& markdown, std::shared_ptr<const Quantities> quantities,
                             bool exact) {
    m_markdown = qt(markdown);
    m_exact = exact;
    m_quantities = std::move(quantities);
    rebuild();
}

void LessonText::rebuild() {
    const int before = m_markup ? heightForWidth(width()) : -1;
    m_markup = std::make_unique<LessonMarkup>(
        m_file.mode() == OpenFile::Mode::NoLesson ? QString() : m_markdown, m_file,
        MarkupSetting{qRound(15 * magnification()), std::max(200, width() - 24) * 1.0, m_quantities.get(),
                      m_exact});
    m_markup->addHeadline(m_headline, m_color);
    setAccessibleName(m_markup->toReadableText());
    if (heightForWidth(width()) != before) updateGeometry();
    update();
}

int LessonText::heightForWidth(int width) const {
    if (m_markup->textWidth() != width) m_markup->setTextWidth(width);
    return isEmpty() ? 0 : qCeil(m_markup->size().height() + m_markup->overhang());
}

void LessonText::paintEvent(QPaintEvent* /*event*/) {
    heightForWidth(width());
    QPainter painter(this);
    m_markup->paint(painter, Theme::current().ink, m_file.workbench().explanation().lit());
}

void LessonText::light(const LessonMarkup::Reference& reference) {
    m_file.workbench().explanation().setLit(reference.quantity);
    m_file.workbench().setLitShape(reference.shape);
}

void LessonText::mouseMoveEvent(QMouseEvent* event) {
    const LessonMarkup::Reference reference = m_markup->referenceAt(event->position());
    setCursor(reference.term.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    light(reference);
}

void LessonText::mousePressEvent(QMouseEvent* event) {
    const std::string term = m_markup->referenceAt(event->position()).term;
    if (term.empty())
        Q_EMIT clicked();
    else
        Q_EMIT m_file.termWanted(term, event->globalPosition().toPoint());
}

/// A formula is broken into lines when it is set.
void LessonText::resizeEvent(QResizeEvent* event) {
    if (event->oldSize().width() != width() &&
        (m_markdown.contains('$') || m_markdown.contains('\\') || m_markdown.contains("{=")))
        rebuild();
}

void LessonText::leaveEvent(QEvent* /*event*/) {
    light({});
}

void LessonText::changeEvent(QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) && m_markup) rebuild();
}

} // namespace carom
