#pragma once

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>

namespace carom {

/// The pages of docs/, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent = nullptr);

    /// By a link such as "guide.md#lessons".
    void follow(const QUrl& link);

private:
    void showPage(const QString& name);

    QListWidget* m_pages = new QListWidget;
    QTextBrowser* m_text = new QTextBrowser;
};

} // namespace carom
