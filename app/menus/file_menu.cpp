#include "app/menus/menus.h"

#include <QDir>

namespace carom {

void Menus::addRecentMenu(QMenu* fileMenu) {
    QMenu* menu = fileMenu->addMenu(tr("Open &Recent"));
    menu->setObjectName("recent");
    QObject::connect(fileMenu, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        menu->setEnabled(!Files::recent().isEmpty());
        for (const QString& path : Files::recent())
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &files,
                            [this, path] { files.open(path); });
        menu->addSeparator();
        menu->addAction(tr("&Clear the List"), &Files::clearRecent);
    });
}

void Menus::addFileMenu() {
    QMenu* menu = m_maker.addMenu(tr("&File"));
    m_maker.add(menu, "new", tr("&New"), QKeySequence::New, [this] { files.startNew(); });
    m_maker.add(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { files.chooseAndOpen(); });
    addRecentMenu(menu);
    m_maker.add(menu, "standardExample", tr("Open the Standard E&xample"), {},
                [this] { files.openStandardExample(); });
    menu->addSeparator();
    m_maker.add(menu, "save", tr("&Save"), QKeySequence::Save, [this] { files.save(); });
    m_maker.add(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { files.saveAs(); });
    menu->addSeparator();
    m_maker.add(menu, "import", tr("&Import…"), Qt::CTRL | Qt::Key_I, [this] { importing.chooseAndImport(); });
    m_maker.add(menu, "exportFigure", tr("&Export Figure…"), Qt::CTRL | Qt::Key_E,
                [this] { m_exporting.saveFigure(); });
    m_maker.enableWhen(m_maker.add(menu, "exportDerivation", tr("Export &Derivation…"), {},
                                   [this] { m_exporting.saveDerivation(); }),
                       [this] { return m_exporting.hasDerivation(); });
    m_maker.add(menu, "print", tr("&Print…"), QKeySequence::Print, [this] { m_exporting.print(); });
    m_maker.addSwitch(menu, "withSteps", tr("Figures Include the S&teps"), {}, Exporting::withSteps,
                      Exporting::setWithSteps);
    menu->addSeparator();
    m_maker.add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window.close(); });
}

} // namespace carom
