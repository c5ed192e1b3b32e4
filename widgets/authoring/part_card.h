#pragma once

#include "widgets/authoring/page_fields.h"

#include <QFrame>

class QBoxLayout;

namespace carom {

/// What a part's card keeps while it is out of sight.
struct PartDraft {
    bool unfolded = false;
    QString refused; ///< Working that could not be stored.
    QString stored;  ///< What the lesson held meanwhile.
};

/// One part of the page that is being written: its question, its working, and what it is worth. The rest unfolds.
class PartCard : public QFrame {
    Q_OBJECT

public:
    /// `draft` outlasts the card.
    PartCard(LessonAuthor& author, std::size_t part, PartDraft& draft);

private:
    const Task& task() const { return m_file.page().tasks[m_part]; }
    /// "prompt2" for the second part's.
    QString nameOf(const QString& field) const { return field + QString::number(m_part + 1); }
    template <class Value>
    PageFields::Place<Value> place(Value Task::* field) const {
        return [part = m_part, field](Page& page) -> Value& { return page.tasks[part].*field; };
    }

    QLayout* makeTerms(QWidget* more);
    QComboBox* makePrecision();
    QString storedWorking() const;
    void takeWorking();
    QString resultMarkdown() const;
    void refresh();

    // In part_details.cpp.
    QWidget* makeDetails();
    QComboBox* makeKind();
    MarkupEdit* makeWhy(const QString& name, const PageFields::Place<Mistake>& mistake);
    void addCodeFields(QBoxLayout& column);
    /// Each item has a formula and some text, and can be removed.
    template <class Item>
    void addList(QBoxLayout& column, const QString& name, const QString& adding, std::vector<Item> Task::* list,
                 const std::function<QWidgetList(const QString& name, const PageFields::Place<Item>&)>& fieldsOf);

    LessonAuthor& m_author;
    OpenFile& m_file = m_author.file();
    PageFields m_fields{m_author};
    std::size_t m_part;
    PartDraft& m_draft;
    GrowingEdit* m_working = nullptr;
    LessonText* m_result = new LessonText(m_file);
    QString m_objection;
    QWidgetList m_forTyped;
    QLineEdit* m_tolerance = nullptr;
    QWidget* m_details = nullptr;
    Task::Kind m_kind = task().kind; ///< That the details are for.
};

} // namespace carom
