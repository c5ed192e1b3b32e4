#include "widgets/files/importing.h"

#include "core/files/exercise_file.h"
#include "widgets/export/figure_file.h"
#include "widgets/files/layer_dialog.h"
#include "widgets/tools/snapping.h"

#include <QApplication>
#include <QClipboard>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace carom {
namespace {

constexpr auto svgMimeType = "image/svg+xml";
/// How far a copy is moved off its original, in pixels.
constexpr double copyOffset = 20;

Box boundsOf(const std::vector<NamedShape>& shapes) {
    Box box;
    for (const NamedShape& named : shapes) box.include(boundsOf(named.shape));
    return box;
}

} // namespace

Importing::Importing(CanvasView& view, Files& files, QWidget& window)
    : m_view(view), m_document(view.canvas().workbench().document()), m_files(files), m_window(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool Importing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData& data = *drop->mimeData();
    if (!data.hasUrls() && !data.hasText() && !data.hasFormat(svgMimeType)) return false;
    // A move would have the other program delete its original.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::DragEnter) return true;

    // The other program waits until this returns, so any question is asked afterwards.
    auto kept = std::make_shared<QMimeData>();
    if (data.hasUrls()) kept->setUrls(data.urls());
    if (data.hasText()) kept->setText(data.text());
    if (data.hasFormat(svgMimeType)) kept->setData(svgMimeType, data.data(svgMimeType));
    QTimer::singleShot(0, this, [this, kept] { take(*kept); });
    return true;
}

void Importing::chooseAndImport() {
    const QString path = m_files.chooseSource(
        tr("Import shapes"), tr("Drawings, Tiled maps and tables (%1);;All files (*)").arg(importPatterns()));
    if (!path.isEmpty()) importPath(path);
}

void Importing::importMap(const QString& what, const std::function<QByteArray()>& bytes, const QString& folder,
                          const QString& place) {
    QByteArray map;
    std::vector<MapLayer> layers;
    const auto inPlace = [&](const auto& work) {
        try {
            return work();
        } catch (const FileError& error) {
            throw FileError(place, error.message());
        }
    };
    const auto read = [&](const LayerChoice& choice, const Meter& meter) {
        return inPlace([&] { return importTiled(map, folder, choice, meter); });
    };
    const auto list = [&](const Meter& meter) {
        layers = inPlace([&] { return layersOf(map = bytes(), meter); });
        // Says what is wrong with a file that has none.
        if (layers.empty()) read({}, meter);
    };
    if (!m_files.attemptLong(tr("Importing…"), list)) return;
    LayerDialog dialog(layers, read, m_window);
    if (dialog.exec() == QDialog::Accepted) bringIn(what, [&](const Meter&) { return dialog.take(); }, false);
}

void Importing::importPath(const QString& path) {
    if (importFormatOf(path) == ImportFormat::Tiled)
        return importMap(tr("Import"), [&] { return readBytes(path); }, QFileInfo(path).path(), path);
    bringIn(
        tr("Import"), [&](const Meter& meter) { return importFile(path, Joining::Polyline, {}, meter); },
        importFormatOf(path) == ImportFormat::Coordinates);
}

void Importing::paste() {
    if (const QMimeData* data = QApplication::clipboard()->mimeData()) take(*data);
}

void Importing::take(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) paths << url.toLocalFile();
    if (paths.contains(QString()))
        m_files.banner().tell(
            tr("Carom fetches nothing from the network. Save the file first, and then import it."));
    else if (!paths.isEmpty())
        takePaths(paths);
    else if (data.hasFormat(svgMimeType) && !data.hasFormat(figureMimeType))
        takeText(data.data(svgMimeType));
    else if (!data.text().trimmed().isEmpty())
        takeText(data.text().toUtf8());
    else
        m_files.banner().tell(
            tr("There is nothing to paste. Carom takes its own shapes, SVG, and rows of coordinates."));
}

bool Importing::isCode(const QString& path) {
    return QStringList{"js", "mjs", "py", "log"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void Importing::takePaths(const QStringList& paths) {
    if (std::ranges::all_of(paths, isCode)) return Q_EMIT codeDropped(paths);
    if (paths.size() == 1 && paths[0].endsWith(".carom", Qt::CaseInsensitive)) return m_files.open(paths[0]);
    if (paths.size() > 1) return m_files.banner().tell(tr("Bring in one file at a time."));
    importPath(paths[0]);
}

void Importing::takeText(const QByteArray& text) {
    const QByteArray start = toUtf8(text.left(4096)).trimmed();
    const bool isMap = start.contains("<map") || (start.startsWith('{') && text.contains(R"("tilewidth")"));
    if (isMap) return importMap(tr("Paste"), [&] { return text; }, ".", tr("The pasted text"));
    if (start.startsWith('{') && start.contains('"')) {
        std::vector<NamedShape> shapes;
        if (m_files.attemptLong(tr("Pasting…"),
                                [&](const Meter& meter) { shapes = parseExercise(text, meter).exercise.shapes; }))
            addCopies(std::move(shapes), tr("Paste"));
        return;
    }
    const bool isTable = !start.startsWith('<');
    bringIn(
        tr("Paste"),
        [&](const Meter& meter) {
            try {
                return isTable ? importCoordinates(text, Joining::Polyline, meter) : importSvg(text, meter);
            } catch (const FileError& error) {
                throw FileError(tr("The pasted text"), error.message());
            }
        },
        isTable);
}

bool Importing::askHowToJoin(Shape& shape) {
    const auto* chain = std::get_if<Polyline>(&shape);
    if (!chain || chain->points.size() < 3) return true;
    QMessageBox box(QMessageBox::Question, tr("Import points"),
                    tr("How should the %L1 points be joined?").arg(chain->points.size()), QMessageBox::Cancel,
                    &m_window);
    QPushButton* closed = box.addButton(tr("As a &Polygon"), QMessageBox::AcceptRole);
    const QPushButton* open = box.addButton(tr("As a Poly&line"), QMessageBox::AcceptRole);
    box.setDefaultButton(closed);
    box.exec();
    if (box.clickedButton() == closed) shape = polygonThrough(chain->points);
    return box.clickedButton() == closed || box.clickedButton() == open;
}

void Importing::bringIn(const QString& what, const std::function<Imported(const Meter&)>& read, bool isTable) {
    Imported imported;
    if (!m_files.attemptLong(tr("Importing…"), [&](const Meter& meter) { imported = read(meter); })) return;
    if (isTable) {
        if (!askHowToJoin(imported.shapes[0].shape)) return;
        imported.shapes[0].id.clear();
    }
    // Numbers are never changed, so only an empty scene can take on the source's way up.
    const bool adopts = m_document.shapes().empty() && !isTable;
    if (!adopts && !isTable && imported.yAxis != m_document.settings().yAxis)
        imported.notes << tr("The source has y pointing down, so it shows upside down here. View › y Points Down "
                             "turns the scene over.");
    const std::size_t count = imported.shapes.size();
    if (!m_document.add(std::move(imported.shapes), what, adopts ? std::optional(imported.yAxis) : std::nullopt))
        return;
    m_view.frame({});
    m_files.banner().report((QStringList{tr("Shapes imported: %L1.").arg(count)} + imported.notes).join('\n'));
}

std::vector<NamedShape> Importing::selected() const {
    ShapeIndices indices = m_document.selection();
    std::ranges::sort(indices);
    std::vector<NamedShape> shapes;
    shapes.reserve(indices.size());
    for (const std::size_t index : indices) shapes.push_back(m_document.shapes()[index]);
    return shapes;
}

/// As the text of an exercise, which can also be pasted into a file or a message.
void Importing::copy() const {
    QApplication::clipboard()->setText(
        QString::fromUtf8(serialise({{.yAxis = m_document.settings().yAxis}, selected()})));
}

void Importing::duplicate() {
    addCopies(selected(), tr("Duplicate"));
}

/// They keep their numbers, unless that would hide them under their originals.
void Importing::addCopies(std::vector<NamedShape> shapes, const QString& what) {
    if (shapes.empty()) return;
    const Camera& camera = m_view.canvas().camera();
    const Snapping snapping(m_view.canvas(), {});
    const Vec2 step = snapping.vector(camera.toWorld({copyOffset, copyOffset}) - camera.toWorld({}));
    const auto isTaken = [&](const Shape& shape) {
        return std::ranges::count(m_document.shapes(), shape, &NamedShape::shape) > 0;
    };
    constexpr int mostSteps = 100;
    int steps = 0;
    while (steps < mostSteps &&
           isTaken(steps == 0 ? shapes[0].shape : snapping.moved(shapes[0].shape, steps * step)))
        ++steps;
    for (NamedShape& copy : shapes) {
        if (steps > 0) snapping.move(copy, steps * step);
        copy.locked = false;
    }
    const bool inSight = camera.visible().meets(boundsOf(shapes));
    if (m_document.add(std::move(shapes), what) && !inSight) m_view.frame({});
}

} // namespace carom
