#pragma once

#include <memory>

#include "core/dispatcher.hpp"
#include "core/watchdog.hpp"
#include "win32/desktop.hpp"
#include "win32/message_watch.hpp"
#include "win32/session_watch.hpp"
#include "win32/thread.hpp"
#include "win32/tick_window.hpp"
#include "win32/waits.hpp"

namespace gameloop::win32 {

// Connects a Dispatcher to the calling thread's message queue. It lives while the thread has loops,
// and for as long afterwards as a caller holds it, since a callback may destroy the last loop.
class UiThread final : private Pump {
public:
    // Null if this thread has no loops.
    static std::shared_ptr<UiThread> current();
    static std::shared_ptr<UiThread> add(std::shared_ptr<Loop> loop);
    void remove(Loop& loop);

    // Runs `body` if this thread has loops. For code that Windows calls, which must not throw.
    template <typename Body>
    static void from_callback(Body body) {
        if (const auto thread = current()) {
            quatd::guard(GAMELOOP_SYSTEM_ERROR, [&] { body(*thread); });
        }
    }

    UiThread();
    ~UiThread() override;

    void on_idle();
    Dispatcher& dispatcher() { return dispatcher_; }
    MessageWatch& messages() { return messages_; }
    const std::shared_ptr<TickLine>& tick_line() const { return window_.line(); }

private:
    static LRESULT CALLBACK window_procedure(HWND window, UINT message, WPARAM w, LPARAM l);
    static void CALLBACK on_uncloak(HWINEVENTHOOK hook, DWORD event, HWND window, LONG object,
                                    LONG child, DWORD thread, DWORD time);
    void on_message(UINT message, WPARAM w, LPARAM l);
    void end_if_unused();

    Queued peek() override;
    void remove(Queued message) override;
    void post_wake_up() override;
    void set_alarm(Nanos time) override { watchdog_.set_alarm(time); }

    std::shared_ptr<UiThread> self_;
    std::weak_ptr<UiThread> weak_self_;
    TickWindow window_{window_procedure};
    SessionWatch session_{window_.handle()};
    ListeningWaits waits_;
    WindowsDesktop desktop_{session_.session(), tick_line(), waits_.is_precise(), on_uncloak};
    Dispatcher dispatcher_{waits_, desktop_, *this, tick_line()->ticks};
    MessageWatch messages_{dispatcher_, window_.handle()};
    EventSleeper watchdog_sleeper_;
    Watchdog watchdog_{watchdog_sleeper_, tick_line()->ticks};
    HelperThread watchdog_thread_{[this] { watchdog_.run(); }};
};

}  // namespace gameloop::win32
