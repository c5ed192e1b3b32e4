#include "widgets/inspector/inspector.h"

#include "core/reports/wording.h"
#include "widgets/inspector/number_edit.h"
#include "widgets/model/row_edits.h"
#include "widgets/style/controls.h"
#include "widgets/tools/handles.h"

#include <QKeyEvent>
#include <QSpinBox>
#include <QToolButton>

namespace carom {
namespace {

std::vector<std::size_t> selectedKinds(const Document& document) {
    std::vector<std::size_t> kinds;
    for (const std::size_t index : document.selection()) kinds.push_back(document.shapes()[index].shape.index());
    return kinds;
}

} // namespace

Inspector::Inspector(RowSheet& sheet) : m_sheet(sheet), m_document(sheet.document()) {
    Document& document = m_document;
    setObjectName("inspector");
    setAttribute(Qt::WA_StyledBackground);
    setFixedHeight(42);
    (new QHBoxLayout(this))->setContentsMargins(14, 0, 10, 0);
    for (const auto signal : {&Document::selectionChanged, &Document::locksChanged})
        connect(&document, signal, this, &Inspector::rebuild);
    const auto follow = [this] {
        m_shown == m_document.selection() && m_shownKinds == selectedKinds(m_document) && m_shownRow == formOfRow()
            ? refresh()
            : rebuild();
    };
    connect(&document, &Document::edited, this, follow);
    connect(&sheet, &RowSheet::changed, this, follow);
    rebuild();
}

void Inspector::showTool(const QString& name, Fields fields) {
    m_toolName = name;
    m_toolFields = std::move(fields);
    rebuild();
}

void Inspector::editNote() {
    if (auto* text = findChild<QLineEdit*>("note")) text->setFocus(Qt::ShortcutFocusReason);
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    const bool entered = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool wrong = focusWidget() && focusWidget()->property("wrong").toBool();
    if ((entered && !wrong) || event->key() == Qt::Key_Escape)
        Q_EMIT finished();
    else
        QFrame::keyPressEvent(event);
}

void Inspector::rebuild() {
    if (m_row) retire(*m_row);
    m_refreshers.clear();
    m_shown = m_document.selection();
    m_shownKinds = selectedKinds(m_document);
    m_shownRow = formOfRow();
    m_row = new QWidget;
    m_row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_rowLayout = new QHBoxLayout(m_row);
    m_rowLayout->setContentsMargins({});
    m_rowLayout->setSpacing(5);
    const auto addHeading = [&](const QString& text) { m_rowLayout->addWidget(plainLabel(text, Tone::Heading)); };

    if (!m_toolFields.empty()) {
        addHeading(m_toolName);
        addFields(m_toolFields);
    } else if (m_shown.size() == 1) {
        addHeading(Wording::shapeKind(m_document.shapes()[m_shown[0]].shape));
        addShape(m_shown[0]);
    } else if (!m_shown.empty()) {
        addHeading(tr("%L1 shapes").arg(m_shown.size()));
        addPage(shapeFields(m_document, m_shown));
    } else if (m_shownRow) {
        addHeading(m_shownRow->note ? tr("Note") : tr("Row"));
        addRow(*m_shownRow);
    } else if (m_document.locks().title && !m_document.hasBalls()) {
        m_rowLayout->addWidget(plainLabel(tr("Select a shape to see its values."), Tone::Quiet));
    } else {
        addHeading(tr("Scene"));
        if (!m_document.locks().title)
            addText(
                "sceneTitle", tr("Title"), 260, [this] { return m_document.settings().title; },
                [this](std::string title) {
                    Settings settings = m_document.settings();
                    settings.title = std::move(title);
                    m_document.changeSettings(settings, tr("Change the title"));
                });
        if (m_document.hasBalls()) addFields(sceneFields(m_document));
    }
    m_rowLayout->addStretch();
    layout()->addWidget(m_row);
    refresh();
}

void Inspector::addShape(std::size_t index) {
    Fields fields = shapeFields(m_document, {index}, [this, index] {
        return std::min(m_vertex, vertexCount(m_document.shapes()[index].shape) - 1);
    });
    if (m_secondPage && std::ranges::any_of(fields, &Field::advanced)) return addPage(std::move(fields));
    addText(
        "name", tr("Name"), 110, [this, index] { return m_document.shapes()[index].id; },
        [this, index](std::string id) {
            NamedShape renamed = m_document.shapes()[index];
            renamed.id = std::move(id);
            m_document.change({{index, renamed}}, tr("Rename"));
        });
    m_vertex = 0;
    if (vertexCount(m_document.shapes()[index].shape) > 0) {
        auto* vertex = new QSpinBox;
        vertex->setObjectName("vertex");
        vertex->setMinimum(1);
        vertex->setWrapping(true);
        m_refreshers.emplace_back(
            [this, index, vertex, shown = verticesOf(m_document.shapes()[index].shape)]() mutable {
                const auto count = static_cast<int>(vertexCount(m_document.shapes()[index].shape));
                vertex->setRange(1, count);
                vertex->setSuffix(tr(" of %1").arg(count));
                // It turns to a vertex that has been moved or added, but not where all have moved.
                const Points before = std::exchange(shown, verticesOf(m_document.shapes()[index].shape));
                const auto changed = std::ranges::mismatch(shown, before).in1;
                const bool allMoved =
                    shown.size() > 1 && shown.front() != before.front() && shown.back() != before.back();
                if (changed != shown.end() && !allMoved)
                    vertex->setValue(static_cast<int>(changed - shown.begin()) + 1);
            });
        connect(vertex, &QSpinBox::valueChanged, this, [this](int number) {
            m_vertex = static_cast<std::size_t>(number - 1);
            refresh();
        });
        addLabelled(tr("Vertex"), vertex);
        for (const bool adds : {true, false}) {
            QAction* action = makeAction(m_row, adds ? "addVertex" : "removeVertex",
                                         adds ? tr("Add a vertex after this one") : tr("Remove this vertex"), {},
                                         [this, index, adds] { changeVertices(index, adds); });
            action->setIconText(adds ? "+" : "−");
            m_rowLayout->addWidget(buttonFor(action));
        }
    }
    addPage(std::move(fields));
}

void Inspector::addPage(Fields fields) {
    const bool twoPages = std::ranges::any_of(fields, &Field::advanced);
    const bool second = twoPages && m_secondPage;
    const bool ofBalls = moves(m_document.shapes()[m_shown[0]].shape);
    std::erase_if(fields, [&](const Field& field) { return field.advanced != second; });
    addFields(std::move(fields));
    if (!twoPages) return;
    QAction* turn = makeAction(m_row, "valuesPage",
                               second    ? tr("Back to the shape’s values")
                               : ofBalls ? tr("Spin and friction")
                                         : tr("Motion and friction"),
                               {}, [this] {
                                   m_secondPage = !m_secondPage;
                                   rebuild();
                                   if (const auto buttons = m_row->findChildren<QToolButton*>(); !buttons.empty())
                                       buttons.back()->setFocus();
                               });
    turn->setIconText(second ? tr("‹ Back") : ofBalls ? tr("Spin ›") : tr("Motion ›"));
    m_rowLayout->addSpacing(8);
    m_rowLayout->addWidget(buttonFor(turn));
}

std::optional<Inspector::RowForm> Inspector::formOfRow() const {
    const auto index = m_sheet.openRow();
    if (!index || *index >= m_document.rows().size() || m_document.locks().rows || !m_document.selection().empty())
        return std::nullopt;
    const Definition& row = m_document.rows()[*index];
    const RowResult& result = m_sheet.result(*index);
    const bool vector =
        !row.tail.empty() || (result.value && result.value->kind == Worked::Kind::Vector && !result.sets);
    return RowForm{*index, vector, row.slider.has_value(), !row.note.empty()};
}

void Inspector::addRow(RowForm form) {
    const auto row = [this, form]() -> const Definition& { return m_document.rows()[form.index]; };
    const auto change = [this, form](const std::function<void(Definition&)>& edit) {
        RowEdits(m_sheet).change(form.index, tr("Change a row"), edit);
    };
    addText(
        "name", tr("Name"), 110, [row] { return row().name; },
        [this, form](const std::string& name) { RowEdits(m_sheet).rename(form.index, name); });
    if (form.note) {
        addText(
            "note", tr("Text"), 520, [row] { return row().note; },
            [this, form](const std::string& text) { RowEdits(m_sheet).retype(form.index, qt(text)); });
        addText(
            "at", tr("At"), 160, [row] { return row().formula; },
            [change](const std::string& text) { change([&](Definition& own) { own.formula = text; }); });
    }
    if (form.vector)
        addText(
            "tail", tr("Drawn from the point"), 200, [row] { return row().tail; },
            [this, change](const std::string& text) {
                const RowResult tail = m_sheet.workings().workOut({{}, text});
                if (!text.empty() && (!tail.value || !tail.value->isPair()))
                    return Q_EMIT m_document.refused(tr("“%1” is not a point, such as (1, 2) or P.").arg(qt(text)));
                change([&](Definition& own) { own.tail = text; });
            });
    if (!form.slider) return;
    const auto bound = [&](const char* key, const QString& label, double Slider::* part) {
        const auto set = [this, row, change, part](std::optional<double> value) {
            Slider slider = *row().slider;
            slider.*part = *value;
            if (slider.from >= slider.to || slider.step <= 0)
                return Q_EMIT m_document.refused(tr("A slider runs from less to more, in steps above zero."));
            change([&](Definition& own) { own.slider = slider; });
        };
        return Field{key, label, [row, part] { return *row().slider.*part; }, set};
    };
    addFields({bound("sliderFrom", tr("Slides from"), &Slider::from), bound("sliderTo", tr("to"), &Slider::to),
               bound("sliderStep", tr("in steps of"), &Slider::step)});
}

void Inspector::changeVertices(std::size_t index, bool adds) {
    const carom::Shape& shape = m_document.shapes()[index].shape;
    std::vector<Handle> handles = handlesOf(shape, 0);
    std::erase_if(handles, [](const Handle& handle) { return handle.role != Handle::Role::Vertex; });
    const Handle& handle = handles.at(std::min(m_vertex, handles.size() - 1));
    if (const auto changed = adds ? withVertexAfter(shape, handle) : withoutVertex(shape, handle))
        m_document.changeShape(index, *changed, adds ? tr("Add vertex") : tr("Remove vertex"));
    else
        Q_EMIT m_document.refused(tr("The shape cannot do with fewer vertices."));
}

void Inspector::addText(const char* key, const QString& label, int width, const std::function<std::string()>& get,
                        const std::function<void(std::string)>& set) {
    auto* edit = new QLineEdit;
    edit->setObjectName(key);
    edit->setMaximumWidth(width);
    const auto show = [edit, get] {
        edit->setText(qt(get()));
        edit->setCursorPosition(0);
    };
    connect(edit, &QLineEdit::editingFinished, this, [edit, set, show] {
        if (!edit->isModified()) return;
        set(edit->text().trimmed().toStdString());
        show();
    });
    m_refreshers.emplace_back(show);
    addLabelled(label, edit);
    m_rowLayout->setStretchFactor(edit, 1);
}

void Inspector::addFields(Fields fields) {
    for (Field& field : fields) {
        const QString label = field.label;
        auto* edit = new NumberEdit(std::move(field));
        connect(edit, &NumberEdit::refused, &m_document, &Document::refused);
        m_refreshers.emplace_back([edit] { edit->refresh(); });
        addLabelled(label, edit);
    }
}

void Inspector::addLabelled(const QString& label, QWidget* editor) {
    QLabel* caption = plainLabel(label, Tone::Quiet);
    caption->setBuddy(editor);
    // A lone "y" goes with the "x" before it.
    editor->setAccessibleName(label.size() == 1 && m_lastLabel.size() > 1 && m_lastLabel.endsWith(tr("x"))
                                  ? m_lastLabel.chopped(1) + label
                                  : label);
    m_lastLabel = label;
    m_rowLayout->addSpacing(label.size() > 1 ? 10 : 0);
    m_rowLayout->addWidget(caption);
    m_rowLayout->addWidget(editor);
}

void Inspector::refresh() {
    for (const auto& refresher : m_refreshers) refresher();
}

} // namespace carom
