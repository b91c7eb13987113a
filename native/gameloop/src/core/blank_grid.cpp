#include "core/blank_grid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>

namespace gameloop {
namespace {

constexpr double kShortestPeriod = period_of(1000);
constexpr double kLongestPeriod = period_of(20);

// Reports are late far more often than the grid is.
constexpr double kMostEarly = 750 * kMicrosecond;
constexpr double kMostLate = 1500 * kMicrosecond;

// With no fitting report for this long, the blanks have stopped.
constexpr Nanos kSilence = 75 * kMillisecond;
// After this long the phase is a guess, and fitting starts afresh.
constexpr Nanos kForgotten = 2 * kSecond;

// Out of the 16 recent reports.
constexpr int kSuspicious = 6;
constexpr int kMost = 9;
constexpr int kConvincing = 12;

void shift_in(std::uint16_t& bits, bool bit) {
    bits = static_cast<std::uint16_t>((static_cast<unsigned>(bits) << 1U) | (bit ? 1U : 0U));
}

Nanos quantile(std::span<Nanos> values, std::size_t rank) {
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

}  // namespace

void BlankGrid::add(Nanos report, bool follows_on) {
    const Nanos gap = recent_.size() > 0 ? report - recent_.by_age(0) : kNever;
    if (gap > kForgotten) {
        recent_.clear();
        fitted_.clear();
    }
    recent_.push(report);
    if (fitted_.size() == 0) {
        replace_if_better();
        return;
    }

    const bool fits = line_.fits(report);
    shift_in(misfits_, !fits);
    // Halving the rate leaves every report on the grid.
    shift_in(skips_, follows_on && static_cast<double>(gap) > 1.5 * line_.period);
    if (fits) {
        fitted_.push(report);
        latest_fitted_ = report;
        if (fitted_.size() < 64 || ++reports_ % 8 == 0) {
            line_.refine(fitted_);
        }
    }
    if (std::popcount(static_cast<unsigned>(misfits_ | skips_)) >= kSuspicious) {
        replace_if_better();
    }
}

bool BlankGrid::is_live(Nanos now) const {
    return fitted_.size() > 0 && now - latest_fitted_ < kSilence && std::popcount(misfits_) < kMost;
}

Nanos BlankGrid::at_or_after(Nanos time) const {
    return line_.nearest(time + std::llround(line_.period / 2) - 1);
}

// Tries the typical gap as the period, and each report as the phase.
std::optional<BlankGrid::Line> BlankGrid::guess_from_recent() const {
    std::array<Nanos, kRecent - 1> gaps{};
    for (std::size_t age = 0; age < gaps.size(); ++age) {
        gaps[age] = recent_.by_age(age) - recent_.by_age(age + 1);
    }
    const auto rough = static_cast<double>(quantile(gaps, gaps.size() / 2));
    const auto typical = std::ranges::count_if(
        gaps, [&](Nanos gap) { return std::abs(static_cast<double>(gap) - rough) < rough / 5; });
    if (typical < kMost || rough < kShortestPeriod * 0.9 || rough > kLongestPeriod * 1.1) {
        return std::nullopt;
    }
    // Lateness spoils a span of several refreshes far less than a single gap.
    constexpr std::size_t kSpan = 4;
    std::array<Nanos, kRecent - kSpan> periods{};
    for (std::size_t age = 0; age < periods.size(); ++age) {
        const auto span = static_cast<double>(recent_.by_age(age) - recent_.by_age(age + kSpan));
        periods[age] = std::llround(span / std::max(std::round(span / rough), 1.0));
    }
    const auto period = static_cast<double>(quantile(periods, periods.size() / 2));

    std::optional<Line> best;
    int most = kConvincing - 1;
    for (std::size_t origin = 0; origin < kRecent && period > 0; ++origin) {
        const Line line{recent_.by_age(origin), period};
        int fitting = 0;
        for (std::size_t age = 0; age < kRecent; ++age) {
            fitting += line.fits(recent_.by_age(age)) ? 1 : 0;
        }
        if (fitting > most) {
            most = fitting;
            best = line;
        }
    }
    return best;
}

void BlankGrid::replace_if_better() {
    const std::optional<Line> guess =
        recent_.size() == kRecent ? guess_from_recent() : std::nullopt;
    if (!guess) {
        return;
    }
    // A busy machine reports late and skips blanks, and the grid that it had is still right.
    const bool same_period = std::abs(guess->period / line_.period - 1) < 0.02;
    if (fitted_.size() > 0 && same_period && std::popcount(misfits_) < kMost) {
        return;
    }
    line_ = *guess;
    fitted_.clear();
    for (std::size_t age = kRecent; age-- > 0;) {
        if (line_.fits(recent_.by_age(age))) {
            latest_fitted_ = recent_.by_age(age);
            fitted_.push(latest_fitted_);
        }
    }
    for (int pass = 0; pass < 3; ++pass) {
        line_.refine(fitted_);
    }
    misfits_ = skips_ = 0;
    ++generation_;
}

Nanos BlankGrid::Line::nearest(Nanos time) const {
    return origin + std::llround(std::round(static_cast<double>(time - origin) / period) * period);
}

bool BlankGrid::Line::fits(Nanos report) const {
    const auto late = static_cast<double>(report - nearest(report));
    return late >= -std::min(kMostEarly, period / 8) && late <= std::min(kMostLate, period / 4);
}

// Draws the line through the lower quartile of each half of the reports. The promptest reports are
// the truest, but the very earliest may be false.
void BlankGrid::Line::refine(const Ring<Nanos, kRemembered>& reports) {
    struct Point {
        double time = 0;  // since the origin
        double error = 0;
    };
    const std::size_t half = reports.size() / 2;
    const auto summarise = [&](std::size_t first_age) {
        std::array<Nanos, kRemembered / 2> errors{};
        Point point;
        for (std::size_t i = 0; i < half; ++i) {
            const Nanos report = reports.by_age(first_age + i);
            errors[i] = report - nearest(report);
            point.time += static_cast<double>(report - origin) / static_cast<double>(half);
        }
        point.error = static_cast<double>(quantile(std::span(errors).first(half), half / 4));
        return point;
    };
    const Point newer = summarise(0);
    const Point older = summarise(half);
    const double slope = (newer.error - older.error) / std::max(newer.time - older.time, period);
    const Nanos latest = nearest(reports.by_age(0));
    origin = latest + std::llround(newer.error +
                                   slope * (static_cast<double>(latest - origin) - newer.time));
    period = std::clamp(period * (1 + slope), kShortestPeriod * 0.9, kLongestPeriod * 1.1);
}

}  // namespace gameloop
