#pragma once

#include "widgets/authoring/lesson_author.h"
#include "widgets/authoring/text_edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace carom {

/// Makes the controls of a form about the current page. Each writes every change straight to the lesson, as a step
/// of its history. A name must be the form's only one, as it also brings the focus back when the form is built
/// anew.
class PageFields {
public:
    template <class Value>
    using Place = std::function<Value&(Page&)>;

    explicit PageFields(LessonAuthor& author) : m_author(author) {}

    QLineEdit* line(const QString& name, const QString& label, const Place<std::string>& place) const;
    GrowingEdit* lines(const QString& name, const QString& label, const Place<std::string>& place) const;
    MarkupEdit* markup(const QString& name, const QString& label, const Place<std::string>& place) const;
    /// `inverted` shows a tick for false.
    QCheckBox* tick(const QString& name, const QString& label, const Place<bool>& place,
                    bool inverted = false) const;
    QComboBox* list(const QString& name, const QString& label, const QStringList& items, int current,
                    const std::function<void(int)>& choose) const;
    /// `set` gets nothing for an empty field, and gives whether it takes the number.
    QLineEdit* number(const QString& name, const QString& label, std::optional<double> value,
                      const std::function<bool(Page&, std::optional<double>)>& set) const;
    /// A button whose edit builds the form anew.
    QToolButton* button(const QString& name, const QString& text, const QString& label,
                        const std::function<void(Page&)>& change) const;

private:
    template <class Value>
    Value valueAt(const Place<Value>& place) const {
        Page page = m_author.file().page();
        return place(page);
    }
    void bind(GrowingEdit& edit, const QString& name, const QString& label, const Place<std::string>& place) const;

    LessonAuthor& m_author;
};

/// A label over its control.
QLayout* labelled(QWidget* control);

} // namespace carom
