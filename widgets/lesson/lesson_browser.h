#pragma once

#include "widgets/lesson/library.h"

#include <QDialog>

class QListWidget;

namespace carom {

/// The course by chapters, with how much of it is done and where to go on; the glossary; the gallery; and
/// the ready exercises.
class LessonBrowser : public QDialog {
    Q_OBJECT

public:
    enum class Shelf { Lessons, Glossary, Gallery, Exercises };

    explicit LessonBrowser(Shelf shelf, QWidget* parent = nullptr);

Q_SIGNALS:
    void chosen(const QString& path);
    void exerciseChosen(const QString& path);
    void practiceWanted();

private:
    QWidget* makeCourse();
    QLayout* makeWaysOn();
    QWidget* makeGlossary();
    QWidget* makeGallery();
    QWidget* makeExercises();
    QListWidget* makeCards(const char* name);
    void addCard(QListWidget& cards, const QString& title, const Course::Unit& unit);
    void showChapter(QListWidget& cards, const std::string& chapter);
    void choose(const QString& path);

    Course m_course;
};

} // namespace carom
