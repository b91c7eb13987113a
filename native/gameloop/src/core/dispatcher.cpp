#include "core/dispatcher.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gameloop {

constexpr int kMostLoopsWithASpin = 4;

void Dispatcher::add(std::shared_ptr<Loop> loop) {
    members_.push_back({std::move(loop)});
}

void Dispatcher::remove(Loop& loop) {
    loop.stop();
    std::erase_if(members_, [&](const Member& member) { return member.loop.get() == &loop; });
}

void Dispatcher::remove_abandoned() {
    for (const Member& member : members_) {
        // The thread that abandoned it may be its last holder, and must find nothing left to free.
        if (member.loop->is_abandoned()) {
            member.loop->stop();
        }
    }
    std::erase_if(members_, [](const Member& member) { return member.loop->is_abandoned(); });
}

void Dispatcher::on_changed(Loop& loop) {
    // A loop that is inside a frame is planned when the frame ends.
    if (loop.is_in_frame()) {
        return;
    }
    const Nanos before = loop.deadline();
    loop.plan(desktop_);
    if (loop.deadline() < before) {
        visit(Event::request);
    }
}

void Dispatcher::on_surroundings_changed() {
    // The change may not be complete yet, so the loops look when the tick arrives.
    if (std::ranges::any_of(members_,
                            [](const Member& each) { return each.loop->is_held_back(); })) {
        ticks_.send(desktop_.now());
    }
}

bool Dispatcher::waits_for_a_window() const {
    return std::ranges::any_of(members_, [now = desktop_.now()](const Member& each) {
        return each.loop->waits_for_its_window(now);
    });
}

void Dispatcher::on_idle() {
    // The queue is empty, so a tick that has not arrived was thrown away by somebody's pump.
    ticks_.note_arrival();
    tick_was_passed_over_ = false;
    plan_all();
    visit(Event::idle);
}

void Dispatcher::on_posted_tick() {
    ticks_.note_arrival();
    tick_was_passed_over_ = false;
    plan_all();
    visit(Event::posted_tick);
}

void Dispatcher::on_sent_tick(bool press_has_mouse) {
    if (machine_.is_pressed()) {
        plan_all();
    }
    visit(press_has_mouse ? Event::sent_tick : Event::stray_tick);
}

void Dispatcher::on_press() {
    // A tick that is in the queue cannot arrive now, so what it stands for is looked at here.
    plan_all();
    visit(Event::press);
}

bool Dispatcher::is_app_idle() {
    Queued first = pump_.peek();
    // The caller may work for as long as the answer is yes, so a tick must come in time to end
    // that.
    if (first == Queued::wake_up || machine_.awaits_wake_up()) {
        visit(Event::idle_question);
    }
    for (; first == Queued::wake_up; first = pump_.peek()) {
        pump_.remove(first);
    }
    return first == Queued::nothing;
}

void Dispatcher::overtake() {
    if (is_tick_held_up()) {
        plan_all();
        visit(Event::held_up_tick);
    }
}

void Dispatcher::after_message() {
    // A tick that was posted during the last message may well be next in line.
    if (is_tick_held_up() && std::exchange(tick_was_passed_over_, true)) {
        overtake();
    }
}

void Dispatcher::visit(Event event) {
    Visit visit;
    while (true) {
        const Outlook now = outlook();
        const Answer answer = machine_.on(event, now, visit);
        ticks_.send_as_well(machine_.is_pressed());
        if (answer.alarm) {
            pump_.set_alarm(*answer.alarm);
        }
        switch (answer.action) {
            case Action::look:
                event = look();
                break;
            case Action::wait:
                event = wait(now, visit);
                break;
            case Action::run:
                run_due_frames(visit.kind == Visit::Kind::idle ? waiter_.lateness()
                                                               : machine_.tick_lateness());
                event = Event::frames_ended;
                break;
            case Action::go_round:
                pump_.post_wake_up();
                return;
            case Action::leave:
                return;
        }
    }
}

// Our own messages need no trip through the pump: the planning that follows answers them.
Event Dispatcher::look() {
    Queued first = pump_.peek();
    for (; first == Queued::tick || first == Queued::wake_up; first = pump_.peek()) {
        pump_.remove(first);
        if (first == Queued::tick) {
            ticks_.note_arrival();
        }
    }
    plan_all();
    return first == Queued::nothing ? Event::queue_empty : Event::queue_busy;
}

Event Dispatcher::wait(const Outlook& outlook, const Visit& visit) {
    if (visit.kind == Visit::Kind::tick) {
        waits_.spin_until(outlook.deadline);
        return Event::spun;
    }
    const WaitResult result = waiter_.wait_until(outlook.deadline, outlook.pace);
    if (result == WaitResult::interrupted) {
        return Event::interrupted;
    }
    return result == WaitResult::slept ? Event::slept : Event::spun;
}

// The one place where frames run. Each loop gets at most one, so an overrun cannot hog the thread.
void Dispatcher::run_due_frames(const Lateness& woken_by) {
    const std::uint64_t round = ++round_;
    const auto deadline = [round](const Member& member) {
        return member.last_round < round ? member.loop->deadline() : kNever;
    };
    // Callbacks may add and remove members, so the search starts afresh after each frame.
    while (true) {
        const auto earliest = std::ranges::min_element(members_, {}, deadline);
        if (earliest == members_.end() || deadline(*earliest) > desktop_.now()) {
            break;
        }
        earliest->last_round = round;
        const std::shared_ptr<Loop> loop = earliest->loop;
        loop->run_frame(desktop_, woken_by.slack(pace_of(*loop)));
        loop->plan(desktop_);
    }
}

void Dispatcher::plan_all() {
    ticks_.answer();
    for (const Member& member : members_) {
        member.loop->plan(desktop_);
    }
}

Outlook Dispatcher::outlook() {
    Outlook result{.now = desktop_.now(), .pace = {}, .tick_posted_at = ticks_.posted_at()};
    const auto earliest = std::ranges::min_element(
        members_, {}, [](const Member& member) { return member.loop->deadline(); });
    if (earliest != members_.end()) {
        result.deadline = earliest->loop->deadline();
        result.pace = waiter_.affordable(pace_of(*earliest->loop), result.now);
    }
    return result;
}

// The thread spins for one loop only: the one that may spin longest, and of those the fastest.
Pace Dispatcher::pace_of(const Loop& loop) const {
    const auto claim = [](const Member& member) {
        const Pace pace = member.loop->pace();
        const bool spins = member.loop->deadline() != kNever && pace.spin_cap() > 0;
        return std::tuple(spins, pace.precision == GAMELOOP_PRECISION_EXACT, -pace.period);
    };
    const bool chosen = std::ranges::max_element(members_, {}, claim)->loop.get() == &loop;
    // Each wake-up costs CPU as well, and those of many loops use up what the spin was allowed.
    const auto spinning = std::ranges::count_if(
        members_, [&](const Member& member) { return std::get<0>(claim(member)); });
    const bool affordable =
        spinning <= kMostLoopsWithASpin || loop.pace().precision == GAMELOOP_PRECISION_EXACT;
    return chosen && affordable ? loop.pace() : loop.pace().without_spin();
}

}  // namespace gameloop
