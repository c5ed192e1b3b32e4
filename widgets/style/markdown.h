#pragma once

#include "widgets/style/theme.h"

#include <QTextDocument>
#include <QTextTable>

namespace carom {

/// Gives a Markdown document's tables the theme's lines, and takes out the backslash that a bar in a cell's code
/// needs, which Qt leaves in.
inline void dressTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table) continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorderBrush(Theme::current().border);
        format.setCellPadding(5);
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table->setFormat(format);
    }
    for (QTextCursor found = document.find("\\|"); !found.isNull(); found = document.find("\\|", found))
        if (found.currentTable()) found.insertText("|");
}

} // namespace carom
