#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/frame_log.hpp"
#include "core/pacer.hpp"
#include "core/platform.hpp"
#include "core/stepper.hpp"
#include "gameloop.h"

namespace gameloop {

// One game loop: what happens in a frame. A callback may call anything here but run_frame.
class Loop {
public:
    explicit Loop(const gl_loop_settings& settings) { configure(settings); }

    void configure(const gl_loop_settings& settings);
    void set_signals(std::unique_ptr<Signals> signals) { pacer_.set_signals(std::move(signals)); }
    void start() { running_ = true; }
    void stop();
    void step();
    // Runs the frames that `duration` holds, now. Throws unless the loop is stopped.
    void advance(Clock& clock, Nanos duration);

    // These two are for any thread. The first is true if no request was pending.
    bool request_frame() { return !requested_.exchange(true); }
    void abandon() { abandoned_ = true; }

    // Brings the deadline up to date with the calls above and with the desktop.
    void plan(Desktop& desktop);
    void run_frame(Desktop& desktop, Nanos slack);

    // kNever while the loop is stopped, resting, or inside a frame.
    Nanos deadline() const { return in_frame_ ? kNever : pacer_.deadline(); }
    Pace pace() const { return pacer_.pace(); }
    bool is_in_frame() const { return in_frame_; }
    bool is_abandoned() const { return abandoned_; }
    // Whether a change in its surroundings could bring the next frame closer.
    bool is_held_back() const { return running_ && (hidden_ || pacer_.is_in_background()); }
    // Whether it would notice too late, unless it is told, that its window has appeared.
    bool waits_for_its_window(Nanos now) const;

    const gl_loop_settings& settings() const { return settings_; }
    gl_loop_state state() const;
    gl_loop_display display() const;
    gl_loop_statistics statistics(Nanos now) const;
    const FrameLog& log() const { return log_; }

private:
    struct Frame {
        Clock& clock;
        Desktop* desktop = nullptr;  // null for a frame of advance(), which nothing holds back
        Elapsed elapsed;
        double period = 0;
    };

    bool wants_frame() const;
    bool frame_goes_on() const { return !frame_cancelled_ && !abandoned_; }
    void look_at_owner(Desktop& desktop);
    std::optional<Nanos> play(const Frame& frame);
    double time_to_simulate(const Elapsed& elapsed);
    Nanos update(const Frame& frame, double real_time);
    void render(Nanos delta);
    void call(gl_frame_callback callback, const gl_frame& frame);

    gl_loop_settings settings_{};
    Pacer pacer_;
    Stepper stepper_;
    FrameLog log_;
    std::atomic<bool> requested_ = false;
    std::atomic<bool> abandoned_ = false;
    std::int64_t single_steps_ = 0;
    std::int64_t renders_ = 0;
    double last_scale_ = 1;       // of the latest updates
    double simulated_ahead_ = 0;  // real time covered by the updates after the last render
    double not_advanced_ = 0;     // what advance() was given beyond its last whole frame
    bool updated_ahead_ = false;
    bool running_ = false;
    bool in_frame_ = false;
    bool frame_cancelled_ = false;
    bool hidden_ = false;
    bool render_owed_ = false;
};

}  // namespace gameloop
