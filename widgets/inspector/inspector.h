#pragma once

#include "widgets/model/fields.h"

#include <QBoxLayout>
#include <QFrame>

namespace carom {

/// A bar of exact values: the current tool's settings if it has any, or else the selection's, or else the scene's.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    void showTool(const QString& name, Fields fields);

Q_SIGNALS:
    /// Enter or Escape was pressed in a field, so the keys can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void addShape(std::size_t index);
    void addText(const char* key, const QString& label, int width, const std::function<std::string()>& get,
                 const std::function<void(std::string)>& set);
    void changeVertices(std::size_t index, bool adds);
    void addFields(Fields fields);
    void addLabelled(const QString& label, QWidget* editor);
    void refresh();

    Document& m_document;
    QString m_toolName;
    QString m_lastLabel;
    Fields m_toolFields;
    QWidget* m_row = nullptr;
    QHBoxLayout* m_rowLayout = nullptr;
    std::vector<std::function<void()>> m_refreshers;
    /// What the row was built for, as an edit can change a shape's kind.
    ShapeIndices m_shown;
    std::vector<std::size_t> m_shownKinds;
    std::size_t m_vertex = 0;
};

} // namespace carom
