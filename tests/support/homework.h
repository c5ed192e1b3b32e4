#pragma once

#include "core/lesson/quantities.h"

#include <QStringList>

namespace carom::test {

/// The ready exercises of these numbers, from 1, as the pages of one homework.
Exercise readyHomework(std::initializer_list<int> numbers = {1, 2, 3, 4, 5, 6, 7, 8});

/// Gives nothing for a task that is left blank.
using Answerer = std::function<std::optional<std::string>(const Task& task, const Quantities& variant)>;

/// The file that a student hands in.
Exercise answered(Exercise exercise, const std::string& student, const Answerer& answerer);

/// In the form that the task asks for.
std::string modelAnswer(const Task& task, const Quantities& variant);

/// By Python's own writer.
void zipFolder(const QString& folder, const QString& zip);

/// As Poppler reads it, with a form feed after each page.
QString textOfPdf(const QString& path);

} // namespace carom::test
