#pragma once

#include <cstdint>
#include <memory>

#include "core/display.hpp"
#include "core/frame_lead.hpp"
#include "core/platform.hpp"
#include "core/schedule.hpp"
#include "gameloop.h"

namespace gameloop {

// Puts a loop's frames on the refreshes of its owner's monitor, whenever the settings ask for that
// and the blanks allow it.
class DisplayLock {
public:
    // What one frame on the grid brings.
    struct Frame {
        Nanos shown_at = 0;
        Nanos elapsed = 0;  // a whole number of refreshes
        std::int64_t dropped_frames = 0;
    };

    // Locks or lets go. `previous` is the time that the previous frame stood for.
    void plan(const gl_loop_settings& settings, Desktop& desktop, Nanos previous);
    // For a loop that is stopped, resting, hidden or paced by something else.
    void let_go() { stride_ = 0; }
    // Also lets the monitor's thread end.
    void forget_display();
    void note_rate_changed(Nanos now);

    Frame begin_frame(Nanos now, Nanos previous);
    void end_frame(Nanos rendered, Nanos now);

    bool is_locked() const { return stride_ > 0; }
    Nanos deadline() const { return deadline_; }
    // From frame to frame, while locked.
    double period() const { return static_cast<double>(stride_) * refresh_period(); }
    // Zero while unknown.
    double refresh_period() const { return display_ ? display_->grid().period() : 0; }
    std::int64_t stride() const { return stride_; }
    std::int64_t missed_refreshes() const { return missed_; }

private:
    void find_display(std::uint64_t window, Desktop& desktop, Nanos now);
    std::int64_t stride_for_rate(double frame_rate_hz);
    void listen(const gl_loop_settings& settings, bool could_lock, Nanos now);
    void aim(std::int64_t least_stride, Nanos now, Nanos previous);
    std::int64_t refreshes_between(Nanos from, Nanos to) const;

    std::shared_ptr<Display> display_;
    std::uint64_t window_ = 0;
    Nanos next_display_search_ = 0;
    Nanos next_sample_ = 0;
    Nanos rate_changed_at_ = 0;
    Nanos steered_until_ = 0;
    bool rate_matches_ = false;
    bool woken_by_blanks_ = false;

    FrameLead lead_;
    std::int64_t least_stride_ = 0;
    std::int64_t stride_ = 0;
    std::uint32_t generation_ = 0;
    bool follows_on_ = false;  // the previous frame was on this grid too
    Nanos aimed_at_ = 0;       // when the run of frames on this grid began
    Nanos earliest_blank_ = 0;
    Nanos blank_ = 0;
    Nanos deadline_ = kNever;
    Nanos rounded_off_ = 0;  // real time that whole refreshes could not express

    bool in_frame_ = false;
    Nanos frame_began_ = 0;
    Nanos free_since_ = 0;
    Nanos last_shown_ = 0;
    Nanos due_blank_ = 0;
    std::int64_t missed_ = 0;
};

}  // namespace gameloop
