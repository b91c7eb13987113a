#pragma once

#include <cstdint>

#include "core/time.hpp"
#include "gameloop.h"

namespace gameloop {

// Turns game time into updates. Fixed steps run until they cover the present, so the moment to show
// lies between the last two states and interpolating adds no lag.
class Stepper {
public:
    // Zero gives one update a frame, for all the time owed.
    void set_rate(double rate_hz) { step_ = rate_hz > 0 ? period_of(rate_hz) : 0; }
    bool is_fixed() const { return step_ > 0; }

    // Opens a frame's updates. `game_period` is the game time that a punctual frame brings.
    void begin(double game_time, double game_period);
    bool is_due() const;
    gl_frame take();
    // Closes them, and gives up whatever is still owed beyond `most_owed`. Returns that amount.
    double end(double most_owed);
    // Gives up the steps that earlier frames had no time for, and returns their game time.
    double give_up_backlog();

    // One update that no time was owed for. `measured_delta` serves when steps are not fixed.
    gl_frame take_single(double measured_delta);

    double alpha() const { return alpha_; }
    Nanos shown_time() const { return shown_; }
    std::int64_t updates() const { return updates_; }

private:
    gl_frame advance(double delta);
    void show(double behind_latest);

    double step_ = 0;
    double last_step_ = 0;
    double owed_ = 0;  // negative while the updates are ahead of the present
    bool behind_ = false;
    double alpha_ = 1;
    Nanos shown_ = 0;
    // The whole number of steps that a frame holds, exactly or very nearly; else zero.
    std::int64_t steps_a_frame_ = 0;
    bool exactly_ = false;
    std::int64_t taken_ = 0;
    std::int64_t updates_ = 0;
    Nanos total_ = 0;
    double total_fraction_ = 0;
};

}  // namespace gameloop
