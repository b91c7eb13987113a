#include "core/stepper.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gameloop {
namespace {

// Frame times are whole nanoseconds, and their rounding must not count as a step owed.
constexpr double kRounding = 4;
// On a monitor within this share of the update rate, the noise in its measured period could take
// and skip the extra step by turns. The extra step then waits until a little more is owed.
constexpr double kNearlyWhole = 2e-4;
constexpr double kExtraStepThreshold = 0.015;

}  // namespace

void Stepper::begin(double game_time, double game_period) {
    owed_ += game_time;
    taken_ = 0;
    const double steps = is_fixed() ? game_period / step_ : 0;
    const double error = std::abs(steps - std::round(steps));
    steps_a_frame_ = error < kNearlyWhole * steps ? std::llround(steps) : 0;
    exactly_ = steps_a_frame_ > 0 && error < 1e-9;
}

bool Stepper::is_due() const {
    if (!is_fixed()) {
        return taken_ == 0;
    }
    const bool extra = steps_a_frame_ > 0 && taken_ >= steps_a_frame_;
    if (exactly_) {
        // The gap between the two thresholds keeps a remainder from flipping between 0 and 2 steps.
        return owed_ > step_ * (extra ? 0.75 : 0.25);
    }
    return owed_ > (extra ? step_ * kExtraStepThreshold : kRounding);
}

gl_frame Stepper::take() {
    const double delta = is_fixed() ? step_ : std::max(owed_, 0.0);
    owed_ -= delta;
    ++taken_;
    return advance(delta);
}

double Stepper::end(double most_owed) {
    show(is_fixed() && !exactly_ && owed_ < -kRounding ? -owed_ : 0);
    behind_ = is_due();
    const double given_up = behind_ ? std::max(owed_ - most_owed, 0.0) : 0;
    owed_ -= given_up;
    return given_up;
}

double Stepper::give_up_backlog() {
    return std::exchange(behind_, false) && owed_ > 0 ? std::exchange(owed_, 0) : 0;
}

gl_frame Stepper::take_single(double measured_delta) {
    owed_ = 0;
    const gl_frame frame = advance(is_fixed() ? step_ : measured_delta);
    show(0);
    return frame;
}

gl_frame Stepper::advance(double delta) {
    last_step_ = delta;
    total_fraction_ += delta;
    const double whole = std::round(total_fraction_);
    total_ += static_cast<Nanos>(whole);
    total_fraction_ -= whole;
    return {.delta_ns = std::llround(delta),
            .total_ns = total_,
            .index = updates_++,
            .delta_seconds = delta / kSecond,
            .alpha = 1};
}

// A change of rate may ask for a moment before one that was shown already, and time never goes
// back.
void Stepper::show(double behind_latest) {
    const double behind =
        std::min({behind_latest, last_step_, static_cast<double>(total_ - shown_)});
    alpha_ = behind > 0 ? 1 - behind / last_step_ : 1;
    shown_ = total_ - std::llround(behind);
}

}  // namespace gameloop
