// What the calls cost, and what a running loop adds to the thread's other messages.

#include <array>
#include <optional>

#include "measuring.hpp"

namespace {

using Calls = std::vector<std::pair<std::string, std::function<void()>>>;

// In short batches by turns, so that each call meets the same machine.
void compare(const Calls& calls) {
    constexpr int kBatch = 50;
    std::vector<std::vector<double>> times(calls.size());
    for (int batch = 0; batch < 60; ++batch) {
        for (std::size_t each = 0; each < calls.size(); ++each) {
            const std::int64_t start = gl_timer_now_ns();
            for (int i = 0; i < kBatch; ++i) {
                calls[each].second();
            }
            times[each].push_back(nanoseconds_since(start) / kBatch);
        }
    }
    for (std::size_t each = 0; each < calls.size(); ++each) {
        print_row(calls[each].first + ", ns a call", quantile(times[each], 0.5));
    }
}

void time_queries() {
    const Loop loop;
    gl_loop_advance(loop.handle, 10 * kSecond);
    MSG message;
    gl_loop_display display;
    gl_loop_statistics statistics;
    std::array<gl_frame_timing, GAMELOOP_RECENT_FRAMES> frames{};
    std::int32_t count = 0;
    const auto peek = [&] { PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE); };
    const auto advance = [&] { gl_loop_advance(loop.handle, kSecond / 60); };
    const auto get_display = [&] { gl_loop_get_display(loop.handle, &display, sizeof display); };
    const auto advance_and_ask = [&] {
        advance();
        gl_loop_get_statistics(loop.handle, &statistics);
    };
    const auto get_frames = [&] {
        gl_loop_get_recent_frames(loop.handle, frames.data(), GAMELOOP_RECENT_FRAMES, &count);
    };
    compare({
        {"gl_is_app_idle", gl_is_app_idle},
        {"PeekMessage", peek},
        {"gl_timer_now_ns", gl_timer_now_ns},
        {"gl_loop_set_settings", [&] { gl_loop_set_settings(loop.handle, &loop.settings); }},
        {"gl_loop_get_display", get_display},
        {"One frame of gl_loop_advance, then gl_loop_get_statistics", advance_and_ask},
        {"gl_loop_get_recent_frames", get_frames},
        {"gl_loop_advance by one frame", advance},
    });
}

void time_advance(const char* name, double update_rate_hz, std::int64_t seconds) {
    const Loop loop;
    gl_loop_settings settings = loop.settings;
    settings.update_rate_hz = update_rate_hz;
    gl_loop_set_settings(loop.handle, &settings);
    const std::int64_t start = gl_timer_now_ns();
    gl_loop_advance(loop.handle, seconds * kSecond);
    print_row(std::string("gl_loop_advance by ") + name + ", ms", nanoseconds_since(start) / 1e6);
}

void time_messages(bool with_loop) {
    const Window window;
    std::optional<Loop> loop;
    if (with_loop) {
        loop.emplace().start();
    }
    const std::string which = with_loop ? " beside a loop" : " with no loop";
    compare({{"SendMessage" + which, [&] { SendMessageW(window.handle, WM_APP, 0, 0); }}});

    constexpr int kBacklog = 5000;
    for (int i = 0; i < kBacklog; ++i) {
        PostMessageW(window.handle, WM_APP, 0, 0);
    }
    PostQuitMessage(0);
    const std::int64_t start = gl_timer_now_ns();
    gl_run_message_loop(nullptr);
    print_row("A backlog" + which + ", ns a message", nanoseconds_since(start) / kBacklog);
}

}  // namespace

void time_calls() {
    time_queries();
    time_advance("an hour", 60, 3600);
    time_advance("a minute of 10,000 updates a second", 10'000, 60);
    time_messages(false);
    time_messages(true);
}
