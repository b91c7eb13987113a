#pragma once

// Copies the structs that carry their size to and from callers built with any version of the
// header. Each function throws a quatd::StatusError for null or a bad size.

#include <cstdint>

#include "gameloop.h"

namespace gameloop {

gl_loop_settings read_settings(const gl_loop_settings* from);
void write_settings(const gl_loop_settings& from, gl_loop_settings* to, std::uint32_t struct_size);
void write_display(const gl_loop_display& from, gl_loop_display* to, std::uint32_t struct_size);

}  // namespace gameloop
