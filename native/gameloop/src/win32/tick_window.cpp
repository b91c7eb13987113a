#include "win32/tick_window.hpp"

#include <mutex>

#include "win32/thread.hpp"

namespace gameloop::win32 {
namespace {

constexpr const wchar_t* kClassName = L"QuaTD.GameLoop";

// Keeps one thread from unregistering the class between another's registering and using it.
Mutex class_mutex;

HMODULE module() {
    return this_module(GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT);
}

HWND create_window(WNDPROC procedure) {
    const std::scoped_lock lock(class_mutex);
    WNDCLASSW window_class{};
    window_class.lpfnWndProc = procedure;
    window_class.hInstance = module();
    window_class.lpszClassName = kClassName;
    if (!RegisterClassW(&window_class) && GetLastError() != ERROR_CLASS_ALREADY_EXISTS) {
        throw_last_error("RegisterClass");
    }
    return checked("CreateWindowEx",
                   CreateWindowExW(WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE, kClassName, L"", WS_POPUP,
                                   0, 0, 0, 0, nullptr, nullptr, window_class.hInstance, nullptr));
}

}  // namespace

bool TickLine::post_tick() {
    HWND window = window_;
    return window == nullptr || PostMessageW(window, kPostedTick, 0, 0) != FALSE ||
           GetLastError() != ERROR_NOT_ENOUGH_QUOTA;
}

void TickLine::send_tick() {
    // On the window's own thread this would be a call, into whatever that thread is doing.
    if (HWND window = window_;
        window && GetWindowThreadProcessId(window, nullptr) != GetCurrentThreadId()) {
        SendNotifyMessageW(window, kSentTick, 0, 0);
    }
}

TickWindow::TickWindow(WNDPROC procedure)
    : handle_(create_window(procedure)), line_(std::make_shared<TickLine>(handle_)) {}

TickWindow::~TickWindow() {
    line_->disconnect();
    auto* const instance = reinterpret_cast<HINSTANCE>(GetWindowLongPtrW(handle_, GWLP_HINSTANCE));
    DestroyWindow(handle_);
    // A DLL's classes outlive it. This fails, harmlessly, while another thread has a window.
    const std::scoped_lock lock(class_mutex);
    UnregisterClassW(kClassName, instance);
}

}  // namespace gameloop::win32
