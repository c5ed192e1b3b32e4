#pragma once

#include "core/files/bytes.h"

#include <QTest>

namespace carom::test {

/// The message of the FileError that the action throws.
QString errorOf(const auto& action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.message();
    }
    return "no error";
}

} // namespace carom::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
