#include "win32/delivery_watch.hpp"

#include <utility>

namespace gameloop::win32 {
namespace {

constexpr const wchar_t* kOriginal = L"QuaTD.GameLoop.Procedure";

LONG_PTR procedure_of(HWND window) {
    return GetWindowLongPtrW(window, GWLP_WNDPROC);
}

void keep_dll_loaded() {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       kOriginal, &module);
}

}  // namespace

DeliveryWatch::~DeliveryWatch() {
    cancel();
    // A handler has destroyed the last loop and may free the DLL next, though it returns into it.
    if (calls_open_ > 0) {
        keep_dll_loaded();
    }
}

void DeliveryWatch::watch(HWND window, UINT message) {
    if (window != window_) {
        cancel();
    }
    if (!window_ && GetWindowThreadProcessId(window, nullptr) == GetCurrentThreadId()) {
        // The property is there already if the stand-in could not step aside last time.
        if (!original(window)) {
            if (!SetPropW(window, kOriginal, reinterpret_cast<HANDLE>(procedure_of(window)))) {
                return;
            }
            SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(stand_in_));
        }
        window_ = window;
    }
    message_ = message;
    // The pump itself may be running inside a message from another thread.
    in_send_ = InSendMessageEx(nullptr);
}

void DeliveryWatch::cancel() {
    HWND window = std::exchange(window_, nullptr);
    if (!window || !original(window)) {
        return;
    }
    if (procedure_of(window) == reinterpret_cast<LONG_PTR>(stand_in_)) {
        SetWindowLongPtrW(window, GWLP_WNDPROC,
                          reinterpret_cast<LONG_PTR>(RemovePropW(window, kOriginal)));
    } else {
        // Somebody has subclassed the window meanwhile, and will call the stand-in from now on.
        keep_dll_loaded();
    }
}

bool DeliveryWatch::arrives(HWND window, UINT message) {
    ++calls_open_;
    if (window != window_) {
        return false;
    }
    const bool awaited = message == message_ && InSendMessageEx(nullptr) == in_send_;
    if (awaited || message == WM_DESTROY) {
        cancel();
    }
    return awaited;
}

WNDPROC DeliveryWatch::original(HWND window) {
    return reinterpret_cast<WNDPROC>(GetPropW(window, kOriginal));
}

}  // namespace gameloop::win32
