// How soon a frame follows another thread's signal or request, beside pumps that do nothing else.

#include <atomic>
#include <random>
#include <thread>

#include "measuring.hpp"

namespace {

constexpr std::size_t kWakeUps = 150;
constexpr LONG kBurst = 5000;

using Frame = std::function<bool()>;

// Calls `wake` from another thread at random moments, while `pump` runs a frame for each.
void time_delay(const std::string& name, const std::function<void()>& wake,
                const std::function<void(const Frame&)>& pump) {
    std::atomic<std::int64_t> woken_at = 0;
    std::vector<double> delays;
    const std::jthread waker([&](const std::stop_token& done) {
        std::minstd_rand random(std::random_device{}());
        while (!done.stop_requested()) {
            Sleep(5 + random() % 10);
            if (woken_at == 0) {
                woken_at = gl_timer_now_ns();
                wake();
            }
        }
    });
    pump([&] {
        delays.push_back(nanoseconds_since(woken_at) / 1e3);
        if (delays.size() == kWakeUps) {
            return false;
        }
        woken_at = 0;
        return true;
    });
    print_row(name + ": delay p50, us", quantile(delays, 0.5));
    print_row(name + ": delay p99, us", quantile(delays, 0.99));
}

void run_paced_loop(HANDLE semaphore, const Frame& frame) {
    Loop loop(frame);
    loop.settings.pacing_handle = reinterpret_cast<std::uintptr_t>(semaphore);
    loop.run();
}

// The usual pump for a swap chain, which stops in every menu and dialog.
void wait_in_own_pump(HANDLE semaphore, const Frame& frame) {
    while (MsgWaitForMultipleObjects(1, &semaphore, FALSE, INFINITE, QS_ALLINPUT) !=
               WAIT_OBJECT_0 ||
           frame()) {
        for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) {
            DispatchMessageW(&message);
        }
    }
}

void time_signals(const std::string& name, void (*pump)(HANDLE, const Frame&)) {
    HANDLE semaphore = CreateSemaphoreW(nullptr, 0, kBurst, nullptr);
    time_delay(
        name, [&] { ReleaseSemaphore(semaphore, 1, nullptr); },
        [&](const Frame& frame) { pump(semaphore, frame); });

    ReleaseSemaphore(semaphore, kBurst, nullptr);
    const std::int64_t start = gl_timer_now_ns();
    LONG frames = 0;
    pump(semaphore, [&] { return ++frames < kBurst; });
    print_row(name + ": a burst, us a frame", nanoseconds_since(start) / kBurst / 1e3);
    CloseHandle(semaphore);
}

void time_requests() {
    Frame render;
    Loop loop([&] { return render(); });
    loop.settings.on_demand = 1;
    loop.settings.frame_rate_hz = 1000;
    time_delay(
        "gl_loop_request_frame", [&] { gl_loop_request_frame(loop.handle); },
        [&](const Frame& frame) {
            render = frame;
            loop.run();
        });

    const Window window;
    time_delay(
        "PostMessage", [&] { PostMessageW(window.handle, WM_APP, 0, 0); },
        [&](const Frame& frame) {
            for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0 &&
                              (message.message != WM_APP || frame());) {
                DispatchMessageW(&message);
            }
        });
}

}  // namespace

void time_waking() {
    time_signals("pacing_handle", run_paced_loop);
    time_signals("MsgWaitForMultipleObjects", wait_in_own_pump);
    time_requests();
}
