#include "win32/thread.hpp"

#include <array>
#include <memory>
#include <utility>

#include "win32/clock.hpp"

namespace gameloop::win32 {
namespace {

struct Start {
    std::function<void()> body;
    std::shared_ptr<void> body_ended;
    HMODULE module = nullptr;
};

HMODULE run_and_free(std::unique_ptr<Start> start) {
    quatd::guard(GAMELOOP_SYSTEM_ERROR, start->body);
    SetEvent(start->body_ended.get());
    return start->module;
}

DWORD WINAPI run(void* start) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
    // In a statement of its own, since the next one never returns to destroy anything.
    HMODULE module = run_and_free(std::unique_ptr<Start>(static_cast<Start*>(start)));
    FreeLibraryAndExitThread(module, 0);
}

}  // namespace

HelperThread::HelperThread(std::function<void()> body) {
    auto start = std::make_unique<Start>(Start{std::move(body), body_ended_, this_module(0)});
    handle_.reset(CreateThread(nullptr, 0, run, start.get(), 0, nullptr));
    if (!handle_) {
        FreeLibrary(start->module);
        throw_last_error("CreateThread");
    }
    std::ignore = start.release();
}

void HelperThread::join() {
    const std::array either{body_ended_.get(), handle_.get()};
    WaitForMultipleObjects(2, either.data(), FALSE, INFINITE);
    // Exiting takes the loader's lock, which a plug-in that is being unloaded holds.
    constexpr DWORD kLongestExitMs = 500;
    WaitForSingleObject(handle_.get(), kLongestExitMs);
}

Nanos EventSleeper::now() {
    return win32::now();
}

void EventSleeper::sleep_until(Nanos time) {
    const std::array handles{interruption_.get(), time == kNever ? nullptr : timer_.set(time)};
    WaitForMultipleObjects(time == kNever ? 1 : 2, handles.data(), FALSE, INFINITE);
}

}  // namespace gameloop::win32
