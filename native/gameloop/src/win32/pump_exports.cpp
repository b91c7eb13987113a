#include "win32/export.hpp"
#include "win32/ui_thread.hpp"

using namespace gameloop::win32;

namespace {

void run_idle_loop() {
    if (const auto thread = UiThread::current()) {
        thread->on_idle();
    }
}

void run_overdue_frames() {
    if (const auto thread = UiThread::current()) {
        thread->dispatcher().after_message();
    }
}

void before_dispatch(HWND window, UINT message) {
    if (const auto thread = UiThread::current()) {
        thread->messages().before_dispatch(window, message);
    }
}

}  // namespace

int32_t gl_abi_version(void) {
    return GAMELOOP_ABI_VERSION;
}

const char* gl_last_error(void) {
    return quatd::last_error();
}

const char* gl_last_error_argument(void) {
    return quatd::last_error_argument();
}

const char* gl_last_error_cause(void) {
    return quatd::last_error_cause();
}

int32_t gl_is_app_idle(void) {
    if (const auto thread = UiThread::current()) {
        return thread->dispatcher().is_app_idle() ? 1 : 0;
    }
    MSG message;
    return PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE) ? 0 : 1;
}

gl_status gl_run_idle_loop(void) {
    return run_export(run_idle_loop);
}

gl_status gl_run_overdue_frames(void) {
    return run_export(run_overdue_frames);
}

gl_status gl_before_dispatch(uint64_t window, uint32_t message) {
    return run_export([&] { before_dispatch(to_window(window), message); });
}

gl_status gl_run_message_loop(int32_t* exit_code) {
    return run_export([&] {
        MSG message{};
        while (true) {
            if (!PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) {
                run_idle_loop();
                if (GetMessageW(&message, nullptr, 0, 0) == -1) {
                    throw_last_error("GetMessage");
                }
            }
            if (message.message == WM_QUIT) {
                break;
            }
            if (TitleBar::is_press(message.message, message.wParam)) {
                before_dispatch(message.hwnd, message.message);
            }
            TranslateMessage(&message);
            DispatchMessageW(&message);
            run_overdue_frames();
        }
        if (exit_code) {
            *exit_code = static_cast<int32_t>(message.wParam);
        }
    });
}
