#pragma once

#include <QDialog>

class QListWidget;

namespace carom {

/// The course and the gallery, with a picture of each and how much of it has been done.
class LessonBrowser : public QDialog {
    Q_OBJECT

public:
    enum class Shelf { Lessons, Gallery };

    explicit LessonBrowser(Shelf shelf, QWidget* parent = nullptr);

Q_SIGNALS:
    void chosen(const QString& path);

private:
    QListWidget* makeShelf(const QStringList& paths);
};

} // namespace carom
