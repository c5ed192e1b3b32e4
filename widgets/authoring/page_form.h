#pragma once

#include "widgets/authoring/lesson_author.h"

#include <QFormLayout>
#include <QLabel>

class QLineEdit;

namespace carom {

/// Every field of the current page. It is built anew for each page, and writes each change straight to the lesson.
class PageForm : public QWidget {
    Q_OBJECT

public:
    explicit PageForm(LessonAuthor& author);

private:
    using Text = std::function<std::string&(Page&)>;

    void addSetup();
    void addLocks();
    void addTask();
    void addAnswer();
    void addVariants();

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
    QFormLayout* m_form = new QFormLayout(this);
    QLabel* m_answer = nullptr;
};

} // namespace carom
