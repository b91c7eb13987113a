#pragma once

#include "core/platform.hpp"
#include "win32/timer.hpp"

namespace gameloop::win32 {

// Waits that no message interrupts.
class DeafWaits : public Waits {
public:
    Nanos now() override;
    bool sleep_until(Nanos time) override;
    void spin_until(Nanos time) override;

    bool is_precise() const { return timer_.is_precise(); }

protected:
    Timer& timer() { return timer_; }

private:
    Timer timer_;
};

// Waits whose sleep ends when this thread gets a message.
class ListeningWaits final : public DeafWaits {
public:
    bool sleep_until(Nanos time) override;

    // With attached input queues, another thread's input can end every sleep and yield no message.
    // So after a look that found nothing, one sleep listens for new messages only.
    void note_empty_queue() { only_new_messages_ = interrupted_; }

private:
    bool interrupted_ = false;
    bool only_new_messages_ = false;
};

}  // namespace gameloop::win32
