#pragma once

#include <cstdint>

#include "gameloop.h"

namespace gameloop {

gl_loop_settings default_settings();

// Each throws a quatd::StatusError that names the argument.
void check_settings(const gl_loop_settings& settings);
void check_frame_rate(const char* name, double rate_hz);
void check_precision(std::int32_t precision);
void check_range(const char* name, double value, double low, double high);
void check_not_null(const char* name, const void* pointer);

}  // namespace gameloop
