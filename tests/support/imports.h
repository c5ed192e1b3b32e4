#pragma once

#include "core/files/exercise_file.h"
#include "core/import/import.h"

namespace carom::test {

/// Shapes as a file writes them, one to a line, with no quotation marks: a form that is short to compare with.
inline QString listing(const Imported& imported) {
    QString text =
        QString::fromUtf8(serialise({{}, imported.shapes})).section(R"("shapes": [)", 1).section("\n  ]", 0, 0);
    for (const char* noise : {"\"", "{id: ", "type: ", "points: ", "center: ", "radius: ", "corner: ", "size: ",
                              "angle: ", "at: ", "from: ", "to: ", "}", ","})
        text.remove(noise);
    return text.simplified();
}

} // namespace carom::test
