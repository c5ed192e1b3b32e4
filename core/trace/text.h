#pragma once

#include <array>
#include <span>

namespace carom {

/// A sentence for users, still in English and with its numbers apart, so that it can be translated and rounded
/// where it is shown. It costs nothing when it is not used. Qt's `lupdate` finds every `Text::tr("...")`.
class Text {
#ifdef CAROM_NEVER_DEFINED
    Q_DECLARE_TR_FUNCTIONS(carom::Text) // For lupdate alone: the core does not link Qt.
#endif
public:
    constexpr Text() = default;

    /// `source` must be a string literal. Its placeholders are %1 to %3.
    static constexpr Text tr(const char* source) {
        Text text;
        text.m_source = source;
        return text;
    }

    /// Fills the next placeholder.
    constexpr Text arg(double number) const {
        Text text = *this;
        text.m_numbers.at(text.m_count++) = number;
        return text;
    }

    constexpr bool empty() const { return *m_source == '\0'; }
    constexpr const char* source() const { return m_source; }
    constexpr std::span<const double> numbers() const { return {m_numbers.data(), m_count}; }

private:
    const char* m_source = "";
    std::array<double, 3> m_numbers{};
    std::size_t m_count = 0;
};

/// An index as people count, from 1.
constexpr double ordinal(std::size_t index) {
    return static_cast<double>(index + 1);
}

} // namespace carom
