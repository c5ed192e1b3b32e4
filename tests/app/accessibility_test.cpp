#include "core/files/exercise_file.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/derivation/sheet_view.h"

#include <QAccessible>
#include <QAction>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTranslator>

namespace carom::test {
namespace {

/// Marks all that is looked up for translation.
class Marker : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        const QString text = QString::fromUtf8(source);
        return text.startsWith("QT_") ? QString() : text + u'¤';
    }
};

/// Shows each panel and mode in turn.
void tour(Driver& user, const std::function<void()>& look) {
    user.window.file().open(corridor());
    user.menu("showCode");
    user.click({300, 200});
    user.key(Qt::Key_BracketRight);
    for (const Qt::Key tab : {Qt::Key_6, Qt::Key_5, Qt::Key_4, Qt::Key_3, Qt::Key_2, Qt::Key_1}) {
        user.key(tab, Qt::ControlModifier);
        look();
    }
    user.window.file().markSaved();
    user.window.files().open(":/lessons/23-line-circle.carom");
    for (const std::size_t page : {4, 2}) {
        user.window.file().goTo(page);
        user.settle();
        look();
    }
    user.press("solution");
    user.settle();
    look();
    user.menu("editLesson");
    look();
}

class AccessibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shapesArePlacedPairedAndReshapedByKeysAlone() {
        Driver user(exerciseWith({}));
        user.key(Qt::Key_G);
        for (const auto& [way, times] :
             {std::pair(Qt::Key_Right, 0), {Qt::Key_Right, 10}, {Qt::Key_Up, 5}, {Qt::Key_Up, 0}}) {
            user.key(way, {}, times);
            user.key(Qt::Key_Return);
        }
        QCOMPARE(user.newest(), Shape(Polygon{{{300, 200}, {400, 200}, {400, 250}}}));
        user.key(Qt::Key_F6);
        user.key(Qt::Key_Tab, {}, 2);
        user.key(Qt::Key_Space);
        QCOMPARE(std::get<Polygon>(user.newest()).points.at(1), (Vec2{350, 200}));

        user.key(Qt::Key_F6, Qt::ShiftModifier);
        user.key(Qt::Key_B);
        user.key(Qt::Key_Left, {}, 3);
        user.key(Qt::Key_Return);
        user.key(Qt::Key_Down, {}, 2);
        user.key(Qt::Key_Return);
        QCOMPARE(anchorOf(user.newest()), (Vec2{270, 200}));
        QCOMPARE(std::get<Ball>(user.newest()).velocity, (Vec2{0, -20}));
        user.key(Qt::Key_J, Qt::ShiftModifier);
        QCOMPARE(user.document.pair(), (ShapePair{1, 0}));
    }

    void eachLineOfADerivationIsReadOutAndItsRowsOpenByKey() {
        Driver user(exerciseWith({Segment{{0, 0}, {100, 0}}, Circle{{25, 30}, 10}}));
        QAccessibleInterface* sheet = QAccessible::queryAccessibleInterface(&user.find<SheetView>());
        QCOMPARE(sheet->child(1)->text(QAccessible::Name), "The projection: t = 0.25");
        QCOMPARE(sheet->child(2)->text(QAccessible::Name),
                 "1. The direction of the line: d = B - A = (100, 0) - (0, 0) = (100, 0)");

        user.window.file().open(exerciseWith({Rect{{0, 0}, {100, 50}, 10}, Circle{{25, 130}, 10}}));
        user.find<SheetView>().setFocus();
        for (int i = 0;
             i < 50 && (!sheet->focusChild()->state().expandable || sheet->focusChild()->state().expanded); ++i)
            user.key(Qt::Key_Down);
        QVERIFY(user.explanation.openRows().empty());
        user.key(Qt::Key_Return);
        QCOMPARE(user.explanation.openRows().size(), 1U);
    }

    void allThatTakesTheFocusHasAName() {
        Driver user;
        QStringList nameless;
        tour(user, [&] {
            for (QWidget* widget : user.window.findChildren<QWidget*>())
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
                    widget->accessibleName().isEmpty())
                    nameless << widget->metaObject()->className() + (' ' + widget->objectName());
        });
        QCOMPARE(nameless.join(", "), "");
    }

    void allTextGoesThroughTranslation() {
        Marker marker;
        QCoreApplication::installTranslator(&marker);
        Driver user;
        QStringList missed;
        const auto check = [&](const QString& text) {
            static const QRegularExpression word("[A-Z][a-z]{2,}");
            if (text.contains(word) && !text.contains(u'¤') && !missed.contains(text)) missed << text;
        };
        tour(user, [&] {
            for (const QWidget* widget : user.window.findChildren<QWidget*>())
                for (const char* property : {"text", "toolTip", "placeholderText", "accessibleName", "currentText"})
                    check(widget->property(property).toString());
            for (const QAction* action : user.window.findChildren<QAction*>()) check(action->text());
            for (const Explanation::Line& line : user.workbench.shown().lines()) check(line.text);
        });
        QCOMPARE(missed.join(" | "), "");
    }

    void numbersFollowTheLocaleInTheWindowAndNeverInFiles() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        Driver user(exerciseWith({Segment{{0, 0}, {100, 0}}, Circle{{25, 30}, 10}}));
        user.click({25, 30});
        user.type("radius", "12,5");
        QCOMPARE(user.find<QLineEdit>("radius").text(), "12,5");
        VERIFY_CONTAINS(user.verdict(), "17,5");
        VERIFY_CONTAINS(serialise(user.document.exercise()), R"("radius": 12.5)");
    }
};

const bool accessibilityRegistered = registerSuite<AccessibilityTest>();

} // namespace

} // namespace carom::test

#include "accessibility_test.moc"
