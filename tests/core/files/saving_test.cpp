#include "core/files/exercise_file.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace carom::test {
namespace {

/// Exercises with every field drawn at random, awkward numbers and text included.
class Inventor {
public:
    explicit Inventor(std::uint64_t seed) : m_random(seed) {}

    Exercise exercise() {
        Exercise made{{{vector(), share()}, text(), flag() ? YAxis::Up : YAxis::Down}, shapes(), view()};
        if (flag()) made.lesson = Lesson{text(), some(1, [&] { return page(); }), unknown()};
        if (flag())
            made.work =
                Work{text(), m_random.below(9), maybe(scene()), some(0, [&] { return taskWork(); }), unknown()};
        made.unknown = unknown();
        if (flag()) made.code = code();
        return made;
    }

private:
    bool flag() { return m_random.below(2) == 0; }
    double share() { return m_random.between(0, 1); }
    Vec2 vector() { return {number(), number()}; }
    Points points() {
        return some(m_random.below(2) * 9 + 1, [&] { return vector(); });
    }

    template <class Item>
    std::optional<Item> maybe(Item item) {
        return flag() ? std::optional(std::move(item)) : std::nullopt;
    }

    template <class Make>
    std::vector<std::invoke_result_t<Make>> some(std::size_t least, const Make& make) {
        std::vector<std::invoke_result_t<Make>> items(least + m_random.below(4));
        std::ranges::generate(items, make);
        return items;
    }

    double number() {
        constexpr std::array special{0.0, -0.0, 1e9, -1e9, 0.1, 5e-324, 2.2250738585072014e-308, 1e-4, 123456789.0};
        if (m_random.below(4) == 0) return special.at(m_random.below(special.size()));
        return m_random.between(-1, 1) * std::pow(10, flag() ? m_random.between(-2, 9) : m_random.between(-320, 9));
    }

    std::string text() {
        constexpr std::array pieces{"a",  "É",  "\"", "\\", "\n", "\r", "\t", "\x01",
                                    "//", "/*", ",]", "中", "🎱", " ",  "%1"};
        std::string made;
        for (std::size_t count = m_random.below(6); count > 0; --count)
            made += pieces.at(m_random.below(pieces.size()));
        return made;
    }

    std::string id() { return text() + '#' + std::to_string(++m_ids); }
    UnknownFields unknown() {
        return flag() ? UnknownFields() : UnknownFields{{id(), R"({"b":[1,-0.0,"x"],"a":null})"}};
    }

    Shape shape() {
        const std::array<Shape, 7> kinds{Point{vector()},
                                         Segment{vector(), vector()},
                                         Polyline{points()},
                                         Circle{vector(), std::abs(number())},
                                         Rect{vector(), vector(), number()},
                                         Polygon{points(), some(0, [&] { return points(); })},
                                         Ball{vector(), std::abs(number()), vector(), 1e-100 + share()}};
        return kinds.at(m_random.below(kinds.size()));
    }

    std::vector<NamedShape> shapes() {
        return some(0, [&] {
            NamedShape named{id(), shape(), maybe(share())};
            named.unknown = unknown();
            named.style = {static_cast<ShapeStyle::Color>(m_random.below(6)), flag(), unknown()};
            named.locked = flag();
            return named;
        });
    }

    Arrangement scene() { return {{vector(), share()}, shapes(), unknown()}; }

    View view() {
        return {maybe(Box::around(vector(), vector())), maybe(std::array{id(), id()}),
                allMethods.at(m_random.below(4)), flag(), unknown()};
    }

    Code code() {
        return {text(),
                text(),
                {static_cast<Argument>(m_random.below(6)), static_cast<Argument>(m_random.below(6))},
                unknown()};
    }

    Task task() {
        return {id(),
                static_cast<Task::Kind>(m_random.below(Task::kindKeys.size())),
                text(),
                text(),
                maybe(share()),
                some(0, [&] { return Choice{text(), text(), unknown()}; }),
                some(0, [&] { return text(); }),
                unknown(),
                code()};
    }

    Page page() {
        return {text(),
                text(),
                maybe(scene()),
                view(),
                m_random.below(3),
                text(),
                {{id(), m_random.below(9)}},
                flag(),
                some(0, [&] { return text(); }),
                maybe(some(0, [&] { return text(); })),
                some(0, [&] { return Range{id(), -share(), share(), 1 + share(), unknown()}; }),
                text(),
                flag() ? std::vector{task()} : std::vector<Task>(),
                unknown()};
    }

    TaskWork taskWork() {
        return {id(), m_random.below(4), some(0, [&] { return Attempt{text(), scene(), unknown(), flag()}; }),
                unknown(), text()};
    }

    Random m_random;
    int m_ids = 0;
};

class SavingTest : public QObject {
    Q_OBJECT

    const Exercise m_old{{{}, "old"}};

private Q_SLOTS:
    void anyExerciseComesBackWhole() {
        for (std::uint64_t seed = 1; seed <= 1500; ++seed) {
            const Exercise exercise = Inventor(seed).exercise();
            const QByteArray bytes = serialise(exercise);
            const Exercise loaded = parseExercise(bytes).exercise;
            QVERIFY2(loaded == exercise, bytes.constData());
            // Equality cannot tell 0 from −0, and the text can.
            QCOMPARE(serialise(loaded), bytes);
        }
    }

    void cancellingLeavesTheOldFile() {
        const QTemporaryDir folder;
        saveExercise(m_old, folder.filePath("a"));
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveExercise({{}, {{"p", Point{}}}}, folder.filePath("a"),
                                                         Meter([](double) { throw Cancelled(); })));
        QCOMPARE(loadExercise(folder.filePath("a")).exercise, m_old);
    }

    /// A limit on the size of files fails a write just as a full disk does. A small file fails only when it is
    /// flushed.
    void aFullDiskLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.carom");
        saveExercise(m_old, path);
        for (const int sides : {20, 20'000}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{300, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString error = errorOf([&] {
                saveExercise({{}, { { "p", regularPolygon({}, {1, 0}, sides) } }}, path);
            });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(error, "a.carom: cannot be written: " + qt_error_string(EFBIG));
            QCOMPARE(loadExercise(path).exercise, m_old);
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.carom"});
        }
#else
        QSKIP("Needs POSIX resource limits");
#endif
    }

    void aReadOnlyFolderLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.carom");
        saveExercise(m_old, path);
        QFile::setPermissions(path, QFile::Permissions(0x6666));
        QFile::setPermissions(folder.path(), QFile::Permissions(0x5555));
        // Nothing is read-only to root.
        const bool root = geteuid() == 0;
        QVERIFY(!root || seteuid(65534) == 0);
        const QString error = errorOf([&] { saveExercise({{{}, "new"}}, path); });
        QVERIFY(!root || seteuid(0) == 0);
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7700));
        VERIFY_CONTAINS(error, qt_error_string(EACCES));
        QCOMPARE(loadExercise(path).exercise, m_old);
#else
        QSKIP("Needs POSIX permissions");
#endif
    }
};

const bool savingRegistered = registerSuite<SavingTest>();

} // namespace

} // namespace carom::test

#include "saving_test.moc"
