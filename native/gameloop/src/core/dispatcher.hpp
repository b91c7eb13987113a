#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/loop.hpp"
#include "core/platform.hpp"
#include "core/ticks.hpp"
#include "core/waiter.hpp"
#include "core/wake_machine.hpp"

namespace gameloop {

// Holds the loops of one thread, tells the wake machine what happens, and does what it answers. A
// callback or a sent message may re-enter any call.
class Dispatcher {
public:
    Dispatcher(Waits& waits, Desktop& desktop, Pump& pump, Ticks& ticks)
        : waits_(waits), desktop_(desktop), pump_(pump), ticks_(ticks), waiter_(waits) {}

    void add(std::shared_ptr<Loop> loop);
    void remove(Loop& loop);
    void remove_abandoned();
    bool is_empty() const { return members_.empty(); }
    // Follows a start, a stop, a request or new settings.
    void on_changed(Loop& loop);
    // A window may have appeared, or the program may have become the active one.
    void on_surroundings_changed();
    bool waits_for_a_window() const;

    void on_idle();
    void on_posted_tick();
    void on_sent_tick(bool press_has_mouse);
    void on_press();
    void on_release() { visit(Event::release); }
    // Whether the queue is empty, not counting the dispatcher's own wake-up.
    bool is_app_idle();

    // Asked before a message is handled: is a tick queued behind it? If so, overtake() may follow.
    bool is_tick_held_up() const { return ticks_.is_unanswered(); }
    void overtake();
    // The same in one call, for a pump that calls it after every message.
    void after_message();

private:
    struct Member {
        std::shared_ptr<Loop> loop;
        std::uint64_t last_round = 0;
    };

    void visit(Event event);
    Event look();
    Event wait(const Outlook& outlook, const Visit& visit);
    void run_due_frames(const Lateness& woken_by);
    void plan_all();
    Outlook outlook();
    Pace pace_of(const Loop& loop) const;

    Waits& waits_;
    Desktop& desktop_;
    Pump& pump_;
    Ticks& ticks_;
    Waiter waiter_;
    WakeMachine machine_;
    std::vector<Member> members_;
    std::uint64_t round_ = 0;
    bool tick_was_passed_over_ = false;
};

}  // namespace gameloop
