#include "app/main_window.h"

#include "app/window/preferences.h"
#include "app/window/side_column.h"
#include "app/window/side_panel.h"
#include "core/files/exercise_file.h"
#include "core/sandbox/code_marking.h"
#include "widgets/authoring/lesson_editor.h"
#include "widgets/canvas/figure_layout.h"
#include "widgets/debugger/transport_bar.h"
#include "widgets/definitions/row_menu.h"
#include "widgets/inspector/inspector.h"
#include "widgets/lesson/control_strip.h"
#include "widgets/lesson/lesson_panel.h"
#include "widgets/tools/tool_bar.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QSlider>
#include <QStatusBar>

namespace carom {
namespace {

/// Whether a key means something to the control that has the focus, and so is no shortcut just now.
bool hasOwnUse(const QWidget* control, int key) {
    const bool isList = qobject_cast<const QAbstractItemView*>(control) != nullptr;
    if (key == Qt::Key_Space)
        return isList || qobject_cast<const QAbstractButton*>(control) || qobject_cast<const QComboBox*>(control);
    const bool pages =
        key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return isList ? pages || key == Qt::Key_F2 : pages && qobject_cast<const QSlider*>(control);
}

QSplitter* split(const char* name, Qt::Orientation orientation, const QWidgetList& widgets) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(orientation == Qt::Horizontal ? 1 : 3);
    for (QWidget* widget : widgets) splitter->addWidget(widget);
    return splitter;
}

} // namespace

MainWindow::MainWindow() {
    restoreTheme();
    // Under a style sheet, Qt styles a widget's whole tree again each time that it gains a parent.
    const QString styleSheet = qApp->styleSheet();
    qApp->setStyleSheet({});

    m_workbench.setOptions(restoredOptions());
    Document& document = m_workbench.document();
    m_view = new CanvasView(m_workbench);
    m_code = new CodePanel(m_workbench);
    // Between two columns, its buttons would otherwise widen the window past a small screen.
    m_code->setMinimumWidth(m_view->minimumWidth());
    auto* banner = new Banner(*m_view);
    auto* tools = new ToolBar(*m_view);
    auto* inspector = new Inspector(m_workbench.sheet());
    auto* transport = new TransportBar(m_workbench);
    auto* controls = new ControlStrip(m_workbench);
    auto* lesson = new LessonPanel(m_taker);
    auto* editor = new LessonEditor(m_author);
    m_files = std::make_unique<Files>(m_file, *m_view, *banner, *this);
    m_importing = std::make_unique<Importing>(*m_view, *m_files, *this);
    m_guide = std::make_unique<CourseGuide>(*m_files, m_taker, m_author, *lesson);
    connect(editor, &LessonEditor::readyExerciseWanted, this,
            [this] { m_guide->browse(LessonBrowser::Shelf::Exercises); });
    connect(lesson, &LessonPanel::saveWanted, this, &MainWindow::saveHomework);
    auto* panels = new SidePanel(m_author, *m_files);
    auto* definitions = new DefinitionsPanel(m_workbench.sheet());
    auto* side = new SideColumn(*definitions, *panels);

    QSplitter* middle = split("middle", Qt::Vertical,
                              {paneOf(columnOf({Slot(m_view, 1), controls, transport}, 0, QMargins())), m_code});
    // These two come and go with a lesson's pages and with a sketch, and their holders with a presentation.
    QWidget* inspectorHolder = paneOf(columnOf({inspector}, 0, QMargins()));
    QWidget* toolHolder = paneOf(columnOf({tools}, 0, QMargins()));
    QWidget* left = paneOf(columnOf({lesson, editor}, 0, QMargins()));
    left->setObjectName("leftColumn");
    QSplitter* columns =
        split("panes", Qt::Horizontal, {left, paneOf(rowOf({toolHolder, Slot(middle, 1)}, 0, QMargins())), side});
    columns->setStretchFactor(1, 1);
    setCentralWidget(paneOf(columnOf({inspectorHolder, Slot(columns, 1)}, 0, QMargins())));

    m_layout = std::make_unique<WindowLayout>(*this, QWidgetList{toolHolder, inspectorHolder, statusBar()},
                                              QWidgetList{m_view, controls, inspector, lesson, editor, definitions,
                                                          panels, m_code, m_code->results(), transport});
    m_layout->manage(*columns, {410, 900, 440});
    m_layout->manage(*middle, {560, 440});

    m_menus =
        std::make_unique<Menus>(MenuTargets{*this, *m_layout, *m_view, m_author, *m_files, *m_importing, *m_guide,
                                            *m_code, *panels, tools->tools(), transport->actions()});
    fillStatusBar(*tools);
    addWaysIn();
    followLesson(*lesson, *editor);
    followCodeTasks();
    connect(&m_file, &OpenFile::pageChanged, side,
            [this, side] { side->favourRows(m_file.mode() == OpenFile::Mode::Authoring); });
    transport->hide();
    const auto showTransport = [this, transport] {
        transport->setVisible(m_workbench.mayRun() || m_workbench.game().started());
    };
    connect(&m_workbench, &Workbench::stagingChanged, transport, showTransport);
    connect(&document, &Document::listChanged, transport, showTransport);

    const auto showInspector = [this, inspector] {
        inspector->setHidden(m_workbench.game().showsSketch() || m_workbench.isBare());
    };
    connect(&m_workbench.game(), &GamePlayer::judged, inspector, showInspector);
    connect(&m_workbench, &Workbench::stagingChanged, inspector, showInspector);
    connect(tools, &ToolBar::toolChanged, inspector,
            [=] { inspector->showTool(tools->currentName(), tools->fields()); });
    connect(inspector, &Inspector::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(definitions, &DefinitionsPanel::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(tools, &ToolBar::noteMade, inspector, &Inspector::editNote);
    connect(m_view, &CanvasView::menuRequested, this, [this](QMenu& menu) {
        if (const auto row = m_workbench.sheet().openRow()) fillRowMenu(menu, m_workbench.sheet(), *row);
    });
    connect(&document, &Document::edited, banner, &QWidget::hide);
    connect(&document, &Document::refused, banner, &Banner::tell);
    connect(&m_workbench.playback(), &Playback::stalled, banner, &Banner::tell);

    qApp->setStyleSheet(styleSheet);
    m_layout->restore();
    m_view->setFocus();
}

void MainWindow::launch(const QString& path) {
    const bool imports = importFormatOf(path) && !path.endsWith(".json", Qt::CaseInsensitive);
    imports || Importing::isCode(path) ? void(m_files->startNew()) : m_files->openAtLaunch(path);
    show();
    QTimer::singleShot(0, this, [this, imports, path] {
        if (imports) m_importing->importPath(path);
        if (Importing::isCode(path)) openCode({path});
        m_files->offerRecovery();
    });
}

// Qt would delete the children only after the workbench that they show.
MainWindow::~MainWindow() {
    delete centralWidget();
}

void MainWindow::followLesson(LessonPanel& lesson, QWidget& editor) {
    lesson.parentWidget()->hide();
    connect(&m_taker, &LessonTaker::outcomeShown, m_view, [this](const std::vector<Mark>& marks) {
        const std::optional<Box>& area = m_workbench.document().exercise().view.area;
        if (area && m_workbench.isBare()) m_view->frame(widenedFor(*area, marks));
    });
    // The column of working takes its room from the figure, all of which must stay in sight.
    connect(&m_workbench.sheet(), &RowSheet::openRowChanged, m_view, [this] {
        if (m_workbench.isBare()) m_view->frame(m_workbench.document().exercise().view.area);
    });
    // Each variant is fitted to the canvas, so the author's is too as its rows come.
    connect(
        &m_workbench.document(), &Document::rowsChanged, m_view,
        [this] {
            if (m_file.mode() == OpenFile::Mode::Authoring && !m_file.page().view.area && !m_view->hasFocus())
                m_view->frame({});
        },
        Qt::QueuedConnection);
    connect(&m_file, &OpenFile::pageChanged, &lesson, [this, &lesson, &editor] {
        editor.setVisible(m_file.mode() == OpenFile::Mode::Authoring);
        lesson.setVisible(!m_file.mayAuthor());
        lesson.parentWidget()->setVisible(m_file.mode() != OpenFile::Mode::NoLesson);
    });
}

/// Beside the menus, where they take no room from the figure.
void MainWindow::addWaysIn() {
    QBoxLayout* row = rowOf({}, 6, QMargins(0, 2, 8, 2));
    for (const auto& [name, text, menuItem] : {std::tuple("takeCourse", tr("Take the course"), "browseLessons"),
                                               std::tuple("bringCode", tr("Check my own code"), "showCode")}) {
        QToolButton* button = buttonFor(
            makeAction(this, name, text, {}, [item = findChild<QAction*>(menuItem)] { item->trigger(); }));
        button->setProperty("primary", true);
        row->addWidget(button);
    }
    QWidget* ways = paneOf(row);
    menuBar()->setCornerWidget(ways);
    connect(&m_file, &OpenFile::pageChanged, ways,
            [this, ways] { ways->setVisible(m_file.mode() == OpenFile::Mode::NoLesson); });
}

void MainWindow::saveHomework() {
    if (!m_files->save()) return;
    const QString saved =
        tr("Your answers are saved. Hand in this file: %1").arg(QDir::toNativeSeparators(m_files->path()));
    const QStringList missing = m_taker.unanswered();
    missing.isEmpty()
        ? m_files->banner().report(saved)
        : m_files->banner().tell(
              saved + '\n' +
              tr("These have no answer yet that can be read: %1.").arg(missing.mid(0, 40).join(", ")));
}

void MainWindow::openCode(const QStringList& paths) {
    m_files->attempt([&] { m_code->open(paths); });
}

void MainWindow::followCodeTasks() {
    m_code->hide();
    connect(m_code, &CodePanel::filesDropped, this, &MainWindow::openCode);
    connect(m_importing.get(), &Importing::codeDropped, this, &MainWindow::openCode);
    connect(m_code, &CodePanel::exerciseWanted, this, [this](const Exercise& exercise) {
        const QString path =
            m_files->choosePath(tr("Save the fault"), qt(exercise.settings.title), {tr("Exercises (*.carom)")});
        if (!path.isEmpty()) m_files->attempt([&] { saveExercise(exercise, path); });
    });
    connect(&m_file, &OpenFile::pageChanged, m_code, [this] {
        const bool asked =
            m_file.mode() != OpenFile::Mode::NoLesson && !m_taker.isAskingName() && asksForCode(m_file.page());
        m_code->setVisible(asked || !m_workbench.document().exercise().code.source.empty());
    });
    connect(&m_taker, &LessonTaker::auditWanted, m_code, [this] { checkCode(); });
    connect(&m_taker, &LessonTaker::codeWanted, m_code, &CodePanel::replaceCode);
}

void MainWindow::checkCode() {
    const Task& task = m_file.page().tasks.front();
    const Code code = m_workbench.document().exercise().code;
    const bool isSketch = code.kind != Code::Kind::Function;
    if (!isSketch) {
        const std::optional<bool> passed = m_code->findCounterexample();
        if (!passed && m_workbench.trial().trouble())
            m_taker.submitCode({.remark = Text::tr("It cannot be run. The message beside it says where: look there "
                                                   "for a misspelt word or a missing bracket.")});
        if (passed.value_or(false)) m_taker.submitCode({true});
        if (passed.value_or(true)) return;
    }
    Marking marking;
    const bool finished = m_files->attemptLong(tr("Checking your code…"), [&](const Meter& meter) {
        marking = (isSketch ? markCode : diagnoseFunction)(task, code.source, meter);
    });
    if (finished) m_taker.submitCode(marking);
    if (finished && isSketch) m_code->run();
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
    for (QAction* action : m_menus->statusSwitches()) {
        QToolButton* button = buttonFor(action);
        statusBar()->addPermanentWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }

    const auto showPrompt = [this, prompt] { prompt->setText(m_view->prompt()); };
    connect(m_view, &CanvasView::toolUsed, &tools, showPrompt);
    connect(&m_workbench, &Workbench::optionsChanged, &tools, showPrompt);
    connect(&m_workbench, &Workbench::stagingChanged, &tools, showPrompt);
    connect(&m_workbench.document(), &Document::replaced, position, &QLabel::clear);
    connect(m_view, &CanvasView::pointerMoved, position, [this, position](Vec2 at) {
        const Vec2 round = RoundStep{1, RoundStep::atLeast(m_view->canvas().camera().pixel()).exponent}.nearest(at);
        position->setText(m_workbench.showsGrid() && m_workbench.staging().cover.isEmpty() ? vectorText(round, 12)
                                                                                           : QString());
    });
}

bool MainWindow::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride ||
        !hasOwnUse(focusWidget(), static_cast<QKeyEvent*>(event)->key()))
        return QMainWindow::event(event);
    event->accept();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
    if (!event->isAccepted()) return;
    m_files->forgetUnsavedWork();
    rememberOptions(m_workbench.options());
    m_layout->remember();
}

} // namespace carom
