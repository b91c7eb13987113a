#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "core/dispatcher.hpp"
#include "simulation/machine.hpp"
#include "simulation/message_queue.hpp"
#include "simulation/monitor.hpp"

namespace gameloop::simulation {

enum class PumpKind : std::uint8_t {
    idling,        // Application.Run or ShowDialog, with a message filter
    plain_c,       // gl_run_message_loop
    modal,         // a message box, a menu or a drag, which never goes idle
    held_button,   // takes sent messages and the mouse only
    blocking_wait  // lock, Wait or Join: takes sent messages and WM_PAINT only
};

// A UI thread and its helper threads, on a simulated machine.
class UiThread final : public Desktop, private Waits, private Pump, private TickChannel {
public:
    explicit UiThread(const TimerModel& model = kPerfect) : machine(model) {}

    void pump_for(Nanos duration, PumpKind kind = PumpKind::idling);
    // From now on, a message is posted at each interval and takes `cost` to handle.
    void post_every(Nanos interval, Nanos cost) {
        queue.add({Kind::posted, machine.time + interval, cost, interval});
    }
    // As another thread would, at `time`.
    void send_tick_at(Nanos time) { outside_tick_ = time; }

    Nanos now() override { return machine.time; }
    Visibility visibility(std::uint64_t /*window*/) override { return window; }
    bool another_program_is_active() override { return in_background; }
    std::shared_ptr<Display> display_of(std::uint64_t window) override;
    bool has_precise_timer() override { return machine.model.step <= kMillisecond; }

    Machine machine;
    MessageQueue queue;
    Ticks ticks{*this};
    Dispatcher dispatcher{*this, *this, *this, ticks};
    Visibility window = Visibility::shown;
    std::shared_ptr<Monitor> monitor;
    bool in_background = false;
    // The watchdog may lose its core for this long between seeing an alarm and posting the tick.
    Nanos watchdog_race = 0;
    // What each call of the pump or of PeekMessage takes.
    Nanos pump_cost = 0;
    // Called before each of the program's messages is handled, and after each Idle.
    std::function<void(const Message&)> on_message;
    std::function<void()> on_idle;

    std::int64_t idles = 0;
    std::int64_t ticks_taken = 0;
    Nanos longest_idle = 0;
    std::vector<Nanos> message_delays;

private:
    bool sleep_until(Nanos time) override;
    void spin_until(Nanos time) override { machine.spin_until(time); }
    Queued peek() override;
    void remove(Queued message) override;
    void post_wake_up() override { queue.add({Kind::wake_up, machine.time}); }
    void set_alarm(Nanos time) override;
    bool post_tick() override;
    void send_tick() override { queue.add({Kind::sent_tick, std::min(sending_at_, machine.time)}); }

    void let_helpers_run();
    Nanos next_event(MessageQueue::Filter filter) const;
    void dispatch(const Message* next, PumpKind pump);
    void go_idle();

    std::weak_ptr<Display> display_;
    const Monitor* displayed_ = nullptr;
    Nanos alarm_fires_ = kNever;
    Nanos racing_tick_ = kNever;
    Nanos outside_tick_ = kNever;
    Nanos sending_at_ = kNever;
    Nanos pump_ends_ = kNever;
    bool button_is_held_ = false;
};

}  // namespace gameloop::simulation
