#include "core/settings.hpp"

#include <array>
#include <cstdio>
#include <limits>
#include <string>

#include "core/time.hpp"
#include "last_error.hpp"

namespace gameloop {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

std::string text_of(double value) {
    std::array<char, 32> text{};
    return std::snprintf(text.data(), text.size(), "%.15g", value) > 0 ? text.data() : "?";
}

[[noreturn]] void refuse(const char* name, const std::string& allowed, double value) {
    throw quatd::StatusError(GAMELOOP_INVALID_ARGUMENT, name,
                             "must be " + allowed + ", not " + text_of(value));
}

bool within(double value, double low, double high) {
    return value >= low && value <= high;
}

}  // namespace

gl_loop_settings default_settings() {
    gl_loop_settings settings{};
    settings.struct_size = sizeof settings;
    settings.precision = GAMELOOP_PRECISION_BALANCED;
    settings.frame_rate_hz = 60;
    settings.update_rate_hz = 60;
    settings.background_frame_rate_hz = kInfinity;
    settings.time_scale = 1;
    settings.max_catch_up_ns = 250 * kMillisecond;
    settings.update_order = GAMELOOP_UPDATE_BEFORE_RENDER;
    return settings;
}

void check_settings(const gl_loop_settings& settings) {
    check_precision(settings.precision);
    check_frame_rate("frame_rate_hz", settings.frame_rate_hz);
    check_frame_rate("background_frame_rate_hz", settings.background_frame_rate_hz);
    if (settings.update_rate_hz != 0 && !within(settings.update_rate_hz, 0.1, 10'000)) {
        refuse("update_rate_hz", "0.1 to 10000, or 0", settings.update_rate_hz);
    }
    check_range("time_scale", settings.time_scale, 0, 1000);
    if (settings.max_catch_up_ns < 0 || settings.max_catch_up_ns > 3600 * kSecond) {
        refuse("max_catch_up_ns", "0 to an hour (3.6e12 ns)",
               static_cast<double>(settings.max_catch_up_ns));
    }
    check_range("update_order", settings.update_order, GAMELOOP_UPDATE_BEFORE_RENDER,
                GAMELOOP_UPDATE_AFTER_RENDER);
    check_range("paused", settings.paused, 0, 1);
    check_range("on_demand", settings.on_demand, 0, 1);
    check_range("sync_to_display", settings.sync_to_display, 0, 1);
}

void check_frame_rate(const char* name, double rate_hz) {
    if (rate_hz != kInfinity && !within(rate_hz, 0.1, 1000)) {
        refuse(name, "0.1 to 1000, or infinity", rate_hz);
    }
}

void check_precision(std::int32_t precision) {
    check_range("precision", precision, GAMELOOP_PRECISION_BALANCED, GAMELOOP_PRECISION_EXACT);
}

void check_range(const char* name, double value, double low, double high) {
    if (!within(value, low, high)) {
        refuse(name, text_of(low) + " to " + text_of(high), value);
    }
}

void check_not_null(const char* name, const void* pointer) {
    if (!pointer) {
        throw quatd::StatusError(GAMELOOP_INVALID_ARGUMENT, name, "is null");
    }
}

}  // namespace gameloop
