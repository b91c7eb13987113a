#include "blanks.hpp"

#include <windows.h>

#include <atomic>
#include <cmath>

#include "stand_in_dxgi.h"

namespace stand_in {
namespace {

constexpr std::int64_t kSecond = 1'000'000'000;

struct Grid {
    double period = 1e9 / 60;
    std::int64_t first_blank = 0;
};

struct State {
    SRWLOCK lock = SRWLOCK_INIT;
    CONDITION_VARIABLE fault_changed = CONDITION_VARIABLE_INIT;
    Grid grid;
    std::atomic<std::int32_t> fault = STAND_IN_HEALTHY;
    std::atomic<std::int32_t> generation = 0;
    std::atomic<std::int64_t> waits = 0;
};

State& state() {
    static constinit State the_state;
    return the_state;
}

std::int64_t now() {
    LARGE_INTEGER ticks{};
    LARGE_INTEGER hz{};
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&hz);
    return (ticks.QuadPart / hz.QuadPart * kSecond) +
           (ticks.QuadPart % hz.QuadPart * kSecond / hz.QuadPart);
}

std::int64_t next_blank() {
    AcquireSRWLockShared(&state().lock);
    const Grid grid = state().grid;
    ReleaseSRWLockShared(&state().lock);
    const double passed = std::floor(static_cast<double>(now() - grid.first_blank) / grid.period);
    return grid.first_blank + std::llround(std::ceil((passed + 1) * grid.period));
}

// Stands for an interrupt, so it takes each system's cheapest precise wait. Wine's timers count
// milliseconds in another process, while its wait on an address is one call to Linux.
void sleep_for(std::int64_t nanoseconds) {
    LARGE_INTEGER due{};
    due.QuadPart = -((nanoseconds + 99) / 100);
    HMODULE ntdll = GetModuleHandleW(L"ntdll.dll");
    if (GetProcAddress(ntdll, "wine_get_version") != nullptr) {
        using Wait = LONG(WINAPI*)(const void*, const void*, SIZE_T, const LARGE_INTEGER*);
        const auto wait = reinterpret_cast<Wait>(
            reinterpret_cast<void (*)()>(GetProcAddress(ntdll, "RtlWaitOnAddress")));
        const int unchanging = 0;
        wait(&unchanging, &unchanging, sizeof unchanging, &due);
        return;
    }
    constexpr DWORD kHighResolution = 0x2;
    HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS);
    SetWaitableTimer(timer, &due, 0, nullptr, nullptr, FALSE);
    WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}

void block_while_fault_lasts() {
    AcquireSRWLockExclusive(&state().lock);
    while (state().fault == STAND_IN_WAIT_BLOCKS) {
        SleepConditionVariableSRW(&state().fault_changed, &state().lock, INFINITE, 0);
    }
    ReleaseSRWLockExclusive(&state().lock);
}

}  // namespace

bool wait_for_blank() {
    const std::int32_t fault = state().fault;
    ++state().waits;
    switch (fault) {
        case STAND_IN_WAIT_FAILS:
        case STAND_IN_NO_OUTPUT_MATCHES:
            return false;
        case STAND_IN_WAIT_RETURNS_AT_ONCE:
            return true;
        case STAND_IN_WAIT_BLOCKS:
            block_while_fault_lasts();
            break;
        case STAND_IN_WAIT_NEVER_RETURNS:
            Sleep(INFINITE);
            break;
        default:
            break;
    }
    const std::int64_t blank = next_blank();
    for (std::int64_t left = blank - now(); left > 0; left = blank - now()) {
        sleep_for(left);
    }
    return true;
}

bool outputs_match_monitors() {
    return state().fault != STAND_IN_NO_OUTPUT_MATCHES;
}

std::int32_t generation() {
    return state().generation;
}

}  // namespace stand_in

using stand_in::state;

void __cdecl stand_in_set_grid(double rate_hz, int64_t first_blank_ns) {
    if (rate_hz > 0) {
        AcquireSRWLockExclusive(&state().lock);
        state().grid = {.period = 1e9 / rate_hz, .first_blank = first_blank_ns};
        ++state().generation;
        ReleaseSRWLockExclusive(&state().lock);
    }
}

void __cdecl stand_in_set_fault(int32_t fault) {
    AcquireSRWLockExclusive(&state().lock);
    const std::int32_t previous = state().fault.exchange(fault);
    if ((previous == STAND_IN_NO_OUTPUT_MATCHES) != (fault == STAND_IN_NO_OUTPUT_MATCHES)) {
        ++state().generation;
    }
    ReleaseSRWLockExclusive(&state().lock);
    WakeAllConditionVariable(&state().fault_changed);
}

int64_t __cdecl stand_in_wait_count(void) {
    return state().waits;
}
