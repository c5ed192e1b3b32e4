#pragma once

#include "core/files/exercise_file.h"
#include "core/reports/derivation_report.h"
#include "core/simulation/simulation.h"
#include "core/trace/number_style.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace carom {

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(carom::Cli)
};

// Qt's lupdate gives the wrong context to text in a function whose return type is spelt "std::name".
using Output = std::string;
using Count = std::size_t;

enum class Status { Done = 0, BadInput = 1, BadUsage = 2, StoppedEarly = 3 };

/// Ends a command, with a message for standard error.
class Failure : public std::runtime_error {
public:
    Failure(Status status, const QString& message) : std::runtime_error(message.toStdString()), m_status(status) {}

    Status status() const { return m_status; }

private:
    Status m_status;
};

struct Command {
    QString name;
    QString operands; ///< As in the usage line.
    QString summary;
    QList<QCommandLineOption> options;
    Status (*run)(const QCommandLineParser&) = nullptr;
    bool draws = false;
};

Command checkCommand();
Command queryCommand();
Command explainCommand();
Command castCommand();
Command evalCommand();
Command simulateCommand();
Command renderCommand();
Command convertCommand();
Command worksheetCommand();
Command gradeCommand();
Command auditCommand();
Command judgeCommand();
Command casesCommand();

/// Results go to standard output, and all else to standard error.
void print(std::string_view text);
void warn(const QString& message);

/// For text that people read.
inline constexpr NumberStyle readable{6};
QString readableVector(Vec2 vector);

/// Throws a usage failure unless `holds`.
void require(bool holds, const QString& otherwise);

inline QCommandLineOption outputOption(const QString& help = Cli::tr("The file to write.")) {
    return {QStringList{"o", "output"}, help, "OUT"};
}
QCommandLineOption jsonOption();

inline QCommandLineOption exactOption() {
    return {"exact", Cli::tr("Write values as fractions and square roots, where they have such a form.")};
}

/// --exact, --digits, --latex, --fragment and --json.
QList<QCommandLineOption> reportOptions();
ReportStyle reportStyleOf(const QCommandLineParser& parser);

QCommandLineOption methodOption();
Method methodOf(const QCommandLineParser& parser);
double secondsOf(const QCommandLineParser& parser, const QString& option);
Count countOf(const QCommandLineParser& parser, const QString& option, std::size_t most);
/// Of an option that may be repeated, and may list several with commas.
QStringList namesOf(const QCommandLineParser& parser, const QString& option);
void requireExerciseOutput(const QCommandLineParser& parser);

/// Loads a file, and passes on its warnings.
Exercise load(const QString& path);
Count shapeNamed(const Exercise& exercise, const QString& id);
/// Throws where the method does not apply to the two shapes.
void requireApplies(Method method, const NamedShape& a, const NamedShape& b);
/// Throws unless both are segments.
void requireLines(const NamedShape& a, const NamedShape& b);

} // namespace carom
