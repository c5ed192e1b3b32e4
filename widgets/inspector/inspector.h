#pragma once

#include "widgets/model/fields.h"
#include "widgets/model/row_sheet.h"

#include <QBoxLayout>
#include <QFrame>

namespace carom {

/// A bar of exact values: the current tool's settings if it has any, or else the selection's, the open row's or the
/// scene's.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(RowSheet& sheet);

    void showTool(const QString& name, Fields fields);
    /// Puts the cursor in the open note's text.
    void editNote();

Q_SIGNALS:
    /// Enter or Escape was pressed in a field, so the keys can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    /// What decides the fields of a row.
    struct RowForm {
        std::size_t index = 0;
        bool vector = false;
        bool slider = false;
        bool note = false;
        friend bool operator==(const RowForm&, const RowForm&) = default;
    };

    void addShape(std::size_t index);
    void addRow(RowForm form);
    std::optional<RowForm> formOfRow() const;
    void addText(const char* key, const QString& label, int width, const std::function<std::string()>& get,
                 const std::function<void(std::string)>& set);
    void changeVertices(std::size_t index, bool adds);
    void addFields(Fields fields);
    /// The usual fields or the advanced ones, and a button that turns to the others.
    void addPage(Fields fields);
    void addLabelled(const QString& label, QWidget* editor);
    void refresh();

    RowSheet& m_sheet;
    Document& m_document;
    std::optional<RowForm> m_shownRow;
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
    bool m_secondPage = false;
};

} // namespace carom
