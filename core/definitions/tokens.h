#pragma once

#include <string_view>
#include <vector>

namespace carom {

/// What a lesson's text adds to Markdown.
struct TextToken {
    enum class Kind {
        Formula,      ///< $Q = A + t d$, or LaTeX between any of its usual marks
        LiveValue,    ///< {ball.radius}
        ShapeName,    ///< [[ramp]] or [[ramp|the slope]]
        Working,      ///< {=t}
        WholeWorking, ///< {==t}
        Term,         ///< [[?normal]] or [[?normal|normals]]
    };

    Kind kind = Kind::Formula;
    std::string_view whole; ///< With its marks.
    std::string_view source;
    std::string_view label; ///< What a shape or a term is called in the text.
};

/// In order, leaving out what is escaped with a backslash, in a code span or in a code block. They point into the
/// text.
std::vector<TextToken> tokensIn(std::string_view markdown);

} // namespace carom
