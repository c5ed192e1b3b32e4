#pragma once

#include "core/audit/audit.h"

#include <QStringList>
#include <QtEndian>

#include <chrono>

namespace carom::runner {

// What Carom and its runner of JavaScript say to each other. Each message is its length and then its fields.

/// Of the processor, so that a busy machine does not make right code endless. The clock has a far looser limit.
inline constexpr std::chrono::seconds timeLimit{5};
inline constexpr std::chrono::seconds clockLimit{120};
inline constexpr std::size_t memoryLimit = std::size_t{512} << 20;

/// The first message to the runner. It replies with no answers, or with the one trouble that kept the code from
/// loading.
struct Program {
    QString source;
    QString function;
    Signature signature{};
};

struct Request {
    std::vector<Case> cases;
};

struct Reply {
    std::vector<Answer> answers;
    QStringList printed; ///< The first lines that the code printed since the last reply.
};

QByteArray encode(const Program& program);
QByteArray encode(const Request& request);
QByteArray encode(const Reply& reply);

inline constexpr qsizetype headerSize = sizeof(quint32);

inline qsizetype bodySize(const QByteArray& header) {
    return qFromBigEndian<quint32>(header.constData());
}

/// Each takes a message without its header.
Program decodeProgram(const QByteArray& body);
Request decodeRequest(const QByteArray& body);
Reply decodeReply(const QByteArray& body);

} // namespace carom::runner
