#pragma once

#include "app/menus/menus.h"
#include "widgets/lesson/lesson_taker.h"

#include <QSplitter>

namespace carom {

class ToolBar;

/// Puts the canvas, the bars and the panels together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window, with the named file or drawing if there is one, and offers any work that a crash has left.
    void launch(const QString& path);

    Workbench& workbench() { return m_workbench; }
    OpenFile& file() { return m_file; }
    LessonTaker& taker() { return m_taker; }
    CanvasView& view() { return *m_view; }
    Files& files() { return *m_files; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void followLesson(LessonPanel& lesson, QWidget& editor);
    void addWaysIn();
    void followCodeTasks();
    void checkCode();
    void saveHomework();
    void openCode(const QStringList& paths);
    void fillStatusBar(const ToolBar& tools);

    Workbench m_workbench;
    OpenFile m_file{m_workbench};
    LessonTaker m_taker{m_file, ownFunctionInCourse};
    LessonAuthor m_author{m_file};
    CanvasView* m_view = nullptr;
    CodePanel* m_code = nullptr;
    std::unique_ptr<WindowLayout> m_layout;
    std::unique_ptr<Files> m_files;
    std::unique_ptr<Importing> m_importing;
    std::unique_ptr<CourseGuide> m_guide;
    std::unique_ptr<Menus> m_menus;
};

} // namespace carom
