/* The header is C, and these sizes and offsets are part of the ABI. */
#include <stddef.h>

#include "gameloop.h"

#define BY_WIDTH(in_64_bits, in_32_bits) (sizeof(void*) == 8 ? (in_64_bits) : (in_32_bits))
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type)
#define FIELD(type, field, offset) _Static_assert(offsetof(type, field) == (offset), #field)

SIZE(gl_frame, 40);
FIELD(gl_frame, delta_ns, 0);
FIELD(gl_frame, total_ns, 8);
FIELD(gl_frame, index, 16);
FIELD(gl_frame, delta_seconds, 24);
FIELD(gl_frame, alpha, 32);

SIZE(gl_loop_settings, BY_WIDTH(104, 96));
FIELD(gl_loop_settings, struct_size, 0);
FIELD(gl_loop_settings, precision, 4);
FIELD(gl_loop_settings, frame_rate_hz, 8);
FIELD(gl_loop_settings, update_rate_hz, 16);
FIELD(gl_loop_settings, background_frame_rate_hz, 24);
FIELD(gl_loop_settings, time_scale, 32);
FIELD(gl_loop_settings, max_catch_up_ns, 40);
FIELD(gl_loop_settings, owner_window, 48);
FIELD(gl_loop_settings, update_order, 56);
FIELD(gl_loop_settings, paused, 60);
FIELD(gl_loop_settings, on_demand, 64);
FIELD(gl_loop_settings, sync_to_display, 68);
FIELD(gl_loop_settings, update, 72);
FIELD(gl_loop_settings, render, BY_WIDTH(80, 76));
FIELD(gl_loop_settings, user, BY_WIDTH(88, 80));
FIELD(gl_loop_settings, pacing_handle, BY_WIDTH(96, 88));

SIZE(gl_loop_state, 24);
FIELD(gl_loop_state, next_frame_ns, 0);
FIELD(gl_loop_state, running, 8);
FIELD(gl_loop_state, hidden, 12);
FIELD(gl_loop_state, background, 16);
FIELD(gl_loop_state, synced, 20);

SIZE(gl_loop_display, 24);
FIELD(gl_loop_display, struct_size, 0);
FIELD(gl_loop_display, refreshes_per_frame, 4);
FIELD(gl_loop_display, refresh_rate_hz, 8);
FIELD(gl_loop_display, missed_refreshes, 16);

SIZE(gl_percentiles, 24);
FIELD(gl_percentiles, p50_ns, 0);
FIELD(gl_percentiles, p99_ns, 8);
FIELD(gl_percentiles, max_ns, 16);

SIZE(gl_loop_statistics, 112);
FIELD(gl_loop_statistics, frames, 0);
FIELD(gl_loop_statistics, updates, 8);
FIELD(gl_loop_statistics, dropped_frames, 16);
FIELD(gl_loop_statistics, lost_ns, 24);
FIELD(gl_loop_statistics, frame_rate_hz, 32);
FIELD(gl_loop_statistics, interval, 40);
FIELD(gl_loop_statistics, update, 64);
FIELD(gl_loop_statistics, render, 88);

SIZE(gl_frame_timing, 32);
FIELD(gl_frame_timing, start_ns, 0);
FIELD(gl_frame_timing, interval_ns, 8);
FIELD(gl_frame_timing, update_ns, 16);
FIELD(gl_frame_timing, render_ns, 24);
