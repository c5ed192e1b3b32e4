#pragma once

#include "core/exercise/parts.h"

#include <QSyntaxHighlighter>

namespace carom {

/// The names of the functions and methods that a script declares, in order, less p5's own callbacks. It runs
/// nothing.
QStringList functionsIn(const QString& source);

/// What a text looks to be.
Code::Kind kindOf(const QString& source);

/// It knows Python's comments and commonest keywords too.
class JavaScriptHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace carom
