#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "core/files/installation.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace carom {
namespace {

std::vector<Command> commands() {
    return {checkCommand(),    queryCommand(),  explainCommand(), castCommand(),      evalCommand(),
            simulateCommand(), renderCommand(), convertCommand(), worksheetCommand(), gradeCommand(),
            auditCommand(),    judgeCommand(),  casesCommand()};
}

QString usageOf(const Command& command) {
    return QString("carom %1 %2").arg(command.name, command.operands);
}

Output overview() {
    QString text = Cli::tr("Carom: a workbench for learning and debugging 2D collision geometry.") + "\n\n";
    const auto addLine = [&](const QString& usage, const QString& summary) {
        text += "  " + (usage + ' ').leftJustified(47) + summary + '\n';
    };
    addLine("carom [FILE]", Cli::tr("Opens the window."));
    for (const Command& command : commands()) addLine(usageOf(command), command.summary);
    addLine("carom COMMAND --help", Cli::tr("Lists a command’s options."));
    addLine("carom --version", Cli::tr("Prints the version."));
    return (text + '\n' +
            Cli::tr("Exit status: 0 done; 1 bad input, a failed write, a wrong function or a fault in a game; 2 "
                    "bad usage; 3 the simulation stopped early.") +
            '\n')
        .toStdString();
}

Output helpFor(const Command& command) {
    QString text = Cli::tr("Usage: %1\n%2\n\n").arg(usageOf(command), command.summary);
    for (const QCommandLineOption& option : command.options) {
        QStringList names;
        for (const QString& name : option.names()) names << (name.size() == 1 ? "-" : "--") + name;
        text +=
            "  " + (names.join(", ") + ' ' + option.valueName()).leftJustified(20) + option.description() + '\n';
    }
    return text.toStdString();
}

Status runCommand(const Command& command, QStringList arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    arguments.removeFirst();
    const bool parsed = parser.parse(arguments);
    if (parser.isSet("help")) {
        print(helpFor(command));
        return Status::Done;
    }
    try {
        require(parsed, parser.errorText());
        return command.run(parser);
    } catch (const Failure& failure) {
        if (failure.status() != Status::BadUsage) throw;
        throw Failure(
            Status::BadUsage,
            Cli::tr("%1\nUsage: %2 (see “carom %3 --help”)").arg(failure.what(), usageOf(command), command.name));
    }
}

#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
constexpr bool mayLackDisplay = true;
#else
constexpr bool mayLackDisplay = false;
#endif

std::unique_ptr<QCoreApplication> startPainting(int& argc, char** argv) {
    auto application = std::make_unique<QApplication>(argc, argv);
    // A bundle has its own fonts, where a package depends on the system's.
    for (const QFileInfo& font : QDir(installedFolder("fonts")).entryInfoList({"*.otf", "*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
    return application;
}

/// Starts Qt with no display, and with fonts and painting only for the commands that draw.
std::unique_ptr<QCoreApplication> startHeadless(int& argc, char** argv, bool draws) {
    if (!draws) return std::make_unique<QCoreApplication>(argc, argv);
    if (mayLackDisplay) qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Outside a desktop session Qt warns of a missing runtime folder or monitor, which a figure has no use for.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext& context, const QString& message) {
        if (!message.contains("XDG_RUNTIME_DIR") && qstrcmp(context.category, "qt.qpa.screen") != 0) warn(message);
    });
    return startPainting(argc, argv);
}

/// Qt's and Carom's, for the user's language. Call once the application exists.
void installTranslations() {
    const auto install = [](const QString& name, const QStringList& folders) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        const auto loads = [&](const QString& folder) { return translator->load(QLocale(), name, "_", folder); };
        if (std::ranges::any_of(folders, loads)) QCoreApplication::installTranslator(translator);
    };
    install("qtbase", {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
    install("carom", QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "carom/translations",
                                               QStandardPaths::LocateDirectory) +
                         QStringList{installedFolder("translations")});
}

bool hasDisplay() {
    return !mayLackDisplay || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

int dispatch(int& argc, char** argv, const std::function<int(const QString&)>& showWindow) {
    // Only an application object can read them on Windows, where argv has lost what the code page lacks.
    const QStringList arguments = QCoreApplication(argc, argv).arguments();
    const QString first = arguments.value(1);
    // Qt is shown no arguments, or it would take a shape named "-style" for its own.
    argc = 1;
    for (std::size_t i = 0; i < commands().size(); ++i) {
        if (commands()[i].name != first) continue;
        const auto application = startHeadless(argc, argv, commands()[i].draws);
        installTranslations();
        // Asked for afresh, now that its help can be translated.
        return static_cast<int>(runCommand(commands()[i], arguments));
    }
    if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
        const QCoreApplication application(argc, argv);
        installTranslations();
        print(first == "--version" ? "carom " + QCoreApplication::applicationVersion().toStdString() + '\n'
                                   : overview());
        return 0;
    }
    const bool looksLikeFile =
        first.isEmpty() || QFileInfo::exists(first) || (first.contains('.') && !first.startsWith('-'));
    require(looksLikeFile, Cli::tr("There is no command, option or file “%1”. See “carom --help”.").arg(first));
    require(arguments.size() <= 2, Cli::tr("The window opens one file. See “carom --help”."));
    if (!hasDisplay())
        throw Failure(
            Status::BadInput,
            Cli::tr(
                "There is no display to open the window on. “carom --help” lists the commands that need none."));
    const auto application = startPainting(argc, argv);
    installTranslations();
    return showWindow(first);
}

} // namespace

int runCommandLine(int& argc, char** argv, const std::function<int(const QString&)>& showWindow) {
    try {
        return dispatch(argc, argv, showWindow);
    } catch (const Failure& failure) {
        warn(failure.what());
        return static_cast<int>(failure.status());
    } catch (const std::exception& error) {
        warn(error.what());
        return static_cast<int>(Status::BadInput);
    }
}

} // namespace carom
