#pragma once

#include "widgets/lesson/lesson_markup.h"

#include <QWidget>

namespace carom {

/// Shows a piece of a lesson's text. Its values follow the scene, and its names light what they mean.
class LessonText : public QWidget {
    Q_OBJECT

public:
    explicit LessonText(OpenFile& file, const std::string& markdown = {});

    /// With `quantities`, its live values are those, and not the page's.
    void setMarkdown(const std::string& markdown, std::shared_ptr<const Quantities> quantities = {},
                     bool exact = false);
    /// Plain words that go first, in bold, from the next `setMarkdown` on.
    void setHeadline(const QString& text, const QColor& color) {
        std::tie(m_headline, m_color) = std::tie(text, color);
    }
    bool isEmpty() const { return m_markdown.isEmpty() && m_headline.isEmpty(); }
    LessonMarkup& markup() { return *m_markup; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void light(const LessonMarkup::Reference& reference);

    OpenFile& m_file;
    QString m_markdown;
    QString m_headline;
    QColor m_color;
    std::shared_ptr<const Quantities> m_quantities;
    bool m_exact = false;
    std::unique_ptr<LessonMarkup> m_markup;
};

} // namespace carom
