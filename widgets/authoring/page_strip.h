#pragma once

#include "widgets/authoring/lesson_author.h"

#include <QListWidget>

namespace carom {

/// The lesson's pages as thumbnails. A click turns to one, and a drag moves it.
class PageStrip : public QListWidget {
    Q_OBJECT

public:
    explicit PageStrip(LessonAuthor& author);

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override;

private:
    void refresh();
    void drawNextPicture();

    OpenFile& m_file;
    std::vector<std::optional<Exercise>> m_drawn; ///< The scene that each picture is of.
    QTimer m_drawing;
};

} // namespace carom
