#pragma once

#include <QObject>

namespace carom {

enum class Direction { Reverse = -1, Paused = 0, Forward = 1 };

/// Something with a cursor in time, as the transport bar and the timeline work it. Its time is in its own unit.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double framesPerSecond = 60;

    virtual double time() const = 0;
    /// How far it has been run.
    virtual double reach() const = 0;
    virtual bool isAtStart() const = 0;
    /// For the clock, and for the timeline's scale.
    virtual QString clockText() const = 0;
    virtual QString scaleText(double time) const = 0;

    virtual void play(Direction direction) = 0;
    virtual void restart() = 0;
    virtual void seekTime(double time) = 0;
    virtual void stepFrame(Direction direction) = 0;
    virtual void stepImpact(Direction direction) = 0;

    /// Its impacts so far, in order.
    virtual std::size_t tickCount() const = 0;
    virtual double tickTime(std::size_t tick) const = 0;
    virtual QString tickText(std::size_t tick) const = 0;
    virtual void seekTick(std::size_t tick) = 0;
    /// The times of its breakpoints or its faults.
    virtual std::vector<double> flags() const = 0;

    Direction direction() const { return m_direction; }
    double speed() const { return m_speed; }
    void setSpeed(double speed) {
        m_speed = speed;
        Q_EMIT stateChanged();
    }

Q_SIGNALS:
    void moved();
    /// The direction, the speed, the flags or anything else but the time.
    void stateChanged();

protected:
    void setDirection(Direction direction) { m_direction = direction; }

private:
    Direction m_direction = Direction::Paused;
    double m_speed = 1;
};

} // namespace carom
