#pragma once

#include <cstdint>

#include "core/lateness.hpp"
#include "core/platform.hpp"

namespace gameloop {

enum class WaitResult {
    interrupted,  // by a message, before the deadline
    slept,        // and no message came meanwhile
    never_slept,  // the deadline was too near, so nobody looked at the queue
};

// Reaches a deadline: it sleeps on the timer, which it asks to fire as early as its measured
// lateness demands, and spins the last instant.
class Waiter {
public:
    explicit Waiter(Waits& waits) : waits_(waits) {}

    // The pace to wait at. On a crowded machine that is one without a spin, since the scheduler
    // favours threads that sleep, and a spinning one loses its core for a whole time slice.
    Pace affordable(Pace pace, Nanos now) const {
        return now < no_spin_until_ ? pace.without_spin() : pace;
    }
    WaitResult wait_until(Nanos deadline, Pace pace);

    const Lateness& lateness() const { return lateness_; }

private:
    void note_outcome(Nanos deadline, Pace pace);

    Waits& waits_;
    Lateness lateness_;
    std::uint64_t lost_core_ = 0;  // one bit for each recent wait
    Nanos no_spin_until_ = 0;
    Nanos abstinence_ = 0;
};

}  // namespace gameloop
