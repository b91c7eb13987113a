// Frames on the timer and on the stand-in's monitor, in the DLL's own pump.

#include <bit>
#include <cmath>
#include <filesystem>

#include "measuring.hpp"
#include "stand_in_dxgi.h"

namespace {

constexpr double kSeconds = 5;

std::string at(const char* name, double rate_hz) {
    return name + (" at " + std::to_string(std::lround(rate_hz)) + " Hz: ");
}

void pace_by_timer(double rate_hz) {
    std::vector<std::int64_t> times;
    times.reserve(static_cast<std::size_t>(kSeconds * rate_hz));
    const std::int64_t start = gl_timer_now_ns();
    Loop loop([&] {
        times.push_back(gl_timer_now_ns());
        return times.size() < times.capacity();
    });
    loop.settings.frame_rate_hz = rate_hz;
    loop.run();

    std::vector<double> errors;
    for (std::size_t i = 2; i < times.size(); ++i) {
        errors.push_back(std::abs(static_cast<double>(times[i] - times[i - 1]) - 1e9 / rate_hz));
    }
    const std::string name = at("The timer", rate_hz);
    print_row(name + "rate", static_cast<double>(errors.size()) * 1e9 /
                                 static_cast<double>(times.back() - times[1]));
    print_row(name + "error p99, us", quantile(errors, 0.99) / 1e3);
    print_row(name + "start to first frame, ms", static_cast<double>(times[0] - start) / 1e6);
}

void set_refresh_rate(double rate_hz) {
    std::wstring program(32'768, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    const auto path = std::filesystem::path(program).parent_path() / "stand-in" / "dxgi.dll";
    std::bit_cast<decltype(&stand_in_set_grid)>(
        GetProcAddress(LoadLibraryW(path.c_str()), "stand_in_set_grid"))(rate_hz, 0);
}

void lock_to_display(double rate_hz) {
    set_refresh_rate(rate_hz);
    const Window window;
    const std::int64_t start = gl_timer_now_ns();
    double until_locked = NAN;
    gl_loop_display display{};
    Loop loop([&] {
        gl_loop_get_display(loop.handle, &display, sizeof display);
        if (display.refreshes_per_frame > 0 && std::isnan(until_locked)) {
            until_locked = nanoseconds_since(start);
        }
        return nanoseconds_since(start) < kSeconds * 1e9;
    });
    loop.settings.owner_window = reinterpret_cast<std::uintptr_t>(window.handle);
    loop.settings.sync_to_display = 1;
    loop.run();

    const std::string name = at("sync_to_display", rate_hz);
    print_row(name + "start to lock, ms", until_locked / 1e6);
    print_row(name + "missed refreshes", static_cast<double>(display.missed_refreshes));
}

}  // namespace

void time_pacing() {
    for (const double rate_hz : {25.0, 60.0, 144.0, 1000.0}) {
        pace_by_timer(rate_hz);
    }
    for (const double rate_hz : {50.0, 165.0, 360.0}) {
        lock_to_display(rate_hz);
    }
}
