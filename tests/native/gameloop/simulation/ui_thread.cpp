#include "simulation/ui_thread.hpp"

#include <algorithm>
#include <utility>

namespace gameloop::simulation {
namespace {

bool everything(Kind /*kind*/) {
    return true;
}

MessageQueue::Filter filter_of(PumpKind pump) {
    switch (pump) {
        case PumpKind::held_button:
            return [](Kind kind) { return kind == Kind::sent_tick || kind == Kind::input; };
        case PumpKind::blocking_wait:
            return [](Kind kind) { return kind == Kind::sent_tick || kind == Kind::paint; };
        default:
            return everything;
    }
}

class MonitorBlanks final : public Blanks {
public:
    MonitorBlanks(std::shared_ptr<Monitor> monitor, std::function<void()> catch_up)
        : monitor_(std::move(monitor)), catch_up_(std::move(catch_up)) {}

    void listen_until(Nanos time, bool tick) override { monitor_->listen_until(time, tick); }
    std::optional<Nanos> take() override {
        catch_up_();
        return monitor_->take();
    }

private:
    std::shared_ptr<Monitor> monitor_;
    std::function<void()> catch_up_;
};

}  // namespace

void UiThread::pump_for(Nanos duration, PumpKind kind) {
    const Nanos end = machine.time + duration;
    const Nanos outer_end = std::exchange(pump_ends_, end);
    const MessageQueue::Filter filter = filter_of(kind);
    if (kind == PumpKind::held_button) {
        button_is_held_ = true;
        dispatcher.on_press();
    }
    bool may_go_idle = kind == PumpKind::idling || kind == PumpKind::plain_c;
    while (machine.time < end) {
        machine.time += pump_cost;
        let_helpers_run();
        if (const Message* next = queue.first(machine.time, filter)) {
            dispatch(next, kind);
            may_go_idle = kind == PumpKind::idling || kind == PumpKind::plain_c;
        } else if (std::exchange(may_go_idle, false)) {
            go_idle();
        } else {
            machine.time = std::max(machine.time, std::min(next_event(filter), end));
        }
    }
    if (kind == PumpKind::held_button) {
        button_is_held_ = false;
        dispatcher.on_release();
    }
    pump_ends_ = outer_end;
}

std::shared_ptr<Display> UiThread::display_of(std::uint64_t /*window*/) {
    std::shared_ptr<Display> display = displayed_ == monitor.get() ? display_.lock() : nullptr;
    if (monitor && !display) {
        display = std::make_shared<Display>(
            std::make_unique<MonitorBlanks>(monitor, [this] { let_helpers_run(); }));
        display_ = display;
        displayed_ = monitor.get();
    }
    return display;
}

// The end of pump_for stands for a message, since the test then acts as a handler would.
bool UiThread::sleep_until(Nanos time) {
    const Nanos wake = machine.timer_wake(time);
    ++machine.wake_ups;
    while (true) {
        let_helpers_run();
        if (machine.time >= wake) {
            return true;
        }
        if (queue.first(machine.time, everything) || machine.time >= pump_ends_) {
            return false;
        }
        machine.time = std::min({wake, next_event(everything), pump_ends_});
    }
}

Queued UiThread::peek() {
    machine.time += pump_cost;
    let_helpers_run();
    const Message* first = queue.first(machine.time, everything);
    for (; first && first->kind == Kind::sent_tick; first = queue.first(machine.time, everything)) {
        dispatch(first, PumpKind::blocking_wait);
    }
    if (!first) {
        return machine.time >= pump_ends_ ? Queued::other : Queued::nothing;
    }
    if (first->kind == Kind::tick) {
        return Queued::tick;
    }
    return first->kind == Kind::wake_up ? Queued::wake_up : Queued::other;
}

void UiThread::remove(Queued /*message*/) {
    queue.remove(queue.first(machine.time, everything));
}

void UiThread::set_alarm(Nanos time) {
    let_helpers_run();
    const bool needs_timer = time != kNever && time > machine.time;
    alarm_fires_ = needs_timer ? machine.timer_wake(time) : std::max(time, machine.time);
}

bool UiThread::post_tick() {
    queue.add({Kind::tick, std::min(sending_at_, machine.time)});
    return true;
}

void UiThread::let_helpers_run() {
    const auto send_if_due = [this](Nanos& time) {
        if (time <= machine.time) {
            sending_at_ = std::exchange(time, kNever);
            ticks.send(sending_at_);
            sending_at_ = kNever;
        }
    };
    send_if_due(racing_tick_);
    // From here on, a new alarm no longer stops the tick.
    if (alarm_fires_ <= machine.time && racing_tick_ == kNever) {
        racing_tick_ = std::exchange(alarm_fires_, kNever) + machine.up_to(watchdog_race);
        send_if_due(racing_tick_);
    }
    send_if_due(outside_tick_);
    Nanos blank = monitor ? monitor->catch_up().value_or(kNever) : kNever;
    send_if_due(blank);
}

Nanos UiThread::next_event(MessageQueue::Filter filter) const {
    return std::min({racing_tick_ == kNever ? alarm_fires_ : racing_tick_, outside_tick_,
                     monitor ? monitor->next_tick() : kNever, queue.next_arrival(filter)});
}

void UiThread::dispatch(const Message* next, PumpKind pump) {
    Message message = *next;
    queue.remove(next);
    if (message.kind == Kind::sent_tick) {
        dispatcher.on_sent_tick(button_is_held_);
    } else if (message.kind == Kind::tick) {
        ++ticks_taken;
        dispatcher.on_posted_tick();
    } else if (message.kind != Kind::wake_up) {
        const bool filtered = pump == PumpKind::idling || pump == PumpKind::modal;
        const bool overtakes = filtered && dispatcher.is_tick_held_up();
        message_delays.push_back(machine.time - message.arrives);
        if (on_message) {
            on_message(message);
        }
        machine.time += message.cost;
        if (message.again_after != kNever) {
            message.arrives = machine.time + message.again_after;
            queue.add(message);
        }
        let_helpers_run();
        if (overtakes) {
            dispatcher.overtake();
        }
    }
    if (pump == PumpKind::plain_c && message.kind != Kind::sent_tick) {
        dispatcher.after_message();
    }
}

void UiThread::go_idle() {
    const Nanos entered = machine.time;
    dispatcher.on_idle();
    ++idles;
    longest_idle = std::max(longest_idle, machine.time - entered);
    if (on_idle) {
        on_idle();
    }
}

}  // namespace gameloop::simulation
