#include "widgets/debugger/breakpoint_list.h"

#include "widgets/model/numbers.h"
#include "widgets/style/controls.h"

#include <QAction>
#include <QBoxLayout>

namespace carom {

BreakpointList::BreakpointList(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), m_document(document), m_playback(playback),
      m_remove(makeAction(this, "removeBreakpoint", tr("Remove"), {}, [this] {
          m_playback.setBreakpoint(
              Breakpoint(m_shown.at(static_cast<std::size_t>(std::max(m_list->currentRow(), 0)))), false);
      })) {
    m_kind->setObjectName("breakKind");
    m_kind->setAccessibleName(tr("When to stop"));
    m_kind->addItems({tr("On a hit of"), tr("At impact"), tr("At time")});
    m_value->setObjectName("breakValue");
    m_value->setAccessibleName(tr("A shape’s name, an impact’s number or a time"));
    m_list->setObjectName("breakpoints");
    m_list->setAccessibleName(tr("Breakpoints"));
    m_list->setFixedHeight(66);
    auto* row = new QHBoxLayout;
    row->addWidget(m_kind);
    row->addWidget(m_value, 1);
    row->addWidget(buttonFor(makeAction(this, "addBreakpoint", tr("Add"), {}, [this] { add(); })));
    row->addWidget(buttonFor(m_remove));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_list);

    connect(m_value, &QLineEdit::returnPressed, this, &BreakpointList::add);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &BreakpointList::suggestValue);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_kind->currentIndex() == ShapeHit) suggestValue();
    });
    connect(&playback, &Playback::stateChanged, this, &BreakpointList::refresh);
    suggestValue();
    refresh();
}

void BreakpointList::suggestValue() {
    const bool named = m_kind->currentIndex() == ShapeHit && !m_document.selection().empty();
    m_value->setText(named ? QString::fromStdString(m_document.shapes()[m_document.selection().front()].id)
                           : QString());
    m_value->setPlaceholderText(
        QStringList{tr("a shape’s name"), tr("its number"), tr("seconds")}.at(m_kind->currentIndex()));
}

void BreakpointList::add() {
    const std::string id = m_value->text().trimmed().toStdString();
    const double number = parseNumber(m_value->text()).value_or(-1);
    switch (m_kind->currentIndex()) {
    case ShapeHit:
        if (findShape(m_document.exercise(), id)) return m_playback.setBreakpoint(breakpoint::ShapeHit{id}, true);
        return Q_EMIT m_document.refused(
            tr("No shape is named “%1”. Select one, or type its name.").arg(m_value->text()));
    case ImpactNumber:
        if (number >= 1 && number <= 1e15 && number == std::floor(number))
            return m_playback.setBreakpoint(breakpoint::ImpactNumber{static_cast<std::size_t>(number)}, true);
        return Q_EMIT m_document.refused(tr("Impacts are numbered 1, 2, 3 and so on."));
    default:
        if (number > 0) return m_playback.setBreakpoint(breakpoint::Time{number}, true);
        return Q_EMIT m_document.refused(tr("A breakpoint’s time is a number of seconds after the start."));
    }
}

void BreakpointList::refresh() {
    const std::vector<Breakpoint>& all = m_playback.breakpoints().all();
    m_remove->setEnabled(!all.empty());
    m_list->setVisible(!all.empty());
    if (std::exchange(m_shown, all) == all) return;
    m_list->clear();
    for (const Breakpoint& breakpoint : all) m_list->addItem(Breakpoints::describe(breakpoint));
    m_list->setCurrentRow(m_list->count() - 1);
}

} // namespace carom
