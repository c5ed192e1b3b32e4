#pragma once

#include <QString>

#include <functional>

namespace carom {

/// Runs the command that the arguments name, and returns the exit status. Where they name none, it starts the
/// application and calls `showWindow` with the file to open, which may be empty.
int runCommandLine(int& argc, char** argv, const std::function<int(const QString&)>& showWindow);

} // namespace carom
