#include "app/window/preferences.h"

#include "widgets/style/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace carom {
namespace {

constexpr auto switches = std::to_array<std::pair<const char*, bool Options::*>>({{"snapping", &Options::snapping},
                                                                                  {"trails", &Options::trails},
                                                                                  {"forecast", &Options::forecast},
                                                                                  {"closeUp", &Options::closeUp},
                                                                                  {"longForm", &Options::longForm},
                                                                                  {"exact", &Options::exact}});

} // namespace

void restoreTheme() {
    const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    applyTheme(QSettings().value("dark", desktopIsDark).toBool() ? Theme::dark() : Theme::light());
}

void chooseTheme(bool dark) {
    QSettings().setValue("dark", dark);
    restoreTheme();
}

Options restoredOptions() {
    const QSettings settings;
    Options options;
    for (const auto& [key, option] : switches) options.*option = settings.value(key, options.*option).toBool();
    options.digits = std::clamp(settings.value("digits", options.digits).toInt(), 2, NumberStyle::maxDigits);
    return options;
}

void rememberOptions(const Options& options) {
    QSettings settings;
    for (const auto& [key, option] : switches) settings.setValue(key, options.*option);
    settings.setValue("digits", options.digits);
}

} // namespace carom
