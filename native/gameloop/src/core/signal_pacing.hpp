#pragma once

#include <memory>

#include "core/platform.hpp"

namespace gameloop {

// One frame for each signal of a wait handle.
//
// A swap chain signals only for frames that were presented, and a hidden loop presents none. So
// when a handle falls silent after signals that were spent while hidden, the timer keeps the
// updates going, and those frames are rendered once the window shows again.
class SignalPacing {
public:
    // Null ends the pacing.
    void set(std::unique_ptr<Signals> signals);
    void stop();
    void plan(Nanos now, bool hidden, bool wanted, double period);
    void begin_frame(Nanos now);
    void end_frame(bool rendered);

    bool is_active() const { return active_; }
    Nanos deadline() const { return deadline_; }

private:
    std::unique_ptr<Signals> signals_;
    bool active_ = false;
    Nanos deadline_ = kNever;
    Nanos last_frame_ = 0;
    int unrendered_ = 0;
    bool fell_silent_ = false;
    bool hidden_ = false;
    bool used_signal_ = false;
};

}  // namespace gameloop
