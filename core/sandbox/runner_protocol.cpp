#include "core/sandbox/runner_protocol.h"

#include <QDataStream>
#include <QIODevice>

namespace carom::runner {
namespace {

/// An answer is a verdict, 0 or 1, or else this plus the kind of trouble.
constexpr quint8 firstTrouble = 2;

QByteArray message(const auto& write) {
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    write(out);
    QByteArray header(headerSize, 0);
    qToBigEndian(static_cast<quint32>(body.size()), header.data());
    return header + body;
}

template <class Value>
Value take(QDataStream& in) {
    Value value{};
    in >> value;
    return value;
}

} // namespace

QByteArray encode(const Program& program) {
    return message([&](QDataStream& out) {
        out << program.source << program.function << program.signature[0] << program.signature[1];
    });
}

Program decodeProgram(const QByteArray& body) {
    QDataStream in(body);
    return {take<QString>(in), take<QString>(in), {take<Argument>(in), take<Argument>(in)}};
}

QByteArray encode(const Request& request) {
    return message([&](QDataStream& out) {
        for (const Case& numbers : request.cases) {
            for (const Numbers& shape : numbers) {
                out << static_cast<quint32>(shape.size());
                for (const double number : shape) out << number;
            }
        }
    });
}

Request decodeRequest(const QByteArray& body) {
    Request request;
    for (QDataStream in(body); !in.atEnd();) {
        for (Numbers& shape : request.cases.emplace_back()) {
            shape.resize(take<quint32>(in));
            for (double& number : shape) in >> number;
        }
    }
    return request;
}

QByteArray encode(const Reply& reply) {
    return message([&](QDataStream& out) {
        out << reply.printed;
        for (const Answer& answer : reply.answers) {
            if (const auto* trouble = std::get_if<Trouble>(&answer))
                out << static_cast<quint8>(firstTrouble + static_cast<int>(trouble->kind))
                    << QByteArray::fromStdString(trouble->detail) << trouble->line;
            else
                out << static_cast<quint8>(std::get<bool>(answer));
        }
    });
}

Reply decodeReply(const QByteArray& body) {
    QDataStream in(body);
    Reply reply{.printed = take<QStringList>(in)};
    while (!in.atEnd()) {
        const auto code = take<quint8>(in);
        if (code < firstTrouble)
            reply.answers.emplace_back(code == 1);
        else
            reply.answers.emplace_back(Trouble{static_cast<Trouble::Kind>(code - firstTrouble),
                                               take<QByteArray>(in).toStdString(), take<int>(in)});
    }
    return reply;
}

} // namespace carom::runner
