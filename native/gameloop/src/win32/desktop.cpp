#include "win32/desktop.hpp"

#include <dwmapi.h>

#include "core/display.hpp"
#include "win32/clock.hpp"
#include "win32/monitor_blanks.hpp"

namespace gameloop::win32 {

WindowsDesktop::~WindowsDesktop() {
    if (uncloak_hook_) {
        UnhookWinEvent(uncloak_hook_);
    }
}

Nanos WindowsDesktop::now() {
    return win32::now();
}

Visibility WindowsDesktop::visibility(std::uint64_t window) {
    // IsWindowVisible would miss a minimised ancestor.
    for (HWND link = to_window(window); link; link = GetParent(link)) {
        const LONG style = GetWindowLongW(link, GWL_STYLE);
        if (!(style & WS_VISIBLE) || (style & WS_MINIMIZE)) {
            break;
        }
        if (!(style & WS_CHILD)) {
            return session_.is_watched() && !is_cloaked(link) ? Visibility::shown
                                                              : Visibility::hidden;
        }
    }
    return IsWindow(to_window(window)) ? Visibility::hidden : Visibility::destroyed;
}

bool WindowsDesktop::another_program_is_active() {
    // There is no foreground window for a moment while activation moves between our own.
    HWND foreground = GetForegroundWindow();
    DWORD process = 0;
    return foreground != nullptr && GetWindowThreadProcessId(foreground, &process) != 0 &&
           process != GetCurrentProcessId();
}

std::shared_ptr<Display> WindowsDesktop::display_of(std::uint64_t window) {
    HMONITOR monitor = MonitorFromWindow(to_window(window), MONITOR_DEFAULTTONEAREST);
    std::erase_if(displays_, [](const auto& each) { return each.second.expired(); });
    for (const auto& [known, display] : displays_) {
        if (known == monitor) {
            return display.lock();
        }
    }
    auto display = std::make_shared<Display>(std::make_unique<MonitorBlanks>(monitor, line_));
    displays_.emplace_back(monitor, display);
    return display;
}

// As on another virtual desktop.
bool WindowsDesktop::is_cloaked(HWND top_level) {
    DWORD cloaked = 0;
    if (FAILED(DwmGetWindowAttribute(top_level, DWMWA_CLOAKED, &cloaked, sizeof cloaked)) ||
        cloaked == 0) {
        return false;
    }
    // No message tells a window that it is back.
    if (!uncloak_hook_) {
        uncloak_hook_ = SetWinEventHook(EVENT_OBJECT_UNCLOAKED, EVENT_OBJECT_UNCLOAKED, nullptr,
                                        on_uncloak_, 0, 0, WINEVENT_OUTOFCONTEXT);
    }
    return true;
}

}  // namespace gameloop::win32
