#pragma once

#include "core/sandbox/runner_protocol.h"

#include <QJSEngine>

namespace carom::runner {

/// A learner's code in the engine, with p5's helpers around it.
class Script {
public:
    Script();

    /// Runs the code's top level and its setup(), and finds the function.
    std::optional<Trouble> load(const Program& program);

    Answer call(const Case& numbers);

    QStringList takePrinted();

private:
    QJSValue run(const QString& source, const QString& function);
    Trouble troubleOf(const QJSValue& thrown) const;

    QJSEngine m_engine;
    QJSValue m_host; ///< What p5.js returns.
    QJSValue m_invoke;
    Signature m_signature{};
    int m_lineCount = 0;
    bool m_threw = false;
};

} // namespace carom::runner
