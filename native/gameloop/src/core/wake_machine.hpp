#pragma once

#include <optional>

#include "core/lateness.hpp"
#include "core/time.hpp"

namespace gameloop {

// What has happened on the UI thread.
enum class Event {
    // These begin a visit.
    idle,           // the pump found its queue empty
    posted_tick,    // the pump took a tick from its queue
    held_up_tick,   // the pump is between two messages, and a tick is queued behind them
    sent_tick,      // a tick arrived while a pressed part of a title bar has the mouse
    stray_tick,     // a sent tick arrived anywhere else, perhaps inside a blocking wait
    request,        // a loop's next frame has moved closer
    idle_question,  // the program asked whether the queue is empty
    press,          // a part of a title bar that Windows follows in a loop of its own
    release,

    // These report on the action that the machine asked for.
    queue_empty,
    queue_busy,
    interrupted,  // a message ended the wait
    slept,        // the deadline came, and no message did
    spun,         // the deadline was too near to listen for messages
    frames_ended,
};

enum class Action {
    look,     // see whether the queue holds anybody else's message
    wait,     // for the next frame's deadline
    run,      // the frames that are due
    leave,    // give the thread back to the pump
    go_round  // the same, with a wake-up in the queue so that the pump goes idle again
};

struct Answer {
    Action action = Action::leave;
    std::optional<Nanos> alarm;  // replaces the alarm before the action is taken
};

// The present, and the earliest frame of the thread's loops.
struct Outlook {
    Nanos now = 0;
    Nanos deadline = kNever;
    Pace pace;
    Nanos tick_posted_at = 0;
};

// One call from the pump into the machine. Visits nest, since a frame may open a dialog.
struct Visit {
    enum class Kind { idle, tick };

    Kind kind = Kind::tick;
    Nanos began = 0;
    Nanos frames_began = 0;
    bool queue_was_watched = false;
};

// Decides when a thread's frames run and when its pump gets a turn. It calls nothing: the
// dispatcher reports events and carries out the answers. docs/architecture.md has the diagram.
class WakeMachine {
public:
    Answer on(Event event, const Outlook& outlook, Visit& visit);

    bool is_pressed() const { return pressed_at_depth_.has_value(); }
    bool awaits_wake_up() const { return awaits_wake_up_; }
    const Lateness& tick_lateness() const { return tick_lateness_; }

private:
    Answer begin_idle(const Outlook& outlook, Visit& visit);
    Answer stay_idle(const Outlook& outlook, const Visit& visit);
    Answer begin_tick(Action if_due, const Outlook& outlook);
    Answer weigh_tick(bool queue_is_empty, const Outlook& outlook, const Visit& visit);
    Answer weigh_held_up_tick(const Outlook& outlook);
    Answer on_sent_tick(bool has_mouse, const Outlook& outlook);
    Answer accept_tick(const Outlook& outlook);
    Answer after_frames(const Outlook& outlook, const Visit& visit);

    bool pump_has_had(double share, Nanos now) const;
    bool owes_pump_a_turn(Nanos now);
    void note_pump_ran_dry(Nanos now);
    Answer leave(const Outlook& outlook, Nanos pause);
    Answer give_way(const Outlook& outlook);
    Answer with_alarm(Action action, Nanos alarm);

    Lateness tick_lateness_;
    Nanos alarm_ = kNever;
    bool awaits_wake_up_ = false;

    int frames_open_ = 0;
    std::optional<int> pressed_at_depth_;

    Nanos last_frames_end_ = 0;
    Nanos last_frames_duration_ = 0;
    Nanos next_turn_ = 0;
    int ticks_given_way_ = 0;
    bool left_queue_empty_ = false;
};

}  // namespace gameloop
