#pragma once

#include <windows.h>

#include <memory>
#include <type_traits>

#include "core/dispatcher.hpp"
#include "win32/delivery_watch.hpp"
#include "win32/title_bar.hpp"

namespace gameloop::win32 {

// Watches the messages of this thread's other windows for the few that concern the loops: presses
// on a title bar, windows that appear, and a backlog that holds up a tick. It changes none of them.
class MessageWatch {
public:
    MessageWatch(Dispatcher& dispatcher, HWND tick_window);

    // A pump is about to dispatch this message.
    void before_dispatch(HWND window, UINT message);
    // The pump has come round, so any message that was awaited is not coming.
    void on_pump_running() { delivery_.cancel(); }
    // Undoes the pause that a burst of sent messages brings.
    void watch_sent_messages();
    bool press_has_mouse() const { return title_bar_.press_has_mouse(); }

private:
    struct Unhook {
        void operator()(HHOOK hook) const { UnhookWindowsHookEx(hook); }
    };
    using Hook = std::unique_ptr<std::remove_pointer_t<HHOOK>, Unhook>;

    template <typename Detail, void (MessageWatch::*Handler)(WPARAM, const Detail&)>
    static Hook install(int kind);
    static LRESULT CALLBACK stand_in(HWND window, UINT message, WPARAM w, LPARAM l);

    void on_mouse(WPARAM message, const MOUSEHOOKSTRUCT& mouse);
    void on_modal_message(WPARAM unused, const MSG& message);
    void on_sent(WPARAM unused, const CWPSTRUCT& sent);
    void pause_during_a_burst();
    void on_sent_returned(WPARAM unused, const CWPRETSTRUCT& sent);

    Dispatcher& dispatcher_;
    HWND tick_window_;
    TitleBar title_bar_{dispatcher_};
    DeliveryWatch delivery_{stand_in};
    Hook mouse_hook_;
    Hook modal_hook_;
    Hook sent_hook_;
    int sent_in_a_row_ = 0;
    Hook returned_hook_;  // only during a press that the program sent
};

}  // namespace gameloop::win32
