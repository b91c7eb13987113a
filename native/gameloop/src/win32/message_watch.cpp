#include "win32/message_watch.hpp"

#include "win32/system.hpp"
#include "win32/ui_thread.hpp"

namespace gameloop::win32 {

template <typename Detail, void (MessageWatch::*Handler)(WPARAM, const Detail&)>
MessageWatch::Hook MessageWatch::install(int kind) {
    struct Procedure {
        static LRESULT CALLBACK call(int code, WPARAM w, LPARAM l) {
            // The mouse hook also sees messages that are only peeked at.
            if (std::is_same_v<Detail, MOUSEHOOKSTRUCT> ? code == HC_ACTION : code >= 0) {
                UiThread::from_callback([&](UiThread& thread) {
                    (thread.messages().*Handler)(w, *reinterpret_cast<const Detail*>(l));
                });
            }
            return CallNextHookEx(nullptr, code, w, l);
        }
    };
    return Hook(checked("SetWindowsHookEx",
                        SetWindowsHookExW(kind, Procedure::call, nullptr, GetCurrentThreadId())));
}

MessageWatch::MessageWatch(Dispatcher& dispatcher, HWND tick_window)
    : dispatcher_(dispatcher),
      tick_window_(tick_window),
      mouse_hook_(install<MOUSEHOOKSTRUCT, &MessageWatch::on_mouse>(WH_MOUSE)),
      modal_hook_(install<MSG, &MessageWatch::on_modal_message>(WH_MSGFILTER)) {
    watch_sent_messages();
}

void MessageWatch::watch_sent_messages() {
    sent_in_a_row_ = 0;
    if (!sent_hook_) {
        sent_hook_ = install<CWPSTRUCT, &MessageWatch::on_sent>(WH_CALLWNDPROC);
    }
}

void MessageWatch::before_dispatch(HWND window, UINT message) {
    const bool on_frame = message >= WM_NCLBUTTONDOWN && message <= WM_NCRBUTTONDOWN;
    if (window && window != tick_window_ && (on_frame || dispatcher_.is_tick_held_up())) {
        delivery_.watch(window, message);
    }
}

// Nothing with a destructor may be alive during the call in the middle, since the program's own
// exceptions can pass through it.
LRESULT CALLBACK MessageWatch::stand_in(HWND window, UINT message, WPARAM w, LPARAM l) {
    const WNDPROC original = DeliveryWatch::original(window);
    const bool press = TitleBar::is_press(message, w);
    bool awaited = false;
    UiThread::from_callback([&](UiThread& thread) {
        awaited = thread.messages().delivery_.arrives(window, message);
        if (awaited && press) {
            thread.messages().title_bar_.begin(window, message, w);
        }
    });
    const LRESULT result = CallWindowProcW(original, window, message, w, l);
    UiThread::from_callback([&](UiThread& thread) {
        thread.messages().delivery_.returned();
        if (awaited) {
            press ? thread.messages().title_bar_.end() : thread.dispatcher().overtake();
        }
    });
    return result;
}

void MessageWatch::on_mouse(WPARAM message, const MOUSEHOOKSTRUCT& mouse) {
    if (TitleBar::is_press(static_cast<UINT>(message), mouse.wHitTestCode)) {
        delivery_.watch(mouse.hwnd, static_cast<UINT>(message));
    } else if (message == WM_LBUTTONUP || message == WM_RBUTTONUP) {
        // What the button does, such as closing the window, runs before the press has returned.
        title_bar_.release();
    }
    watch_sent_messages();
}

// From the pumps of dialogs, message boxes, menus, and moving and resizing.
void MessageWatch::on_modal_message(WPARAM /*unused*/, const MSG& message) {
    before_dispatch(message.hwnd, message.message);
}

void MessageWatch::on_sent(WPARAM /*unused*/, const CWPSTRUCT& sent) {
    if (TitleBar::is_press(sent.message, sent.wParam)) {
        if (!returned_hook_) {
            returned_hook_ =
                install<CWPRETSTRUCT, &MessageWatch::on_sent_returned>(WH_CALLWNDPROCRET);
        }
        title_bar_.begin(sent.hwnd, sent.message, sent.wParam);
    } else if (sent.message == WM_WINDOWPOSCHANGED) {
        dispatcher_.on_surroundings_changed();
    }
    pause_during_a_burst();
}

// The hook slows every SendMessage of the thread, which adds up when a form is built or a list is
// filled. A program sends a press only while a button is down.
void MessageWatch::pause_during_a_burst() {
    constexpr int kBurst = 16;
    if (++sent_in_a_row_ < kBurst) {
        return;
    }
    sent_in_a_row_ = 0;
    if (!dispatcher_.waits_for_a_window() && GetKeyState(VK_LBUTTON) >= 0 &&
        GetKeyState(VK_RBUTTON) >= 0) {
        sent_hook_.reset();
    }
}

void MessageWatch::on_sent_returned(WPARAM /*unused*/, const CWPRETSTRUCT& sent) {
    if (TitleBar::is_press(sent.message, sent.wParam)) {
        returned_hook_.reset();
        title_bar_.end();
    }
}

}  // namespace gameloop::win32
