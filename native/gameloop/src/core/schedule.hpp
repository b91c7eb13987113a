#pragma once

#include <cstdint>

#include "core/time.hpp"

namespace gameloop {

// The moment that a frame stands for, free of wake-up jitter.
struct Slot {
    Nanos time = 0;
    std::int64_t dropped_frames = 0;
};

// Frame deadlines, one period apart, that do not drift.
class Schedule {
public:
    // Makes a frame due now; the later deadlines count from its start.
    void restart(Nanos now);
    // Measures the new period from the latest slot, which keeps the phase. Zero is uncapped.
    void set_period(double period, Nanos now);
    // Takes over from a frame that something else timed, and that stood for `time`.
    void continue_from(Nanos time);
    // Begins the frame that is due. Over a period plus `slack` late, it drops the debt.
    Slot take(Nanos now, Nanos slack);

    Nanos deadline() const;
    double period() const { return period_; }

private:
    void move_slot(double by);

    double period_ = 0;
    Nanos slot_ = 0;
    double slot_fraction_ = 0;
    bool restarted_ = true;
};

}  // namespace gameloop
