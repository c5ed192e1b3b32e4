#pragma once

#include <QString>

// Where Carom's own files are. They are found from the program, so that it runs from wherever it is unpacked.

namespace carom {

/// A program or script that Carom starts: beside it in a build, and with the other helpers once installed.
QString helperPath(const QString& fileName);

/// Such as "fonts" or "translations". It need not exist.
QString installedFolder(const QString& name);

} // namespace carom
