#include "app/window/files.h"

#include "core/io/exercise_file.h"
#include "widgets/course/library.h"
#include "widgets/exchange/figure_file.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace carom {
namespace {

constexpr auto standardExample = ":/examples/standard.carom";
constexpr qsizetype mostWarningsShown = 4;

QString folder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

/// "Pictures (*.png)" gives "png".
QString suffixIn(const QString& filter) {
    return filter.section("*.", 1, 1).section(')', 0, 0);
}

} // namespace

Files::Files(Course& course, CanvasView& view, Banner& banner, QWidget& window)
    : m_course(course), m_view(view), m_document(view.canvas().workbench().document()), m_banner(banner),
      m_window(window) {
    connect(&course, &Course::modifiedChanged, this, &Files::showTitle);
    connect(&course, &Course::workChanged, this, &Files::keepProgress);
    connect(&course, &Course::pageChanged, this, [this] {
        m_view.frame(m_document.exercise().view.area);
        keepProgress();
    });
    connect(&m_document, &Document::edited, this, &Files::showTitle);
    showTitle();
}

void Files::openAtLaunch(const QString& path) {
    const QString last = QSettings().value("lastFile").toString();
    const QString wanted = path.isEmpty() && QFileInfo::exists(last) ? last : path;
    if (!wanted.isEmpty() && load(wanted)) return;
    const QString problem = m_banner.message();
    load(standardExample);
    if (!problem.isEmpty()) m_banner.tell(problem);
}

void Files::startNew() {
    if (!mayDiscard()) return;
    m_builtIn.clear();
    m_course.open({});
    setPath({});
}

void Files::openStandardExample() {
    open(standardExample);
}

void Files::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open an exercise"), folder(),
                                                      tr("Exercises (*.carom);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

void Files::open(const QString& path) {
    if (mayDiscard()) load(path);
}

bool Files::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const FileError& error) {
        m_banner.tell(error.message());
        return false;
    }
}

bool Files::load(const QString& path) {
    return attempt([&] {
        auto [exercise, warnings] = isBuiltIn(path) ? LoadedExercise{loadWithProgress(path)} : loadExercise(path);
        m_builtIn.clear();
        m_course.open(std::move(exercise), isBuiltIn(path));
        setPath(path);
        if (warnings.size() > mostWarningsShown)
            warnings = warnings.first(mostWarningsShown) << tr("“carom check” lists the rest.");
        if (!warnings.isEmpty()) m_banner.tell(warnings.join('\n'));
    });
}

bool Files::save() {
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool Files::saveAs() {
    const QString path =
        choosePath(tr("Save the exercise"), m_path.isEmpty() ? tr("exercise") : QFileInfo(m_path).fileName(),
                   {tr("Exercises (*.carom)")});
    return !path.isEmpty() && saveTo(path);
}

bool Files::saveTo(const QString& path) {
    // A value still being typed counts: its editor commits on losing the focus.
    m_view.setFocus();
    return attempt([&] {
        saveExercise(m_course.toSave(m_view.canvas().camera().visible()), path);
        m_course.markSaved();
        m_banner.hide();
        setPath(path);
    });
}

bool Files::mayDiscard() {
    m_view.setFocus();
    if (!m_course.modified()) return true;
    const auto answer =
        QMessageBox::question(&m_window, tr("Unsaved changes"), tr("Save the changes to this exercise?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void Files::keepProgress() {
    if (m_builtIn.isEmpty() || m_course.mode() != Course::Mode::Learning) return;
    if (attempt([&] { rememberProgress(m_builtIn, *m_course.toSave({}).work); })) m_course.markSaved();
}

void Files::exportFigure() {
    const QString path =
        choosePath(tr("Export the figure"), tr("figure"),
                   {tr("PNG pictures (*.png)"), tr("SVG drawings (*.svg)"), tr("PDF documents (*.pdf)")});
    if (path.isEmpty()) return;
    if (!isFigurePath(path)) return m_banner.tell(tr("A figure’s name must end in .png, .svg or .pdf."));
    CanvasScene canvas(m_view.canvas().workbench());
    canvas.setCamera(m_view.canvas().camera());
    attempt([&] { saveFigure(canvas, true, path); });
}

void Files::exportCsv(const QString& name, const std::function<QByteArray()>& contents) {
    const QString path = choosePath(tr("Export as CSV"), name, {tr("CSV tables (*.csv)")});
    if (!path.isEmpty()) attempt([&] { saveBytes(contents(), path); });
}

QString Files::choosePath(const QString& caption, const QString& name, const QStringList& filters) {
    QFileDialog dialog(&m_window, caption, folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixIn(filters.front()));
    dialog.selectFile(name);
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixIn(filter)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void Files::setPath(const QString& path) {
    m_builtIn = isBuiltIn(path) ? path : QString();
    m_path = path.isEmpty() || isBuiltIn(path) ? QString() : QFileInfo(path).absoluteFilePath();
    QSettings settings;
    settings.setValue("lastFile", m_path + m_builtIn);
    if (!m_path.isEmpty()) settings.setValue("folder", QFileInfo(m_path).path());
    showTitle();
}

void Files::showTitle() {
    QString name = m_path.isEmpty() ? QString::fromStdString(m_document.settings().title).simplified()
                                    : QFileInfo(m_path).fileName();
    m_window.setWindowTitle(
        tr("%1[*] – Carom").arg(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")));
    m_window.setWindowModified(m_course.modified());
}

} // namespace carom
