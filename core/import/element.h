#pragma once

#include "core/files/bytes.h"
#include "core/files/meter.h"

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <vector>

namespace carom {

/// A node of an XML file. Tags and attributes' names are in lower case, without their namespaces' prefixes.
struct Element {
    QString tag;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Element> children;
    QString text;
    qint64 line = 0; ///< 0 where it is not known.

    /// Null where there is none.
    const QString* find(QStringView name) const;
    const Element* child(QStringView name) const;

    /// Without space around it; empty where it is absent.
    QString value(QStringView name) const { return find(name) ? find(name)->trimmed() : QString(); }

    /// Throws FileError where it is there and is not a number.
    double number(QStringView name, double fallback = 0) const;

    /// A message with the line, the tag, the id and the attribute, which may be empty.
    QString about(QStringView attribute, const QString& cause) const;
    [[noreturn]] void fail(QStringView attribute, const QString& cause) const {
        throw FileError(about(attribute, cause));
    }

    Q_DECLARE_TR_FUNCTIONS(carom::Element)
};

/// Bounds the memory of a tree.
inline constexpr std::size_t mostElements = 1'000'000;

/// Fetches nothing, and leaves out what is in a drawing program's own namespace, but for inkscape:label. Throws
/// FileError.
Element parseXml(const QByteArray& bytes, const Meter& meter = {});

} // namespace carom
