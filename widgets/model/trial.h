#pragma once

#include "core/sandbox/sandbox.h"
#include "widgets/model/row_sheet.h"

namespace carom {

/// The document's code, tried on its pair as that moves. Nothing runs until `start`, and opening a file stops it.
class Trial : public QObject {
    Q_OBJECT

public:
    struct Verdict {
        Case numbers;
        Expectation truth;
        Answer answer;
    };

    Trial(const Document& document, const Playback& playback, const RowSheet& sheet);

    /// Until another file is opened.
    void allowPython() { m_allowsPython = true; }
    /// The document's code, marked as Python only where it is that and the user has allowed it.
    Code codeToRun() const;

    /// Until `stop`, it also takes up each edit of the code.
    void start();
    void stop();
    /// Stops, and shows why the code did not load elsewhere.
    void showTrouble(const Trouble& trouble);

    /// The code that has loaded and is answering, with its call; nothing while it is stopped, loading or in fatal
    /// trouble.
    const std::optional<Code>& running() const { return m_running; }
    /// As it was when it was last started.
    const Code& code() const { return m_code; }
    bool started() const { return m_sandbox != nullptr; }
    bool busy() const { return m_reload.isActive() || (m_sandbox && m_sandbox->busy()); }

    /// Nothing where the pair does not fit the function.
    std::optional<Case> currentCase() const;
    const std::optional<Verdict>& verdict() const { return m_verdict; }
    /// Why the code did not load, or gave no verdict.
    const std::optional<Trouble>& trouble() const { return m_trouble; }
    /// As it loaded, and then for the latest verdict.
    QStringList printed() const { return m_printedAtLoad + m_printed; }

Q_SIGNALS:
    void changed();
    void runningChanged();

private:
    void ask();
    void take(const Sandbox::Reply& reply);

    const Document& m_document;
    const Playback& m_playback;
    const RowSheet& m_sheet;
    bool m_allowsPython = false;
    std::unique_ptr<Sandbox> m_sandbox;
    Code m_code; ///< What the sandbox has.
    std::optional<Code> m_running;
    std::optional<Case> m_asked;
    std::optional<Verdict> m_verdict;
    std::optional<Trouble> m_trouble;
    QStringList m_printedAtLoad;
    QStringList m_printed;
    QTimer m_reload;
};

} // namespace carom
