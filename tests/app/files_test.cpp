#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace carom::test {
namespace {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void savingQuittingAndRelaunchingFindsEverythingAsItWas() {
        Exercise saved;
        Camera camera;
        {
            Driver user;
            user.drag({260, 150}, {300, 100});
            user.type("radius", "40");
            user.click({500, 280}, Qt::ShiftModifier);
            user.choose("method", "Textbook method");
            user.key(Qt::Key_Plus);
            QVERIFY(user.window.isWindowModified());
            user.answer({m_folder.filePath("übung")});
            user.key(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!user.window.isWindowModified());
            saved = user.document.exercise();
            camera = user.canvas.camera();
            user.key(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(!user.window.isVisible());
        }
        Driver user{Driver::Relaunch{}};
        QVERIFY(user.window.windowTitle().startsWith("übung.carom"));
        QVERIFY(user.document.shapes() == saved.shapes && user.document.settings() == saved.settings);
        QCOMPARE(user.find<QLabel>("title").text(), "Circle against polygon");
        QCOMPARE(user.document.method(), Method::Textbook);
        VERIFY_NEAR(user.canvas.camera().center, camera.center, 1e-9);
        VERIFY_NEAR(user.canvas.camera().scale, camera.scale, 1e-9);
    }

    void closingAsksAboutUnsavedWork() {
        Driver user;
        user.click({260, 150});
        user.type("radius", "40");
        user.answer({"Cancel"});
        QVERIFY(!user.window.close());
        user.answer({"Discard"});
        user.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(user.document.shapes().empty());
        user.type("sceneTitle", "Kept");
        user.answer({"Save", m_folder.filePath("kept.carom")});
        QVERIFY(user.window.close());
        QCOMPARE(loadExercise(m_folder.filePath("kept.carom")).exercise.settings.title, "Kept");
    }

    void discardedCodeLeavesTheNextFileSaved() {
        Driver user;
        user.menu("showCode");
        user.writeCode("function f() {}");
        QVERIFY(user.window.isWindowModified());
        user.answer({"Discard"});
        user.menu("new");
        QVERIFY(!user.window.isWindowModified());
    }

    void aFailureIsNoLongerToldAfterASuccess() {
        Driver user;
        QVERIFY(!user.window.files().attempt([] { throw FileError("No room."); }));
        QCOMPARE(user.banner(), "No room.");
        QVERIFY(user.window.files().attempt([] {}));
        QCOMPARE(user.banner(), "");
    }

    void aBadFileIsNamedAndLeavesTheSceneAlone() {
        const QString path = m_folder.filePath("bad.carom");
        saveBytes("{\"version\": 1,\n\"shapes\": [{\"id\": \"disc\", \"type\": \"circle\", \"center\": [0, 0], "
                  "\"radius\": -1}]}",
                  path);
        Driver user;
        const Exercise before = user.document.exercise();
        user.answer({path});
        user.key(Qt::Key_O, Qt::ControlModifier);
        for (const char* part : {"bad.carom", "disc", "negative radius"})
            QVERIFY2(user.banner().contains(part), qPrintable(user.banner()));
        QVERIFY(user.document.exercise() == before);
    }

    void aNameWithADotStillGetsItsSuffix() {
        Driver user;
        user.answer({m_folder.filePath("J. Smith")});
        user.menu("saveAs");
        QVERIFY(QFile::exists(m_folder.filePath("J. Smith.carom")) &&
                !QFile::exists(m_folder.filePath("J. Smith")));
    }

    void aFailedSaveSaysSoAndKeepsTheWorkUnsaved() {
        QVERIFY(QDir(m_folder.path()).mkdir("gone"));
        Driver user;
        user.answer({m_folder.filePath("gone/scene")});
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(QDir(m_folder.filePath("gone")).removeRecursively());
        user.drag({260, 150}, {300, 100});
        user.answer({"Save"});
        QVERIFY(!user.window.close());
        QVERIFY(user.banner().contains("scene.carom") && user.window.isWindowModified());
    }

    void theFigureExports() {
        Driver user;
        user.answer({m_folder.filePath("figure")});
        user.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QImage(m_folder.filePath("figure.png")).width() > 2 * user.window.view().width());
    }
};

const bool filesRegistered = registerSuite<FilesTest>();

} // namespace
} // namespace carom::test

#include "files_test.moc"
