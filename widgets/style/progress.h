#pragma once

#include "core/files/meter.h"

#include <QWidget>

namespace carom {

/// Runs work that may be long. After a moment it shows how far it has come, with Cancel, and keeps the window
/// painting. Returns whether the work was finished.
bool withProgress(QWidget& parent, const QString& label, const std::function<void(const Meter&)>& work);

/// Whether such work is going on, in which time the exercise must not be replaced or saved.
bool isWorking();

} // namespace carom
