#pragma once

#include "widgets/lesson/lesson_text.h"

#include <QPlainTextEdit>

namespace carom {

/// As tall as its text, so that only the page scrolls. Tab leaves it.
class GrowingEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit GrowingEdit(const QString& text);

    /// While it is folded it has no height, but can still be reached by Tab.
    void setFolded(bool folded);

Q_SIGNALS:
    void focusChanged();

protected:
    bool event(QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void fit();

    bool m_folded = false;
};

/// A piece of a lesson's text, as a student will see it. A click or Tab opens its source above it.
class MarkupEdit : public QWidget {
    Q_OBJECT

public:
    MarkupEdit(OpenFile& file, const std::string& markdown, const QString& placeholder);
    /// Its source loses the focus as it is deleted, which is later.
    ~MarkupEdit() override { m_source->disconnect(this); }

    GrowingEdit& source() const { return *m_source; }
    /// For live values other than the page's.
    void setQuantities(std::function<std::shared_ptr<const Quantities>()> quantities) {
        m_quantities = std::move(quantities);
        refresh();
    }

private:
    void refresh();

    GrowingEdit* m_source;
    LessonText* m_preview;
    std::function<std::shared_ptr<const Quantities>()> m_quantities;
};

} // namespace carom
