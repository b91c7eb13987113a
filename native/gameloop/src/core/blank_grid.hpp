#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/ring.hpp"
#include "core/time.hpp"

namespace gameloop {

// The evenly spaced times of a monitor's blanks, fitted to reports that may be late, missing or
// false.
class BlankGrid {
public:
    // `follows_on` is false for the first report after a time when nobody was listening.
    void add(Nanos report, bool follows_on);

    // Whether the grid fits the reports, and they are still coming.
    bool is_live(Nanos now) const;
    // Whether the latest reports hint at another grid.
    bool is_in_doubt() const { return ((misfits_ | skips_) & 3U) != 0; }
    // Zero before the first fit. It outlasts the reports.
    double period() const { return line_.period; }
    // The number of reports behind the fit, which says how far the period can be trusted.
    std::size_t support() const { return fitted_.size(); }
    // Changes when the grid is replaced, as after a change of display mode.
    std::uint32_t generation() const { return generation_; }
    Nanos latest_report() const { return latest_fitted_; }

    Nanos nearest(Nanos time) const { return line_.nearest(time); }
    Nanos at_or_after(Nanos time) const;

private:
    static constexpr std::size_t kRecent = 16;
    static constexpr std::size_t kRemembered = 256;

    struct Line {
        Nanos origin = 0;
        double period = 0;

        Nanos nearest(Nanos time) const;
        bool fits(Nanos report) const;
        // Moves the line towards the reports, which all fit it.
        void refine(const Ring<Nanos, kRemembered>& reports);
    };

    std::optional<Line> guess_from_recent() const;
    void replace_if_better();

    Line line_;
    Ring<Nanos, kRecent> recent_;
    Ring<Nanos, kRemembered> fitted_;
    Nanos latest_fitted_ = 0;
    // One bit for each recent report.
    std::uint16_t misfits_ = 0;
    std::uint16_t skips_ = 0;
    std::uint32_t generation_ = 0;
    std::uint32_t reports_ = 0;
};

}  // namespace gameloop
