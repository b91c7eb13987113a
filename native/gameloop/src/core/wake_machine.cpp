#include "core/wake_machine.hpp"

#include <algorithm>

namespace gameloop {
namespace {

// A dialog closes, and later Idle handlers run, only once an idle visit has ended.
constexpr Nanos kLongestIdleVisit = 40 * kMillisecond;
// A distant frame's alarm is set this early, which leaves the precise wait to an idle visit.
constexpr Nanos kEarlyCall = 20 * kMillisecond;
// During a visit the alarm only guards against a callback that opens a dialog. Keeping it this far
// off spares the alarm's thread a wake-up in every frame.
constexpr Nanos kGuard = 35 * kMillisecond;
// Lets the pump find its queue empty between frames that leave it no time.
constexpr Nanos kPause = 500 * kMicrosecond;
// A tick that is taken this soon after it was posted found the pump asleep.
constexpr Nanos kPrompt = 400 * kMicrosecond;

// A posted tick overtakes WM_QUIT, input, paint, timers and Idle. So a pump that has not run dry
// for this long gets a turn, in which several ticks give way.
constexpr Nanos kBetweenTurns = 45 * kMillisecond;
constexpr int kTicksInATurn = 4;
// A queue that did not empty even then probably never does, and turns only delay the frames.
constexpr Nanos kBetweenFruitlessTurns = 100 * kMillisecond;

// However long the frames take, waiting messages get this much time for each unit of theirs.
constexpr double kQueuesShare = 0.25;
constexpr double kBacklogsShare = 1;

constexpr Nanos kStrayTickRetry = 5 * kMillisecond;

bool is_due(const Outlook& outlook) {
    return outlook.deadline <= outlook.now + outlook.pace.spin_cap();
}

}  // namespace

Answer WakeMachine::on(Event event, const Outlook& outlook, Visit& visit) {
    const bool idle = visit.kind == Visit::Kind::idle;
    switch (event) {
        case Event::idle:
            return begin_idle(outlook, visit);
        case Event::posted_tick:
            // The pump is running, so Windows is not following a press.
            pressed_at_depth_.reset();
            visit.began = outlook.now;
            return begin_tick(Action::look, outlook);
        case Event::held_up_tick:
            return weigh_held_up_tick(outlook);
        case Event::sent_tick:
        case Event::stray_tick:
            return on_sent_tick(event == Event::sent_tick, outlook);
        case Event::request:
            return leave(outlook, 0);
        case Event::idle_question:
            return leave(outlook, kPause);
        case Event::press:
            // The last alarm may have been spent on a posted tick, which now cannot arrive.
            pressed_at_depth_ = frames_open_;
            return leave(outlook, 0);
        case Event::release:
            pressed_at_depth_.reset();
            return {};

        case Event::queue_empty:
            return idle ? stay_idle(outlook, visit) : weigh_tick(true, outlook, visit);
        case Event::queue_busy:
            return idle ? leave(outlook, kPause) : weigh_tick(false, outlook, visit);
        case Event::interrupted:
            return {Action::look, {}};
        case Event::slept:
        case Event::spun:
            visit.queue_was_watched = event == Event::slept;
            visit.frames_began = outlook.now;
            ++frames_open_;
            return {Action::run, {}};
        case Event::frames_ended:
            return after_frames(outlook, visit);
    }
    return {};
}

Answer WakeMachine::begin_idle(const Outlook& outlook, Visit& visit) {
    visit.kind = Visit::Kind::idle;
    visit.began = outlook.now;
    pressed_at_depth_.reset();
    note_pump_ran_dry(outlook.now);
    return stay_idle(outlook, visit);
}

Answer WakeMachine::stay_idle(const Outlook& outlook, const Visit& visit) {
    if (outlook.deadline > outlook.now + kLongestIdleVisit) {
        return leave(outlook, kPause);
    }
    const Nanos start = std::max(outlook.deadline, outlook.now);
    const bool overstays = start > visit.began + kLongestIdleVisit;
    return with_alarm(overstays ? Action::go_round : Action::wait, start + kGuard);
}

Answer WakeMachine::begin_tick(Action if_due, const Outlook& outlook) {
    if (!is_due(outlook)) {
        return leave(outlook, 0);
    }
    return if_due == Action::look ? Answer{Action::look, {}} : accept_tick(outlook);
}

Answer WakeMachine::weigh_tick(bool queue_is_empty, const Outlook& outlook, const Visit& visit) {
    // In a short gap, a prompt tick may only have been lucky to meet the end of a handler. But a
    // pump that was left alone with an empty queue has certainly run dry.
    const bool had_room =
        outlook.deadline - last_frames_end_ >= std::max(kMaxSpin, last_frames_duration_ / 4);
    const bool prompt = visit.began - outlook.tick_posted_at < kPrompt;
    if (queue_is_empty && prompt && (had_room || left_queue_empty_)) {
        note_pump_ran_dry(outlook.now);
    }
    if ((!queue_is_empty && !pump_has_had(kQueuesShare, outlook.now)) ||
        owes_pump_a_turn(outlook.now)) {
        left_queue_empty_ = queue_is_empty;
        return give_way(outlook);
    }
    return begin_tick(Action::wait, outlook);
}

Answer WakeMachine::weigh_held_up_tick(const Outlook& outlook) {
    if (is_due(outlook) && !pump_has_had(kBacklogsShare, outlook.now)) {
        return give_way(outlook);
    }
    return begin_tick(Action::wait, outlook);
}

// Blocking waits run sent messages too. Such a wait may belong to a handler of the press, which
// then lacks the mouse, or to a frame that began during the press.
Answer WakeMachine::on_sent_tick(bool has_mouse, const Outlook& outlook) {
    if (!is_pressed()) {
        return {};
    }
    if (!has_mouse || pressed_at_depth_ != frames_open_) {
        return with_alarm(Action::leave, outlook.now + kStrayTickRetry);
    }
    // A tick that was sent during the last frame would keep out the button's release.
    if (is_due(outlook) && !pump_has_had(kQueuesShare, outlook.now)) {
        return give_way(outlook);
    }
    return begin_tick(Action::wait, outlook);
}

Answer WakeMachine::accept_tick(const Outlook& outlook) {
    if (outlook.now >= alarm_) {
        tick_lateness_.record(alarm_, outlook.now);
    }
    return with_alarm(Action::wait, outlook.now + kGuard);
}

Answer WakeMachine::after_frames(const Outlook& outlook, const Visit& visit) {
    --frames_open_;
    left_queue_empty_ = false;
    last_frames_end_ = outlook.now;
    // A frame that showed a dialog for a minute did not take that minute from the pump.
    last_frames_duration_ = std::min(outlook.now - visit.frames_began, kLongestIdleVisit);
    if (visit.kind == Visit::Kind::tick) {
        return leave(outlook, kPause);
    }
    // The next sleep will notice a message, unless the deadline leaves no time for one.
    return visit.queue_was_watched && !is_due(outlook) ? stay_idle(outlook, visit)
                                                       : Answer{Action::look, {}};
}

bool WakeMachine::pump_has_had(double share, Nanos now) const {
    return static_cast<double>(now - last_frames_end_) >=
           share * static_cast<double>(last_frames_duration_);
}

bool WakeMachine::owes_pump_a_turn(Nanos now) {
    if (now < next_turn_) {
        return false;
    }
    if (++ticks_given_way_ <= kTicksInATurn) {
        return true;
    }
    ticks_given_way_ = 0;
    next_turn_ = now + kBetweenFruitlessTurns;
    return false;
}

void WakeMachine::note_pump_ran_dry(Nanos now) {
    ticks_given_way_ = 0;
    next_turn_ = now + kBetweenTurns;
}

// Whatever the pump does next, a tick will come in time for the next frame.
Answer WakeMachine::leave(const Outlook& outlook, Nanos pause) {
    if (outlook.deadline == kNever) {
        return with_alarm(Action::leave, kNever);
    }
    const Nanos lead =
        outlook.deadline > outlook.now + kLongestIdleVisit
            ? kEarlyCall
            : std::min(tick_lateness_.margin(outlook.now, outlook.pace), outlook.pace.spin_cap());
    return with_alarm(Action::leave, std::max(outlook.deadline - lead, outlook.now + pause));
}

Answer WakeMachine::give_way(const Outlook& outlook) {
    return with_alarm(Action::leave, outlook.now + kPause);
}

Answer WakeMachine::with_alarm(Action action, Nanos alarm) {
    alarm_ = alarm;
    awaits_wake_up_ = action == Action::go_round;
    return {action, alarm};
}

}  // namespace gameloop
