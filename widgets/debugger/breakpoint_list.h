#pragma once

#include "widgets/model/numbers.h"
#include "widgets/model/playback.h"
#include "widgets/style/controls.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace carom {

/// Lists the breakpoints, and adds and removes them.
class BreakpointList : public QWidget {
    Q_OBJECT

public:
    BreakpointList(Document& document, Playback& playback)
        : m_document(document), m_playback(playback),
          m_remove(makeAction(this, "removeBreakpoint", tr("Remove"), {}, [this] {
              m_playback.setBreakpoint(
                  Breakpoint(m_shown.at(static_cast<std::size_t>(std::max(m_list->currentRow(), 0)))), false);
          })) {
        setNames(m_kind, "breakKind", tr("When to stop"));
        m_kind->addItems({tr("On a hit of"), tr("At impact"), tr("At time")});
        setNames(m_value, "breakValue", tr("A shape’s name, an impact’s number or a time"));
        setNames(m_list, "breakpoints", tr("Breakpoints"));
        m_list->setFixedHeight(66);
        QAction* adding = makeAction(this, "addBreakpoint", tr("Add"), {}, [this] { add(); });
        setLayout(columnOf({rowOf({m_kind, Slot(m_value, 1), adding, m_remove}), m_list}, -1, QMargins()));

        connect(m_value, &QLineEdit::returnPressed, this, &BreakpointList::add);
        connect(m_kind, &QComboBox::currentIndexChanged, this, &BreakpointList::suggestValue);
        connect(&document, &Document::selectionChanged, this, [this] {
            if (m_kind->currentIndex() == ShapeHit) suggestValue();
        });
        connect(&playback, &Playback::stateChanged, this, &BreakpointList::refresh);
        suggestValue();
        refresh();
    }

private:
    enum Kind { ShapeHit, ImpactNumber, Time };

    void suggestValue() {
        const bool named = m_kind->currentIndex() == ShapeHit && !m_document.selection().empty();
        m_value->setText(named ? qt(m_document.shapes()[m_document.selection().front()].id) : QString());
        m_value->setPlaceholderText(
            QStringList{tr("a shape’s name"), tr("its number"), tr("seconds")}.at(m_kind->currentIndex()));
    }

    void add() {
        const std::string id = m_value->text().trimmed().toStdString();
        const double number = parseNumber(m_value->text()).value_or(-1);
        switch (m_kind->currentIndex()) {
        case ShapeHit:
            if (findShape(m_document.exercise(), id))
                return m_playback.setBreakpoint(breakpoint::ShapeHit{id}, true);
            return Q_EMIT m_document.refused(
                tr("No shape is named “%1”. Select one, or type its name.").arg(m_value->text()));
        case ImpactNumber:
            if (number >= 1 && number <= limits::magnitude && number == std::floor(number))
                return m_playback.setBreakpoint(breakpoint::ImpactNumber{static_cast<std::size_t>(number)}, true);
            return Q_EMIT m_document.refused(tr("Impacts are numbered 1, 2, 3 and so on, up to 1e9."));
        default:
            if (number > 0 && number <= limits::magnitude)
                return m_playback.setBreakpoint(breakpoint::Time{number}, true);
            return Q_EMIT m_document.refused(
                tr("A breakpoint’s time is a number of seconds after the start, up to 1e9."));
        }
    }

    void refresh() {
        const std::vector<Breakpoint>& all = m_playback.breakpoints().all();
        m_remove->setEnabled(!all.empty());
        m_list->setVisible(!all.empty());
        if (std::exchange(m_shown, all) == all) return;
        m_list->clear();
        for (const Breakpoint& breakpoint : all) m_list->addItem(Breakpoints::describe(breakpoint));
        m_list->setCurrentRow(m_list->count() - 1);
    }

    Document& m_document;
    Playback& m_playback;
    QComboBox* m_kind = new QComboBox;
    QLineEdit* m_value = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QAction* m_remove;
    std::vector<Breakpoint> m_shown;
};

} // namespace carom
