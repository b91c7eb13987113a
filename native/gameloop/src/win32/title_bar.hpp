#pragma once

#include <windows.h>

#include "core/dispatcher.hpp"

namespace gameloop::win32 {

// Follows presses on this thread's title bars, which Windows handles in loops of its own. While a
// caption button is held, that loop takes mouse messages only, and a tick gets through only if it
// is sent.
class TitleBar {
public:
    explicit TitleBar(Dispatcher& dispatcher) : dispatcher_(dispatcher) {}

    static bool is_press(UINT message, WPARAM detail);
    // A window is about to handle such a message, or has just handled it.
    void begin(HWND window, UINT message, WPARAM detail);
    void end();
    void release();

    // Whether Windows is following the press at this moment, and no handler of the program's is.
    bool press_has_mouse() const { return pressed_ != nullptr && GetCapture() == pressed_; }

private:
    Dispatcher& dispatcher_;
    HWND pressed_ = nullptr;
    HWND nudged_ = nullptr;
};

}  // namespace gameloop::win32
