#pragma once

#include <windows.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "gameloop.h"

constexpr std::int64_t kSecond = 1'000'000'000;

void time_calls();
void time_waking();
void time_pacing();

inline double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

inline double nanoseconds_since(std::int64_t start) {
    return static_cast<double>(gl_timer_now_ns() - start);
}

inline void print_row(const std::string& measure, double figure) {
    std::printf("| %s | %.*f |\n", measure.c_str(), figure < 100 ? 2 : 0, figure);
}

// Destroyed with its holder.
class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() { DestroyWindow(handle); }

    HWND handle = CreateWindowW(L"STATIC", L"", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 0, 0, 200, 200,
                                nullptr, nullptr, nullptr, nullptr);
};

// A stopped loop. `render` returns whether to go on, and the pump ends when it does not.
class Loop {
public:
    Loop() : Loop([] { return true; }) {}
    explicit Loop(std::function<bool()> render) : render_(std::move(render)) {
        gl_loop_default_settings(&settings, sizeof settings);
        settings.user = this;
        settings.update = [](void*, const gl_frame*) { return 0; };
        settings.render = [](void* self, const gl_frame*) {
            if (static_cast<Loop*>(self)->render_()) {
                return 0;
            }
            PostQuitMessage(0);
            return 1;
        };
        gl_loop_create(&settings, &handle);
    }
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop() { gl_loop_destroy(handle); }

    void start() const {
        gl_loop_set_settings(handle, &settings);
        gl_loop_start(handle);
    }

    void run() const {
        start();
        gl_run_message_loop(nullptr);
    }

    gl_loop_settings settings{};
    gl_loop handle = 0;

private:
    std::function<bool()> render_;
};
