#include "tests/support/driver.h"

#include "widgets/derivation/conclusion.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

namespace carom::test {
namespace {

/// With no display, Qt warns of each window that it cannot raise or size, which would bury a test's own output.
/// A connection that fails is only a warning too, and must not be missed.
void sortWarnings() {
    static QtMessageHandler report = nullptr;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (message.startsWith("QObject::connect")) qFatal("%s", qPrintable(message));
        if (!message.startsWith("This plugin does not support")) report(type, context, message);
    };
    if (const QtMessageHandler before = qInstallMessageHandler(filter); before != filter) report = before;
}

} // namespace

void isolateFromDesktop(const QTemporaryDir& home) {
    if (!qEnvironmentVariableIsSet("CAROM_TEST_ON_SCREEN")) qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("Carom tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QLocale::setDefault(QLocale::c());
}

Driver::Driver() {
    QSettings().clear();
    QDir(QFileInfo(QSettings().fileName()).path() + "/../Carom").removeRecursively();
    launch();
}

Driver::Driver(const Exercise& exercise) : Driver() {
    window.file().open(exercise);
    settle();
}

Driver::Driver(const Relaunch& relaunch) {
    if (!relaunch.answers.isEmpty()) answer(relaunch.answers);
    launch();
}

void Driver::launch() {
    sortWarnings();
    QObject::connect(&m_answering, &QTimer::timeout, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || (qobject_cast<QProgressDialog*>(dialog) && m_answers.value(0) != "Cancel")) return;
        if (m_answers.isEmpty()) qFatal("Nothing is left to answer “%s” with", qPrintable(dialog->windowTitle()));
        const QString answer = m_answers.takeFirst();
        if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            files->selectFile(answer);
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(answer);
            return static_cast<QDialog*>(dialog)->accept();
        }
        for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>())
            if (button->text().remove('&') == answer) return QTest::mouseClick(button, Qt::LeftButton);
        if (const auto* rows = dialog->findChild<QTreeWidget*>())
            for (QTreeWidgetItem* row : rows->findItems(answer, Qt::MatchExactly))
                return row->setCheckState(rows->columnCount() - 1, Qt::Checked);
        qFatal("The dialog has no button %s", qPrintable(answer));
    });
    window.setWindowState(Qt::WindowNoState);
    window.resize(1400, 860);
    window.launch({});
    QApplication::processEvents();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("The window did not open");
    settle();
}

void Driver::answer(const QStringList& answers) {
    m_answers = answers;
    m_answering.start(5);
}

void Driver::sendMouse(QEvent::Type type, Vec2 point, Qt::KeyboardModifiers modifiers) {
    if (type != QEvent::MouseMove) m_held = type != QEvent::MouseButtonRelease;
    if (type == QEvent::MouseButtonPress) window.view().setFocus();
    QWidget* viewport = &window.view();
    QMouseEvent event(type, pixelOf(point), viewport->mapToGlobal(pixelOf(point)),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_held ? Qt::LeftButton : Qt::NoButton, modifiers);
    QApplication::sendEvent(viewport, &event);
    QApplication::processEvents();
}

void Driver::hover(Vec2 point) {
    sendMouse(QEvent::MouseMove, point, {});
}

void Driver::click(Vec2 point, Qt::KeyboardModifiers modifiers) {
    for (const auto type : {QEvent::MouseMove, QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
        sendMouse(type, point, modifiers);
    settle();
}

void Driver::doubleClick(Vec2 point) {
    click(point);
    for (const auto type : {QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease}) sendMouse(type, point, {});
}

void Driver::pressAt(Vec2 point, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseButtonPress, point, modifiers);
}

void Driver::pull(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseMove, from, modifiers);
    pressAt(from, modifiers);
    sendMouse(QEvent::MouseMove, midpoint(from, to), modifiers);
    sendMouse(QEvent::MouseMove, to, modifiers);
}

void Driver::letGo(Vec2 at) {
    sendMouse(QEvent::MouseButtonRelease, at, {});
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    pull(from, to, modifiers);
    letGo(to);
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int i = 0; i < times; ++i) {
        if (!window.isActiveWindow()) {
            window.activateWindow();
            (void)QTest::qWaitForWindowActive(&window);
        }
        QTest::keyClick(window.windowHandle(), key, modifiers);
        settle();
    }
}

void Driver::press(const QString& button, const QString& within) {
    // A change of layout takes a turn of the event loop for each level of widgets.
    for (int turn = 0; turn < 6; ++turn) QApplication::processEvents();
    auto* found =
        within.isEmpty() ? &find<QAbstractButton>(button) : find(within).findChild<QAbstractButton*>(button);
    QTest::mouseClick(found, Qt::LeftButton, {}, {8, found->height() / 2});
    settle();
}

void Driver::type(const QString& field, const QString& text) {
    auto& edit = find<QLineEdit>(field);
    edit.setFocus();
    edit.selectAll();
    QTest::keyClick(&edit, Qt::Key_Delete);
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
    settle();
}

void Driver::write(const QString& field, const QString& text) {
    QWidget& edit = find(field);
    edit.setFocus();
    QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty()) QTest::keyClick(&edit, Qt::Key_Delete);
    for (const QChar character : text) {
        QKeyEvent press(QEvent::KeyPress, character == '\n' ? Qt::Key_Return : Qt::Key_unknown, {}, character);
        QApplication::sendEvent(&edit, &press);
    }
    settle();
}

void Driver::tick(const QString& box) {
    find(box).setFocus();
    key(Qt::Key_Space);
}

void Driver::choose(const QString& comboBox, const QString& item) {
    auto& box = find<QComboBox>(comboBox);
    const int wanted = box.findText(item);
    if (wanted < 0) throw std::runtime_error("No item " + item.toStdString());
    for (int presses = std::abs(wanted - box.currentIndex()); presses > 0; --presses)
        QTest::keyClick(&box, wanted > box.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void Driver::openTab(const QString& title) {
    for (QTabBar* tabs : window.findChildren<QTabBar*>())
        for (int i = 0; i < tabs->count() && tabs->isVisible(); ++i)
            if (tabs->tabText(i) == title) QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
    settle();
}

void Driver::menu(const QString& name) {
    window.findChild<QAction*>(name)->trigger();
    settle();
}

void Driver::writeCode(const QString& source) {
    find<CodeEditor>().setFocus();
    QApplication::clipboard()->setText(source);
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier);
}

void Driver::settle() {
    do {
        // It may be running without its clock.
        if (playback.busy()) playback.elapse(0);
        QApplication::processEvents();
    } while (playback.busy() || canvas.shapes().busy() || workbench.trial().busy() || workbench.game().busy() ||
             canvas.faultMap().busy());
}

void Driver::playFrames(int frames) {
    for (int i = 0; i < frames; ++i) playback.elapse(1 / Playback::framesPerSecond);
    settle();
}

QString Driver::verdict() const {
    return find<ConclusionBox>().text().simplified();
}

QColor Driver::colorAt(Vec2 point, QPoint offset) {
    return window.view().grab().toImage().pixelColor(pixelOf(point) + offset);
}

Exercise exerciseWith(const std::vector<Shape>& shapes, Vec2 gravity, double restitution) {
    Exercise exercise{{{gravity, restitution}}};
    exercise.view.area = Box{{0, 0}, {600, 400}}.grown(30);
    for (const Shape& shape : shapes)
        exercise.shapes.emplace_back(std::string(1, static_cast<char>('a' + exercise.shapes.size())), shape);
    if (shapes.size() == 2 && !moves(shapes[0]) && !moves(shapes[1])) exercise.view.pair = {"a", "b"};
    return exercise;
}

Exercise exerciseOf(const Scene& scene) {
    Exercise exercise{{{scene.gravity, scene.restitution, scene.friction}}};
    for (const Body& body : scene.bodies) static_cast<Body&>(exercise.shapes.emplace_back()) = body;
    nameShapes(exercise.shapes);
    return exercise;
}

} // namespace carom::test
