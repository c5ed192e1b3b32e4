#include "widgets/help/shortcut_sheet.h"

#include "widgets/style/controls.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace carom {
namespace {

using Keys = QList<std::pair<QString, QString>>;

void gather(const QMenu& menu, Keys& keys) {
    for (const QAction* action : menu.actions()) {
        if (action->menu()) gather(*action->menu(), keys);
        if (!action->shortcut().isEmpty())
            keys.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                              action->text().remove('&').remove(u'…'));
    }
}

QString tableOf(const QString& title, const Keys& keys) {
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3><table cellpadding='1'>";
    for (const auto& [key, effect] : keys)
        html += "<tr><td width='112'><b>" + key.toHtmlEscaped() + "</b></td><td>" + effect.toHtmlEscaped() +
                "</td></tr>";
    return html + "</table>";
}

} // namespace

ShortcutSheet::ShortcutSheet(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setObjectName("shortcutSheet");
    setWindowTitle(tr("Keyboard shortcuts"));
    QList<std::pair<QString, Keys>> groups{
        {tr("On the canvas"),
         {{tr("Arrow keys"), tr("Nudge the selection, pan, or move a tool’s crosshair. With Shift, further")},
          {tr("Enter"), tr("Place a point. On the last point, finish the shape")},
          {tr("Backspace"), tr("Take back a point")},
          {tr("Esc"), tr("Drop what is half done, or select nothing")},
          {tr("Shift"), tr("Click to add to the selection, drag to select by a box, or draw in steps of 15°")},
          {tr("Alt"), tr("Hold to suspend snapping")}}},
        {tr("In the panels"),
         {{tr("Up, Down"), tr("Go through a derivation’s lines")},
          {tr("Enter"), tr("Open or fold a row of a loop")},
          {tr("Space"), tr("Hide a row, or play its slider")},
          {tr("Alt+Up, Down"), tr("Move a row")},
          {tr("Alt+Left, Right"), tr("Turn a lesson’s pages")},
          {tr("F10, Ctrl+F10"), tr("Step through your code")},
          {tr("Ctrl+Space"), tr("In the list of shapes, add one to the selection")}}}};
    // The first group's lines are long, and wrap.
    const qsizetype wrapped = groups.front().second.size();
    qsizetype rows = wrapped;
    for (const QAction* title : menus.actions())
        gather(*title->menu(), groups.emplace_back(title->text().remove('&'), Keys()).second);
    for (const auto& [title, keys] : std::as_const(groups)) rows += keys.size() + 2;

    std::array<QString, 3> columns;
    qsizetype done = wrapped;
    for (const auto& [title, keys] : std::as_const(groups)) {
        if (!keys.isEmpty())
            columns.at(static_cast<std::size_t>(3 * (done + keys.size() / 2 + 1) / rows)) += tableOf(title, keys);
        done += keys.size() + 2;
    }
    auto* text = new QTextBrowser;
    text->setAccessibleName(windowTitle());
    text->setHtml(
        QString(
            "<table width='100%' cellpadding='8'><tr><td width='36%'>%1</td><td>%2</td><td>%3</td></tr></table>")
            .arg(columns[0], columns[1], columns[2]));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({text, buttons}));
    resize(1100, 660);
}

} // namespace carom
