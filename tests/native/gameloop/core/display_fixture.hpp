#pragma once

#include "core/fixture.hpp"
#include "simulation/screen.hpp"

namespace gameloop::simulation {

// A loop with 1 ms frames, whose owner is on a monitor.
class OnDisplay : public LoopTest {
protected:
    OnDisplay() {
        thread.machine.model = kHalfMillisecond;
        plug_in(60);
        game.on_render = [this] {
            const Nanos began = thread.now();
            work(cost + thread.machine.up_to(uneven_cost));
            frames.push_back({began, thread.now(), game.renders.back().frame.total_ns});
        };
    }

    void plug_in(double rate_hz) {
        thread.monitor = std::make_shared<Monitor>(thread.machine, rate_hz);
    }
    // Forgets the frames so far, and runs.
    Seen watch_for(Nanos duration, std::int64_t stride = 1) {
        frames.clear();
        game.renders.clear();
        run_for(duration);
        return watch(*thread.monitor, frames, stride);
    }
    gl_loop_display display() const { return game.loop->display(); }
    bool is_locked() const { return game.loop->state().synced != 0; }

    Nanos cost = kMillisecond;
    Nanos uneven_cost = 0;
    std::vector<DrawnFrame> frames;
};

}  // namespace gameloop::simulation
