#pragma once

#include <QIcon>

namespace carom {

/// A drawing from resources/icons, in the current theme's ink whenever it is painted.
QIcon icon(const QString& name);

} // namespace carom
