#include "win32/timer.hpp"

#include <algorithm>

#include "win32/clock.hpp"

namespace gameloop::win32 {
namespace {

// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which MinGW's headers lack.
constexpr DWORD kHighResolution = 0x2;

HANDLE create_timer(DWORD flags) {
    // Setting an auto-reset timer again can leave it signalled.
    return CreateWaitableTimerExW(nullptr, nullptr, CREATE_WAITABLE_TIMER_MANUAL_RESET | flags,
                                  TIMER_MODIFY_STATE | SYNCHRONIZE);
}

}  // namespace

Timer::Timer() : handle_(create_timer(kHighResolution)), precise_(handle_ != nullptr) {
    // Windows refuses the flag before version 1803.
    if (!handle_) {
        handle_.reset(checked("CreateWaitableTimerEx", create_timer(0)));
    }
}

HANDLE Timer::set(Nanos time) {
    // A negative count of 100 ns means "from now".
    LARGE_INTEGER due{};
    due.QuadPart = -std::max<Nanos>((time - now() + 99) / 100, 1);
    checked("SetWaitableTimer", SetWaitableTimer(handle_.get(), &due, 0, nullptr, nullptr, FALSE));
    return handle_.get();
}

}  // namespace gameloop::win32
