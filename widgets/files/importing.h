#pragma once

#include "core/import/import.h"
#include "widgets/files/files.h"

#include <QMimeData>

namespace carom {

/// Brings shapes in from files, drops and the clipboard, each time as one step of undo, and puts them on the
/// clipboard.
class Importing : public QObject {
    Q_OBJECT

public:
    /// Takes what is dropped on `window`.
    Importing(CanvasView& view, Files& files, QWidget& window);

    void chooseAndImport();
    void importPath(const QString& path);

    void copy() const;
    void paste();
    void duplicate();

    /// By its ending: .js, .mjs, .py or .log.
    static bool isCode(const QString& path);

Q_SIGNALS:
    void codeDropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data);
    void takePaths(const QStringList& paths);
    /// `place` names the map in messages.
    void importMap(const QString& what, const std::function<QByteArray()>& bytes, const QString& folder,
                   const QString& place);
    void takeText(const QByteArray& text);
    void bringIn(const QString& what, const std::function<Imported(const Meter&)>& read, bool isTable);
    bool askHowToJoin(Shape& shape);
    void addCopies(std::vector<NamedShape> shapes, const QString& what);
    std::vector<NamedShape> selected() const;

    CanvasView& m_view;
    Document& m_document;
    Files& m_files;
    QWidget& m_window;
};

} // namespace carom
