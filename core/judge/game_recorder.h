#pragma once

#include "core/judge/game.h"

#include <map>

namespace carom {

/// One drawing call.
struct Drawn {
    Actor::Form form = Actor::Form::Outline;
    int line = 0;
    std::size_t owner = 0; ///< The same for the same object of the user's, and 0 where that is not known.
    double margin = 0;
    std::optional<Shape> shape; ///< Nothing where a coordinate is not a number.
    std::string words{};
};

/// Makes a game out of pictures, by finding which shape of each frame is which of the frame before.
class GameRecorder {
public:
    const Game& game() const { return m_game; }
    /// Whether the recording has come to `limits::recordedPoints`.
    bool isFull() const { return m_points >= limits::recordedPoints; }

    void add(std::vector<Drawn> picture, Vec2 canvasSize, bool steered);

private:
    /// The form, the line and the owner.
    using Source = std::tuple<Actor::Form, int, std::size_t>;
    using Indices = std::vector<std::size_t>;

    void pairOff(Indices& actors, Indices& drawn, double farthest);
    void show(std::size_t actor, std::size_t drawn);
    std::size_t actorFor(const Drawn& drawn);
    void noteLoss(const Drawn& drawn);
    void showCanvas(Vec2 size);

    Game m_game;
    std::vector<Drawn> m_picture;
    std::map<Source, Indices> m_live;       ///< The actors of the latest frame, in the order drawn.
    std::vector<std::size_t> m_actorOf;     ///< For each shape of the picture.
    std::map<Source, std::size_t> m_latest; ///< The last actor from each source, for one that comes back.
    std::map<std::string, std::size_t> m_counts;
    std::size_t m_points = 0;
};

} // namespace carom
