#include "win32/title_bar.hpp"

#include <utility>

#include "win32/system.hpp"

namespace gameloop::win32 {
namespace {

bool is_held_in_a_loop(UINT message, WPARAM area) {
    const bool button =
        area == HTCLOSE || area == HTMINBUTTON || area == HTMAXBUTTON || area == HTHELP;
    if (message == WM_NCRBUTTONDOWN) {
        return button || area == HTCAPTION || area == HTSYSMENU;
    }
    return button && (message == WM_NCLBUTTONDOWN || message == WM_NCLBUTTONDBLCLK);
}

bool begins_drag(UINT message, WPARAM detail) {
    return (message == WM_NCLBUTTONDOWN && detail == HTCAPTION) ||
           (message == WM_SYSCOMMAND && detail == (SC_MOVE | HTCAPTION));
}

}  // namespace

bool TitleBar::is_press(UINT message, WPARAM detail) {
    return is_held_in_a_loop(message, detail) || begins_drag(message, detail);
}

void TitleBar::begin(HWND window, UINT message, WPARAM detail) {
    if (is_held_in_a_loop(message, detail)) {
        pressed_ = window;
        dispatcher_.on_press();
    } else if (POINT mouse{}; std::exchange(nudged_, window) != window && GetCursorPos(&mouse)) {
        // Windows waits some 500 ms for the mouse to move before it starts a loop that dispatches
        // messages. A move to where the mouse already is ends that wait.
        ScreenToClient(window, &mouse);
        PostMessageW(window, WM_MOUSEMOVE, 0, MAKELPARAM(mouse.x, mouse.y));
    }
}

void TitleBar::end() {
    release();
    // A program with title-bar buttons of its own kept the press from Windows, and would take the
    // move for a real one.
    if (HWND window = std::exchange(nudged_, nullptr)) {
        remove_posted(window, WM_MOUSEMOVE);
    }
}

void TitleBar::release() {
    if (std::exchange(pressed_, nullptr) != nullptr) {
        dispatcher_.on_release();
    }
}

}  // namespace gameloop::win32
