#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace carom {

/// Samples of a run at even times from 0, in bounded memory: when there are too many, every other one goes and the
/// interval doubles.
template <class Sample>
class Series {
public:
    static constexpr std::size_t mostSamples = 8192;

    double timeOf(std::size_t index) const { return static_cast<double>(index) * m_frames / 60; }
    double nextTime() const { return timeOf(m_samples.size()); }
    const std::vector<Sample>& samples() const { return m_samples; }

    /// Adds the sample for `nextTime()`.
    void add(const Sample& sample) {
        m_samples.push_back(sample);
        if (m_samples.size() < mostSamples) return;
        for (std::size_t i = 0; i < mostSamples / 2; ++i) m_samples[i] = m_samples[2 * i];
        m_samples.resize(mostSamples / 2);
        m_frames *= 2;
    }

private:
    double m_frames = 1;
    std::vector<Sample> m_samples;
};

} // namespace carom
