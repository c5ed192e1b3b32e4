#pragma once

namespace carom {

/// Installs Qt's and Carom's translations for the user's language, where there are any. Call once the application
/// exists.
void installTranslations();

} // namespace carom
