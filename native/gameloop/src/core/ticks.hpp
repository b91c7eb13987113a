#pragma once

#include <atomic>

#include "core/platform.hpp"

namespace gameloop {

// A tick is a message that asks the UI thread to see whether a frame is due. The alarm, requests
// for a frame, pacing handles and blanks all send theirs through here, from any thread.
class Ticks {
public:
    explicit Ticks(TickChannel& channel) : channel_(channel) {}

    // False asks for another try soon.
    bool send(Nanos now) {
        unanswered_ = true;
        // Ticks that piled up in the queue would starve input, so only one is posted at a time.
        if (!posted_.exchange(true)) {
            posted_at_ = now;
            if (!channel_.post_tick()) {
                posted_ = false;
                return false;
            }
        }
        if (also_sent_) {
            channel_.send_tick();
        }
        return true;
    }

    // The rest is for the UI thread.

    // For a modal loop that takes no posted messages.
    void send_as_well(bool on) { also_sent_ = on; }
    // The posted tick has left the queue.
    void note_arrival() { posted_ = false; }
    Nanos posted_at() const { return posted_at_; }
    bool is_unanswered() const { return unanswered_; }
    void answer() { unanswered_ = false; }

private:
    TickChannel& channel_;
    std::atomic<bool> unanswered_ = false;
    std::atomic<bool> posted_ = false;
    std::atomic<bool> also_sent_ = false;
    std::atomic<Nanos> posted_at_ = 0;
};

}  // namespace gameloop
