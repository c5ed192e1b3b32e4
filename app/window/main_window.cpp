#include "app/window/main_window.h"

#include "app/window/preferences.h"
#include "app/window/side_panel.h"
#include "app/window/teaching.h"
#include "widgets/code/code_panel.h"
#include "widgets/lesson/lesson_editor.h"
#include "widgets/lesson/lesson_panel.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/transport_bar.h"
#include "widgets/style/controls.h"
#include "widgets/tools/tool_bar.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace carom {
namespace {

/// The window manager's title bar and borders, whose size is not known before the window is shown.
constexpr QSize frameAllowance{8, 32};

/// Side by side or one above another, with no gaps. The widget `growing` takes the room that is left.
QWidget* joined(QBoxLayout::Direction direction, const QWidgetList& widgets, QWidget* growing) {
    auto* whole = new QWidget;
    auto* layout = new QBoxLayout(direction, whole);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets) layout->addWidget(widget, widget == growing ? 1 : 0);
    return whole;
}

} // namespace

MainWindow::MainWindow() {
    restoreTheme();
    m_workbench.setOptions(restoredOptions());
    Document& document = m_workbench.document();
    m_view = new CanvasView(m_workbench);
    m_splitter = new QSplitter;
    auto* banner = new Banner(*m_view);
    auto* tools = new ToolBar(*m_view);
    m_code = new CodePanel(m_workbench);
    auto* inspector = new Inspector(document);
    auto* transport = new TransportBar(m_workbench.playback());
    m_files = std::make_unique<Files>(m_course, *m_view, *banner, *this);
    m_importing = std::make_unique<Importing>(*m_view, *m_files, *this);
    m_menus =
        std::make_unique<Menus>(*this, *m_view, m_course, *m_files, *m_importing, transport->actions(), *m_code);

    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(joined(QBoxLayout::TopToBottom, {m_view, transport}, m_view));
    middle->addWidget(m_code);
    middle->setChildrenCollapsible(false);
    middle->setHandleWidth(3);
    middle->setSizes({560, 440});
    m_splitter->addWidget(middle);
    followCodeTasks(*transport);
    m_splitter->addWidget(makeRightColumn());
    m_splitter->setHandleWidth(1);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({800, 470});
    setCentralWidget(joined(QBoxLayout::TopToBottom, {inspector, m_splitter}, m_splitter));
    addToolBar(Qt::LeftToolBarArea, tools);
    fillStatusBar(*tools);

    connect(tools, &ToolBar::toolChanged, inspector,
            [=] { inspector->showTool(tools->currentName(), tools->current().fields()); });
    connect(inspector, &Inspector::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(transport, &TransportBar::impactChosen, &m_workbench, &Workbench::openImpact);
    connect(&document, &Document::edited, banner, &QWidget::hide);
    connect(&document, &Document::refused, banner, &Banner::tell);
    connect(&m_workbench.playback(), &Playback::stalled, banner, &Banner::tell);

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - frameAllowance));
    m_splitter->restoreState(settings.value("splitter").toByteArray());
    m_view->setFocus();
}

void MainWindow::launch(const QString& path) {
    const bool imports = importFormatOf(path) && !path.endsWith(".json", Qt::CaseInsensitive);
    imports ? m_files->startNew() : m_files->openAtLaunch(path);
    show();
    QTimer::singleShot(0, this, [this, imports, path] {
        if (imports) m_importing->importPath(path);
        m_files->offerRecovery();
    });
}

// Qt would delete the children only after the workbench that they show.
MainWindow::~MainWindow() {
    delete centralWidget();
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
}

/// A lesson goes above the tabs, so that its text and the derivation can be read together.
QWidget* MainWindow::makeRightColumn() {
    auto* column = new QSplitter(Qt::Vertical);
    auto* lesson = new LessonPanel(m_course);
    auto* editor = new LessonEditor(m_course);
    for (QWidget* panel : QWidgetList{lesson, editor, new SidePanel(m_course, *m_files)}) column->addWidget(panel);
    column->setHandleWidth(3);
    column->setChildrenCollapsible(false);
    lesson->hide();
    editor->hide();
    connect(lesson, &LessonPanel::finished, this,
            [this] { browseLessons(LessonBrowser::Shelf::Lessons, *m_files, *this); });
    connect(&m_course, &Course::pageChanged, column, [this, column, lesson, editor] {
        const bool editing = m_course.mode() == Course::Mode::Authoring;
        const bool learning = !m_course.mayAuthor();
        if (lesson->isHidden() != learning && editor->isHidden() != editing) return;
        lesson->setVisible(learning);
        editor->setVisible(editing);
        column->setSizes({460, 1100, editing ? 400 : 540});
    });
    return column;
}

void MainWindow::followCodeTasks(QWidget& transport) {
    m_code->hide();
    // With both showing, a small screen has little canvas left.
    const auto makeRoom = [this, &transport] {
        transport.setVisible(m_code->isHidden() || !m_workbench.playback().balls().empty());
    };
    connect(m_code, &CodePanel::visibilityChanged, &transport, makeRoom);
    connect(&m_workbench.document(), &Document::listChanged, &transport, makeRoom);
    connect(&m_course, &Course::pageChanged, m_code, [this] {
        const bool asked = m_course.mode() != Course::Mode::NoLesson && asksForCode(m_course.page());
        m_code->setVisible(asked || !m_workbench.document().exercise().code.source.empty());
    });
    connect(&m_course, &Course::auditWanted, m_code, [this] {
        if (const auto passed = m_code->findCounterexample()) m_course.submitCode(*passed);
    });
}

void MainWindow::fillStatusBar(const ToolBar& tools) {
    QLabel* prompt = plainLabel(tools.current().prompt());
    prompt->setObjectName("prompt");
    prompt->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    prompt->setIndent(8);
    QLabel* position = plainLabel();
    position->setFixedSize(150, 20);
    position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(prompt, 1);
    statusBar()->addPermanentWidget(position);
    for (QAction* action : m_menus->statusSwitches()) statusBar()->addPermanentWidget(buttonFor(action));

    const auto showPrompt = [prompt, &tools] { prompt->setText(tools.current().prompt()); };
    connect(m_view, &CanvasView::toolUsed, &tools, showPrompt);
    connect(&m_workbench, &Workbench::optionsChanged, &tools, showPrompt);
    connect(m_view, &CanvasView::pointerMoved, position, [this, position](Vec2 at) {
        position->setText(vectorText(
            RoundStep{1, RoundStep::atLeast(m_view->canvas().camera().pixel()).exponent}.nearest(at), 12));
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
    if (!event->isAccepted()) return;
    m_files->forgetUnsavedWork();
    rememberOptions(m_workbench.options());
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("splitter", m_splitter->saveState());
}

} // namespace carom
