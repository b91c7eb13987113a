#include "win32/clock.hpp"

#include <windows.h>

#include <timeapi.h>

namespace gameloop::win32 {
namespace {

// Zero where there is no performance counter.
std::int64_t read_frequency() noexcept {
    LARGE_INTEGER frequency{};
    return QueryPerformanceFrequency(&frequency) ? frequency.QuadPart : 0;
}

// Not local statics, whose guards take a lock that MinGW never frees.
const std::int64_t performance_frequency = read_frequency();
WideMilliseconds milliseconds(0);

}  // namespace

std::int64_t counter() {
    if (performance_frequency > 0) {
        LARGE_INTEGER ticks{};
        QueryPerformanceCounter(&ticks);
        return ticks.QuadPart;
    }
    return milliseconds.read(timeGetTime);
}

std::int64_t counter_frequency() {
    return performance_frequency > 0 ? performance_frequency : 1000;
}

Nanos now() {
    return ticks_to_nanos(counter(), counter_frequency());
}

}  // namespace gameloop::win32
