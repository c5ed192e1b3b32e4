#pragma once

#include "core/exercise/signature.h"

namespace carom {

/// Why a user's code gave no answer.
struct Trouble {
    enum class Kind {
        Loading,
        NoFunction,
        Exception,
        Recursion,
        WrongType,
        Timeout,
        Memory,
        Crash,
        OtherLanguage,
    };

    Kind kind = Kind::Exception;
    std::string detail;            ///< The engine's message, what was returned, or the language's name.
    int line = 0;                  ///< From 1; 0 where it is not known.
    Returns wanted = Returns::Hit; ///< Of a wrong type.

    bool isAtLoading() const { return kind == Kind::Loading || kind == Kind::OtherLanguage; }
    /// Whether the code can be asked nothing more.
    bool isFatal() const { return kind != Kind::Exception && kind != Kind::Recursion && kind != Kind::WrongType; }
};

inline constexpr std::array<std::string_view, 9> troubleKeys{"loading",   "no-function", "exception",
                                                             "recursion", "not-boolean", "timeout",
                                                             "memory",    "crash",       "other-language"};

/// "No hit", where a time was asked for.
using Never = std::monostate;

using Answer = std::variant<bool, double, Vec2, Never, Trouble>;

inline bool isFatal(const Answer& answer) {
    return std::holds_alternative<Trouble>(answer) && std::get<Trouble>(answer).isFatal();
}

} // namespace carom
