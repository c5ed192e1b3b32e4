#pragma once

#include "core/trace/text.h"

#include <QCoreApplication>

namespace carom {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text);
}

/// The context in which text is translated where it belongs to no class: `Phrase::tr("...")`.
struct Phrase {
    Q_DECLARE_TR_FUNCTIONS(carom::Phrase)

public:
    /// The translation of a text of the core, with its placeholders still in it.
    static QString of(const Text& text) { return QCoreApplication::translate("carom::Text", text.source()); }
};

} // namespace carom
