#include "widgets/marking/handing_back.h"

#include "core/files/exercise_file.h"
#include "widgets/export/question.h"
#include "widgets/export/worksheet.h"
#include "widgets/files/files.h"

#include <QDir>
#include <QRegularExpression>

namespace carom {
namespace {

QString feedbackName(const QString& student) {
    return Phrase::tr("%1-feedback").arg(fileStemOf(student));
}

/// Moodle's own name for it, less what Windows allows in no name. Moodle goes by the number in it.
QString folderFor(const Sender& sender) {
    static const QRegularExpression forbidden(R"(["?*:<>|])");
    return QString(sender.folder).replace(forbidden, "_");
}

} // namespace

std::size_t handBack(const Markbook& book, const QString& folder, const Meter& meter) {
    QSet<QString> taken;
    for (const Script& script : book.scripts()) taken << QFileInfo(script.path).absoluteFilePath().toLower();
    std::size_t count = 0;
    onPaper(meter, [&](const Meter& own) {
        for (std::size_t row = 0; row < book.scripts().size(); ++row) {
            own.at(row, book.scripts().size());
            const Script& script = book.scripts()[row];
            if (script.grades.empty() && book.totalOf(row) == 0) continue;
            const QDir place(QDir(folder).absoluteFilePath(folderFor(script.sender)));
            const QString name = feedbackName(script.student);
            // Neither a namesake's feedback nor anyone's answers are written over.
            QString stem = QDir::cleanPath(place.filePath(name));
            for (int number = 2; taken.contains(stem.toLower() + ".carom"); ++number)
                stem = QDir::cleanPath(place.filePath(name + '-' + QString::number(number)));
            taken << stem.toLower() + ".carom";
            place.mkpath(".");
            const Exercise marked = book.handedBack(row);
            saveBytes(serialise(marked), stem + ".carom");
            saveBytes(feedbackPdf(marked), stem + ".pdf");
            ++count;
        }
    });
    return count;
}

} // namespace carom
