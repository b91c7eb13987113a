#pragma once

#include <windows.h>

#include <algorithm>

namespace gameloop::win32 {

// Lets code run just before and just after a window handles a queued message. Windows has hooks
// around sent messages only, so this stands in for the window's procedure, and steps aside again as
// the message arrives.
class DeliveryWatch {
public:
    // `stand_in` must ask arrives() about every message, pass it on to original(), and then call
    // returned().
    explicit DeliveryWatch(WNDPROC stand_in) : stand_in_(stand_in) {}
    DeliveryWatch(const DeliveryWatch&) = delete;
    DeliveryWatch& operator=(const DeliveryWatch&) = delete;
    ~DeliveryWatch();

    // Replaces the previous watch, whose message some filter must have swallowed.
    void watch(HWND window, UINT message);
    void cancel();
    // Whether this is the awaited message. If so, or if the window is going, the watch ends.
    bool arrives(HWND window, UINT message);
    void returned() { calls_open_ = std::max(calls_open_ - 1, 0); }

    // The procedure to pass a message on to. Ask before arrives().
    static WNDPROC original(HWND window);

private:
    WNDPROC stand_in_;
    HWND window_ = nullptr;
    UINT message_ = 0;
    DWORD in_send_ = 0;
    int calls_open_ = 0;
};

}  // namespace gameloop::win32
