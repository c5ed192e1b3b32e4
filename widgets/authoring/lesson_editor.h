#pragma once

#include "widgets/authoring/part_card.h"
#include "widgets/style/controls.h"

#include <QComboBox>
#include <QLabel>
#include <QTabBar>

namespace carom {

/// Writes a lesson: its pages as thumbnails, the forms of the current one, and what is wrong with it.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    explicit LessonEditor(LessonAuthor& author);

Q_SIGNALS:
    void readyExerciseWanted();

protected:
    /// In a field, Undo and Redo are the lesson's.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makePageButtons();
    void rebuild();
    void restoreFocus(const QString& name, const QStringList& namesBefore);
    void listProblems();

    LessonAuthor& m_author;
    OpenFile& m_file = m_author.file();
    QTabBar* m_tabs = new QTabBar;
    QComboBox* m_mode;
    QScrollArea* m_scroll = columnScroller();
    QLabel* m_problems;
    QTimer m_checking;
    QTimer m_rebuilding;
    std::pair<std::size_t, int> m_shown{}; ///< The page and the tab.
    std::map<std::string, PartDraft> m_drafts;
};

} // namespace carom
