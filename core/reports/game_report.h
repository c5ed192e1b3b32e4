#pragma once

#include "core/audit/answer.h"
#include "core/exercise/exercise.h"
#include "core/judge/judge.h"

#include <QCoreApplication>

namespace carom {

/// The verdict on a game, in the user's language and as files.
class GameReport {
    Q_DECLARE_TR_FUNCTIONS(carom::GameReport)

public:
    /// "Wrong normal".
    static QString nameOf(FaultKind kind);
    /// What happened, with the names of the ball and of what it met.
    static QString story(FaultKind kind, const QString& ball, const QString& other, double amount);
    /// The usual cause, and its cure.
    static QString advice(FaultKind kind);
    /// For a fault of a ball. It leaves out a cause that the frames rule out.
    QString advice(const GameFault& fault) const;
    /// Why a log is not judged.
    static QString tooMuchMoves() { return tr("The log is too long for a scene with so many walls that move."); }

    /// `trouble` is what ended a sketch. The first two must outlive it.
    GameReport(const Game& game, const GameVerdict& verdict, const std::optional<Trouble>& trouble = {});

    /// Says where a line of the source is, for a sketch of several files.
    std::function<QString(int)> nameOfLine = [](int line) { return tr("line %1").arg(line); };

    /// "Nothing wrong in 600 frames and 14 bounces."
    QString summary() const;
    /// What happened, and for a note why it is excused.
    QString text(const GameFault& fault) const;
    /// "circle1 (line 12)".
    QString label(std::size_t actor) const;

    /// The fault must have a ball. It plays at the speed of the game.
    Exercise exercise(const GameFault& fault, YAxis yAxis) const;
    QByteArray json() const;

private:
    QString troubleText() const;

    const Game& m_game;
    const GameVerdict& m_verdict;
    std::optional<Trouble> m_trouble;
};

} // namespace carom
