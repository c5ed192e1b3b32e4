#include "widgets/files/files.h"

#include "core/files/exercise_file.h"
#include "widgets/files/questions.h"
#include "widgets/lesson/library.h"
#include "widgets/style/progress.h"

#include <QApplication>
#include <QFileDialog>
#include <QPointer>
#include <QRegularExpression>
#include <QSettings>

namespace carom {
namespace {

constexpr auto standardExample = ":/examples/standard.carom";
constexpr qsizetype mostWarningsShown = 4;
constexpr qsizetype mostRecent = 10;

QString folder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

/// "Pictures (*.png)" gives "png".
QString suffixIn(const QString& filter) {
    return filter.section("*.", 1, 1).section(')', 0, 0);
}

} // namespace

QString fileStemOf(QString student) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}]+)");
    constexpr qsizetype longest = 60;
    return student.replace(unsafe, "-").left(longest);
}

Files::Files(OpenFile& file, CanvasView& view, Banner& banner, QWidget& window)
    : m_file(file), m_view(view), m_document(view.canvas().workbench().document()), m_banner(banner),
      m_window(window) {
    connect(&file, &OpenFile::modifiedChanged, this, &Files::showTitle);
    connect(&file, &OpenFile::workChanged, this, &Files::keepProgress);
    connect(&file, &OpenFile::answerKept, this, &Files::keepProgress);
    connect(&file, &OpenFile::pageChanged, this, [this] {
        m_view.frame(m_document.exercise().view.area);
        keepProgress();
    });
    for (const auto signal : {&Document::edited, &Document::codeChanged}) {
        // Queued, as an edit is not on the undo stack until it has been made.
        connect(&m_document, signal, this, &Files::showTitle, Qt::QueuedConnection);
        connect(&m_document, signal, &m_autosave, &Autosave::schedule);
    }
    for (const auto signal : {&OpenFile::modifiedChanged, &OpenFile::workChanged, &OpenFile::answerKept,
                              &OpenFile::lessonEdited, &OpenFile::pageChanged})
        connect(&file, signal, &m_autosave, &Autosave::schedule);
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& reason) {
        m_banner.tell(tr("Autosave is not working, so save often. %1").arg(reason));
    });
    connect(&m_watch, &DiskWatch::changed, this, [this] {
        m_banner.offer(tr("Another program has changed %1.").arg(QFileInfo(m_path).fileName()), tr("Reload"),
                       [this] { open(QString(m_path)); });
    });
    connect(&m_watch, &DiskWatch::removed, this, [this] {
        m_file.markUnsaved();
        m_banner.tell(tr("%1 is no longer on disk. Save to keep it.").arg(QFileInfo(m_path).fileName()));
    });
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

bool Files::startNew() {
    if (!mayDiscard()) return false;
    m_builtIn.clear();
    m_file.open({});
    m_autosave.forget();
    setPath({});
    return true;
}

void Files::openStandardExample() {
    open(standardExample);
}

void Files::chooseAndOpen() {
    const QString path = chooseSource(tr("Open an exercise"), tr("Exercises (*.carom);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

void Files::open(const QString& path) {
    if (mayDiscard()) load(path);
}

bool Files::attempt(const std::function<void()>& action) {
    try {
        action();
        if (m_banner.message() == std::exchange(m_lastFailure, {})) m_banner.hide();
        return true;
    } catch (const FileError& error) {
        m_lastFailure = error.message();
        m_banner.tell(m_lastFailure);
        return false;
    }
}

bool Files::attemptLong(const QString& label, const std::function<void(const Meter&)>& action) {
    bool finished = false;
    return attempt([&] { finished = withProgress(m_window, label, action); }) && finished;
}

bool Files::load(const QString& path) {
    // Before the reading, so that a change in the middle of it is noticed too.
    const FileStamp stamp = FileStamp::of(path);
    LoadedExercise loaded;
    if (!attemptLong(tr("Opening %1…").arg(QFileInfo(path).fileName()), [&](const Meter& meter) {
            loaded = isBuiltIn(path) ? LoadedExercise{loadWithProgress(path)} : loadExercise(path, meter);
        }))
        return false;
    m_builtIn.clear();
    m_file.open(std::move(loaded.exercise), isBuiltIn(path));
    m_savedStudent = m_file.sitting().work.student;
    m_autosave.forget();
    setPath(path, stamp);
    QStringList& warnings = loaded.warnings;
    if (warnings.size() > mostWarningsShown)
        warnings = warnings.first(mostWarningsShown) << tr("“carom check” lists the rest.");
    if (!warnings.isEmpty()) m_banner.tell(warnings.join('\n'));
    return true;
}

std::optional<UnsavedWork> Files::unsavedWork() const {
    if (!m_file.modified()) return std::nullopt;
    return UnsavedWork{m_file.toSave(m_view.canvas().camera().visible()), m_path, m_watch.known()};
}

void Files::offerRecovery() {
    std::unique_ptr<RecoveryFile> file = RecoveryFile::orphan();
    UnsavedWork work;
    if (!file) return;
    if (!attempt([&] { work = file->read(); }))
        return m_banner.tell(tr("Unsaved work was found, and could not be read. It is kept as %1.")
                                 .arg(QDir::toNativeSeparators(file->setAside())) +
                             '\n' + m_banner.message());

    const auto answer = Questions::aboutRecovery(m_window, work.path, QFileInfo(file->path()).lastModified());
    if (answer == Questions::Recovery::Discard) {
        file->remove();
        return offerRecovery();
    }
    if (answer == Questions::Recovery::Later || !mayDiscard()) return;
    m_builtIn.clear();
    m_file.open(std::move(work.exercise));
    m_autosave.adopt(std::move(file));
    m_file.markUnsaved();
    m_savedStudent.clear();
    setPath(work.path, work.stamp);
}

bool Files::needsOwnCopy() const {
    return m_file.mode() == OpenFile::Mode::Learning && m_file.sitting().work.student != m_savedStudent;
}

bool Files::save() {
    if (m_path.isEmpty() || needsOwnCopy()) return saveAs();
    if (!m_watch.hasForeignChanges()) return saveTo(m_path);

    const auto answer = Questions::aboutConflict(m_window, QFileInfo(m_path).fileName());
    return answer == Questions::Conflict::SaveAs ? saveAs()
                                                 : answer == Questions::Conflict::Overwrite && saveTo(m_path);
}

bool Files::saveAs() {
    QString name = m_path.isEmpty() ? tr("exercise") : QFileInfo(m_path).fileName();
    if (needsOwnCopy())
        name = QFileInfo(name).completeBaseName() + '-' + fileStemOf(qt(m_file.sitting().work.student)) + ".carom";
    const QString path = choosePath(tr("Save the exercise"), name, {tr("Exercises (*.carom)")});
    return !path.isEmpty() && saveTo(path);
}

bool Files::saveTo(const QString& path) {
    // A value still being typed counts: its editor commits on losing the focus.
    const QPointer typedIn = m_window.focusWidget();
    m_view.setFocus();
    if (typedIn && typedIn->isVisible()) typedIn->setFocus();
    const Exercise exercise = m_file.toSave(m_view.canvas().camera().visible());
    if (!attemptLong(tr("Saving %1…").arg(QFileInfo(path).fileName()),
                     [&](const Meter& meter) { saveExercise(exercise, path, meter); }))
        return false;
    m_file.markSaved();
    m_savedStudent = m_file.sitting().work.student;
    m_autosave.forget();
    m_banner.hide();
    setPath(path, FileStamp::of(path));
    return true;
}

bool Files::mayDiscard() {
    m_view.setFocus();
    if (!m_file.modified()) return true;
    const auto answer = Questions::aboutUnsaved(m_window);
    return answer == Questions::Unsaved::Discard || (answer == Questions::Unsaved::Save && save());
}

void Files::keepProgress() {
    if (m_builtIn.isEmpty() || m_file.mode() != OpenFile::Mode::Learning) return;
    const std::optional<Work> work = m_file.toSave({}).work;
    if (work && attempt([&] { rememberProgress(m_builtIn, *work); })) m_file.markSaved();
}

void Files::exportCsv(const QString& name, const std::function<QByteArray()>& contents) {
    const QString path = choosePath(tr("Export as CSV"), name, {tr("CSV tables (*.csv)")});
    if (!path.isEmpty()) attempt([&] { saveBytes(contents(), path); });
}

QString Files::chooseSource(const QString& caption, const QString& filters) {
    QString path = QFileDialog::getOpenFileName(&m_window, caption, folder(), filters);
    if (!path.isEmpty()) QSettings().setValue("folder", QFileInfo(path).path());
    return path;
}

QStringList Files::chooseSources(const QString& caption, const QString& filters) {
    QStringList paths = QFileDialog::getOpenFileNames(&m_window, caption, folder(), filters);
    if (!paths.isEmpty()) QSettings().setValue("folder", QFileInfo(paths[0]).path());
    return paths;
}

QString Files::chooseFolder(const QString& caption, QWidget& parent) {
    return QFileDialog::getExistingDirectory(&parent, caption, folder());
}

QStringList Files::recent() {
    return QSettings().value("recent").toStringList();
}

void Files::clearRecent() {
    QSettings().remove("recent");
}

QString Files::choosePath(const QString& caption, const QString& name, const QStringList& filters,
                          QWidget* parent) {
    QFileDialog dialog(parent ? parent : &m_window, caption, folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixIn(filters.front()));
    dialog.selectFile(name);
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixIn(filter)); });
    if (dialog.exec() != QDialog::Accepted) return {};
    QString typed = dialog.selectedFiles().value(0);
    if (filters.join(' ').replace(')', ' ').contains("*." + QFileInfo(typed).suffix() + ' ', Qt::CaseInsensitive))
        return typed;
    // Qt adds no suffix to a name such as "J. Smith". Where that gives a file that exists, the dialog must ask.
    const QString path = typed + '.' + dialog.defaultSuffix();
    return QFileInfo::exists(path) ? choosePath(caption, path, filters, parent) : path;
}

void Files::setPath(const QString& path, FileStamp stamp) {
    m_builtIn = isBuiltIn(path) ? path : QString();
    m_path = path.isEmpty() || isBuiltIn(path) ? QString() : QFileInfo(path).absoluteFilePath();
    QSettings settings;
    settings.setValue("lastFile", m_path + m_builtIn);
    if (!m_path.isEmpty()) {
        settings.setValue("folder", QFileInfo(m_path).path());
        QStringList paths = recent();
        paths.removeIf([this](const QString& other) { return QFileInfo(other) == QFileInfo(m_path); });
        settings.setValue("recent", (QStringList{m_path} + paths).mid(0, mostRecent));
    }
    m_watch.watch(m_path, stamp);
    showTitle();
    Q_EMIT opened();
}

void Files::showTitle() {
    QString name = m_path.isEmpty() ? qt(m_document.settings().title).simplified() : QFileInfo(m_path).fileName();
    m_window.setWindowTitle(
        tr("%1[*] – Carom").arg(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")));
    m_window.setWindowModified(m_file.modified());
}

} // namespace carom
