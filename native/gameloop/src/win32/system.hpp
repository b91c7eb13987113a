#pragma once

#include <windows.h>

#include <memory>
#include <string>

#include "gameloop.h"
#include "last_error.hpp"

namespace gameloop::win32 {

[[noreturn]] inline void throw_last_error(const char* function) {
    const DWORD error = GetLastError();
    throw quatd::StatusError(
        GAMELOOP_SYSTEM_ERROR,
        std::string(function) + " failed with Windows error " + std::to_string(error));
}

// Passes on the result of a Win32 function that signals failure with zero.
template <typename Result>
Result checked(const char* function, Result result) {
    if (!result) {
        throw_last_error(function);
    }
    return result;
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using UniqueHandle = std::unique_ptr<void, HandleCloser>;

// An auto-reset event.
inline UniqueHandle create_event() {
    return UniqueHandle(checked("CreateEvent", CreateEventW(nullptr, FALSE, FALSE, nullptr)));
}

// Takes one posted message out of the queue, if it is there.
inline void remove_posted(HWND window, UINT message) {
    MSG removed;
    // WM_QUIT passes every filter.
    if (PeekMessageW(&removed, window, message, message, PM_REMOVE | PM_QS_POSTMESSAGE) &&
        removed.message == WM_QUIT) {
        PostQuitMessage(static_cast<int>(removed.wParam));
    }
}

// This DLL. Without GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT the caller must free it.
inline HMODULE this_module(DWORD flags) {
    static const wchar_t inside = 0;
    HMODULE module = nullptr;
    checked("GetModuleHandleEx",
            GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | flags, &inside, &module));
    return module;
}

}  // namespace gameloop::win32
