#pragma once

#include "app/window/side_panel.h"
#include "widgets/definitions/definitions_panel.h"
#include "widgets/style/controls.h"

#include <QSplitter>

namespace carom {

/// The definitions over the tabs. Each is there only while it has something to show, and so is the column.
class SideColumn : public QSplitter {
    Q_OBJECT
public:
    SideColumn(DefinitionsPanel& definitions, SidePanel& panels)
        : QSplitter(Qt::Vertical), m_definitions(definitions), m_panels(panels) {
        setObjectName("sideColumn");
        setHandleWidth(3);
        setChildrenCollapsible(false);
        setMinimumWidth(380);
        addWidget(&definitions);
        addWidget(paneOf(columnOf({&panels}, 0, QMargins())));
        connect(&definitions, &DefinitionsPanel::needChanged, this, &SideColumn::share);
        connect(&panels, &SidePanel::needChanged, this, &SideColumn::share);
        connect(this, &QSplitter::splitterMoved, this,
                [this](int position) { m_share = 1.0 * position / height(); });
    }

    /// Rows get more of the height while they are a question's givens and working.
    void favourRows(bool on) {
        if (std::exchange(m_favoursRows, on) != on) m_share = on ? 0.62 : usualShare;
        share();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QSplitter::resizeEvent(event);
        share();
    }

private:
    void share() {
        m_definitions.setVisible(m_definitions.isNeeded());
        m_panels.setVisible(m_panels.isNeeded());
        setVisible(m_definitions.isNeeded() || m_panels.isNeeded());
        const int rows =
            std::min(m_definitions.maximumHeight(), qRound((m_panels.isNeeded() ? m_share : 0.95) * height()));
        setSizes({rows, height() - rows - handleWidth()});
    }

    DefinitionsPanel& m_definitions;
    SidePanel& m_panels;
    static constexpr double usualShare = 0.3;
    double m_share = usualShare; ///< Of the height, that the definitions may grow to.
    bool m_favoursRows = false;
};

} // namespace carom
