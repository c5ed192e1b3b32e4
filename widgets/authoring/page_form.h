#pragma once

#include "widgets/authoring/lesson_author.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QWheelEvent>

class QLineEdit;

namespace carom {

class GridEditor;

/// Leaves the wheel to the form, as scrolling past it would otherwise edit the lesson.
class FormComboBox : public QComboBox {
public:
    FormComboBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Every field of the current page. It is built anew for each page, and writes each change straight to the lesson.
class PageForm : public QWidget {
    Q_OBJECT

public:
    explicit PageForm(LessonAuthor& author);

private:
    using Text = std::function<std::string&(Page&)>;

    void addSetup();
    void addLocks();
    void addVariants();
    void addLessonFields();

    // In task_fields.cpp.
    void addTask();
    void addKind();
    void addAnswer();
    void addTeaching();
    void addCodeFields();
    void addTaskText(const char* name, const QString& label, int lines, std::string Task::* field);
    void addTaskList(const char* name, const QString& label, std::vector<std::string> Task::* field);
    /// A row for each item of the list. An empty cell leaves what `blank` has.
    template <class Item>
    GridEditor* addTaskGrid(const char* name, const QStringList& headings, std::vector<Item> Task::* list,
                            const std::vector<std::string Item::*>& columns, const Item& blank = {});
    const Task& task() const { return m_page.tasks[m_part]; }

    void addHeading(const QString& text);
    QLineEdit* addLine(const char* name, const QString& label, const Text& place);
    void addText(const char* name, const QString& label, const QString& text, int lines,
                 const std::function<void(Page&, const QString&)>& store);
    void addChecklist(const char* name, const QString& label,
                      const std::vector<std::pair<std::string, QString>>& items,
                      const std::vector<std::string>& checked,
                      const std::function<void(Page&, std::vector<std::string>)>& store);
    void showAnswer();

    LessonAuthor& m_author;
    OpenFile& m_file = m_author.file();
    Page m_page; ///< As it was when the form was built.
    std::size_t m_part = m_page.tasks.empty() ? 0 : m_author.part();
    QFormLayout* m_form = new QFormLayout(this);
    QLabel* m_answer = nullptr;
};

} // namespace carom
