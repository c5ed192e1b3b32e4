#pragma once

#include "core/sandbox/code_audit.h"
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

    /// Lists the findings, and puts the first on the canvas; or offers a convention in their place.
    void showAudit(const CodeAudit& audit);
    void clearAudit();

Q_SIGNALS:
    void lineWanted(int line);
    void offerTaken(const carom::Offer& offer);

private:
    void refresh();
    QString verdictText() const;
    void listFindings();
    void open(int row);

    Workbench& m_workbench;
    QLabel* m_verdict = new QLabel;
    QLabel* m_call;
    QToolButton* m_placePair;
    QPlainTextEdit* m_printed = new QPlainTextEdit;
    QLabel* m_summary;
    QListWidget* m_list = new QListWidget;
    QWidget* m_offerButtons;
    CodeAudit m_audit;
};

} // namespace carom
