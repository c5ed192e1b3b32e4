#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QWidget>

namespace carom {

/// What the user is asked before work could be lost. Each waits for the answer.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(carom::Questions)

public:
    /// Escape always gives the last of the three.
    enum class Unsaved { Save, Discard, Cancel };
    enum class Conflict { SaveAs, Overwrite, Cancel };
    enum class Recovery { Recover, Discard, Later };

    static Unsaved aboutUnsaved(QWidget& window);
    static Conflict aboutConflict(QWidget& window, const QString& name);
    /// `path` is empty for work that was never saved.
    static Recovery aboutRecovery(QWidget& window, const QString& path, const QDateTime& time);
};

} // namespace carom
