#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/lesson/library.h"

#include <QDir>
#include <QProcess>

namespace carom::test {
namespace {

QStringList recoveryFiles() {
    return QDir(userFolder("recovery")).entryList({"*.carom"});
}

class RecoveryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void workOutlivesAKilledProcess() {
#ifdef Q_OS_WIN
        QSKIP("Nothing can give another process a configuration folder of its own");
#endif
        {
            const Driver cleanProfile;
        }
        saveBytes("<svg><circle id='kept' r='5'/></svg>", m_folder.filePath("unsaved.svg"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", QDir::cleanPath(userFolder("..")));
        QProcess carom;
        carom.setProcessEnvironment(environment);
        carom.start(CAROM_PROGRAM, {m_folder.filePath("unsaved.svg")});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, 120'000);
        QVERIFY2(!RecoveryFile::orphan(), "A running window’s work is not to be offered");
        carom.kill();
        QVERIFY(carom.waitForFinished() && carom.exitStatus() == QProcess::CrashExit);

        QVERIFY(!Driver(Driver::Relaunch{{"Ask Next Time"}}).window.isWindowModified());
        Driver user(Driver::Relaunch{{"Recover"}});
        QCOMPARE(user.shape("kept"), Shape(Circle{{}, 5}));
        QVERIFY(user.window.isWindowModified());
        QCOMPARE(recoveryFiles().size(), 1);
        user.answer({m_folder.filePath("recovered")});
        user.menu("save");
        QVERIFY(recoveryFiles().isEmpty());
    }

    void recoveredWorkKnowsItsFile() {
        const QString path = m_folder.filePath("été.carom");
        saveExercise(corridor(), path);
        {
            Driver user;
            user.window.files().open(path);
            user.settle();
            user.type("gravity.y", "-3");
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, 60'000);
            QCOMPARE(loadExercise(path).exercise.settings.gravity.y, 0);
        }
        Driver user(Driver::Relaunch{{"Recover"}});
        user.menu("save");
        QCOMPARE(loadExercise(path).exercise.settings.gravity.y, -3);
    }

    void aLockThatNoWindowHoldsDoesNotHideWork() {
        for (const QByteArray& lock : {QByteArray(), QByteArray("1\ncarom\nanother-host\n")}) {
            QVERIFY(QDir().mkpath(userFolder("recovery")));
            saveExercise(corridor(), userFolder("recovery") + "/left.carom");
            saveBytes(lock, userFolder("recovery") + "/left.lock");
            const auto orphan = RecoveryFile::orphan();
            QVERIFY(orphan && !RecoveryFile::orphan());
            orphan->remove();
        }
    }

    void breakpointsAndWatchesAreSaved() {
        const QString path = m_folder.filePath("stops.carom");
        const std::vector<Breakpoint> stops{breakpoint::ShapeHit{"b"}, breakpoint::ImpactNumber{3},
                                            breakpoint::Time{1.5}};
        Driver user(corridor());
        for (const Breakpoint& stop : stops) user.playback.setBreakpoint(stop, true);
        user.document.setWatched("c", true);
        user.answer({path});
        user.menu("saveAs");
        user.menu("new");
        QVERIFY(user.playback.breakpoints().all().empty());
        user.window.files().open(path);
        QVERIFY(user.playback.breakpoints().all() == stops);
        QCOMPARE(user.document.exercise().view.watches, std::vector<std::string>{"c"});
    }

    void discardedWorkIsNotOffered() {
        Driver user;
        user.type("gravity.y", "-3");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, 60'000);
        user.answer({"Discard"});
        QVERIFY(user.window.close() && recoveryFiles().isEmpty());
    }

    void aChangeOnDiskIsNoticed() {
        const QString path = m_folder.filePath("shared.carom");
        saveExercise(corridor(), path);
        Driver user;
        user.window.files().open(path);
        saveExercise({{{}, "Theirs"}}, path);
        QTRY_VERIFY_WITH_TIMEOUT(user.banner().contains("Another program has changed shared.carom"), 60'000);
        user.press("offer");
        QCOMPARE(user.document.settings().title, "Theirs");

        saveExercise({{{}, "Theirs again"}}, path);
        user.answer({"Cancel", "Overwrite"});
        user.menu("save");
        QCOMPARE(loadExercise(path).exercise.settings.title, "Theirs again");
        user.menu("save");
        QCOMPARE(loadExercise(path).exercise.settings.title, "Theirs");

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(user.window.isWindowModified(), 60'000);
    }
};

const bool recoveryRegistered = registerSuite<RecoveryTest>();

} // namespace

} // namespace carom::test

#include "recovery_test.moc"
