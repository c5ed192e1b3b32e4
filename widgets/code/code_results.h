#pragma once

#include "widgets/model/workbench.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace carom {

/// What the code says of the pair beside what Carom says, what it prints, and what its audit has found.
class CodeResults : public QWidget {
    Q_OBJECT

public:
    explicit CodeResults(Workbench& workbench);

    /// Lists the findings, and puts the first on the canvas.
    void showAudit(const Audit& audit);
    void clearAudit();

Q_SIGNALS:
    void lineWanted(int line);

private:
    void refresh();
    QString verdictText() const;
    void open(int row);

    Workbench& m_workbench;
    QLabel* m_verdict = new QLabel;
    QLabel* m_call;
    QToolButton* m_placePair;
    QPlainTextEdit* m_printed = new QPlainTextEdit;
    QLabel* m_summary;
    QListWidget* m_list = new QListWidget;
    std::vector<Finding> m_findings;
};

} // namespace carom
