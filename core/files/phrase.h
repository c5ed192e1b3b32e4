#pragma once

#include <QCoreApplication>

namespace carom {

/// The context in which text is translated where it belongs to no class: `Phrase::tr("...")`.
struct Phrase {
    Q_DECLARE_TR_FUNCTIONS(carom::Phrase)
};

} // namespace carom
