/* Controls the stand-in dxgi.dll, whose monitors all refresh on one known grid.
 *
 * Load bin/stand-in/dxgi.dll by its full path before anything else asks for "dxgi.dll": the loader
 * then answers every such request with it. Find these functions with GetProcAddress. Any thread may
 * call them. */
#ifndef STAND_IN_DXGI_H
#define STAND_IN_DXGI_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    STAND_IN_HEALTHY = 0,
    STAND_IN_WAIT_FAILS = 1,
    STAND_IN_WAIT_RETURNS_AT_ONCE = 2,
    STAND_IN_WAIT_BLOCKS = 3,        /* until the fault changes */
    STAND_IN_WAIT_NEVER_RETURNS = 4, /* even after the fault changes */
    STAND_IN_NO_OUTPUT_MATCHES = 5   /* outputs name no monitor, and waits on them fail */
};

/* Blanks come at first_blank_ns, on the clock of gl_timer_now_ns, and at every whole period before
 * and after. The default is 60 Hz through zero. As after a change of mode, earlier factories are no
 * longer current. A rate that is not positive is ignored. */
void __cdecl stand_in_set_grid(double rate_hz, int64_t first_blank_ns);

/* Affects the waits that begin afterwards. Entering or leaving STAND_IN_NO_OUTPUT_MATCHES also
 * makes earlier factories not current. */
void __cdecl stand_in_set_fault(int32_t fault);

/* How many calls of WaitForVBlank have begun. */
int64_t __cdecl stand_in_wait_count(void);

#ifdef __cplusplus
}
#endif

#endif
