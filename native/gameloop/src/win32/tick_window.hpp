#pragma once

#include <windows.h>

#include <atomic>
#include <memory>

#include "core/ticks.hpp"

namespace gameloop::win32 {

constexpr UINT kPostedTick = WM_APP + 0x6C0;
constexpr UINT kSentTick = kPostedTick + 1;
constexpr UINT kWakeUp = kPostedTick + 2;

// The way to a tick window for other threads, which may outlive the window.
class TickLine final : private TickChannel {
public:
    explicit TickLine(HWND window) : window_(window) {}

    void disconnect() { window_ = nullptr; }

    Ticks ticks{*this};

private:
    bool post_tick() override;
    void send_tick() override;

    std::atomic<HWND> window_;
};

// A hidden window that receives the ticks, since modal loops lose messages posted to a thread. It
// is top-level, not message-only, in order to hear when the program is activated.
class TickWindow {
public:
    explicit TickWindow(WNDPROC procedure);
    TickWindow(const TickWindow&) = delete;
    TickWindow& operator=(const TickWindow&) = delete;
    ~TickWindow();

    HWND handle() const { return handle_; }
    const std::shared_ptr<TickLine>& line() const { return line_; }

private:
    HWND handle_;
    std::shared_ptr<TickLine> line_;
};

}  // namespace gameloop::win32
