#pragma once

#include "core/exercise/exercise.h"

#include <QImage>

namespace carom {

/// A small picture of a page's figure as a student first sees it, or with no page, of the scene.
QImage pictureOf(const Exercise& exercise, const Page* page, QSize size, double density);

} // namespace carom
