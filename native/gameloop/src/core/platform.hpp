#pragma once

// What the core asks of the operating system. Tests supply a simulated one.

#include <cstdint>
#include <memory>
#include <optional>

#include "core/time.hpp"

namespace gameloop {

class Display;

class Interface {
public:
    Interface() = default;
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    virtual ~Interface() = default;
};

class Clock : public Interface {
public:
    virtual Nanos now() = 0;
};

// The ways in which a thread that runs frames can let time pass.
class Waits : public Clock {
public:
    // Sleeps on the best timer there is. False if a message ended the sleep.
    virtual bool sleep_until(Nanos time) = 0;
    virtual void spin_until(Nanos time) = 0;
};

// What a helper thread sleeps on.
class Sleeper : public Clock {
public:
    // Ends early, at once if need be, after a call to interrupt() from any thread.
    virtual void sleep_until(Nanos time) = 0;
    virtual void interrupt() = 0;
};

enum class Visibility { shown, hidden, destroyed };

// What a loop needs to know about its surroundings.
class Desktop : public Clock {
public:
    virtual Visibility visibility(std::uint64_t window) = 0;
    virtual bool another_program_is_active() = 0;
    // The monitor that holds most of the window, shared by the thread's loops. May be null.
    virtual std::shared_ptr<Display> display_of(std::uint64_t window) = 0;
    // False where the timer fires only on the system's tick, about 64 times a second.
    virtual bool has_precise_timer() = 0;
};

// The times of one monitor's vertical blanks. A report may be late, missing or false.
class Blanks : public Interface {
public:
    // Keeps reports coming until then. With `tick`, each one also sends the UI thread a tick.
    virtual void listen_until(Nanos time, bool tick) = 0;
    // The oldest report that has not been taken.
    virtual std::optional<Nanos> take() = 0;
};

// A wait handle that the program has given a loop.
class Signals : public Interface {
public:
    // Waits, elsewhere, for one signal unless one is held already. A tick announces it.
    virtual void listen() = 0;
    // Stops waiting, and gives a held signal back if the handle allows that.
    virtual void stop_listening() = 0;
    virtual bool holds_signal() = 0;
    virtual void use_signal() = 0;
    virtual bool has_failed() = 0;
};

// How a tick reaches the UI thread. Any thread may call these.
class TickChannel : public Interface {
public:
    // False if the queue is full.
    virtual bool post_tick() = 0;
    virtual void send_tick() = 0;
};

// The first thing in a message queue. A wake-up is a message that only makes the pump go idle
// again.
enum class Queued { nothing, tick, wake_up, other };

// The UI thread's message queue.
class Pump : public Interface {
public:
    // Runs messages sent by other threads, and so any code at all.
    virtual Queued peek() = 0;
    // Removes the tick or wake-up that peek() has just found.
    virtual void remove(Queued message) = 0;
    virtual void post_wake_up() = 0;
    // Has Ticks::send called once, at `time` or later. Replaces the previous alarm; kNever cancels.
    virtual void set_alarm(Nanos time) = 0;
};

}  // namespace gameloop
