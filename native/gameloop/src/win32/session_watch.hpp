#pragma once

#include <windows.h>

#include "core/session.hpp"

namespace gameloop::win32 {

// Has a window told when the session is locked or disconnected, or its display turns off.
class SessionWatch {
public:
    explicit SessionWatch(HWND window);
    SessionWatch(const SessionWatch&) = delete;
    SessionWatch& operator=(const SessionWatch&) = delete;
    ~SessionWatch();

    // True if the message was about the session.
    bool on_message(UINT message, WPARAM w, LPARAM l);
    const Session& session() const { return session_; }

private:
    HWND window_;
    Session session_;
    HPOWERNOTIFY power_ = nullptr;
};

}  // namespace gameloop::win32
