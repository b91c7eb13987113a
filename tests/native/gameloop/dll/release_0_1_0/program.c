/* A program that knows only the header beside it, which is release 0.1.0's and never changes. */
#include "gameloop.h"

#include <windows.h>

static int32_t GAMELOOP_CALL count(void* user, const gl_frame* frame) {
    *(int64_t*)user = frame->index + 1;
    if (frame->index == 9) {
        PostQuitMessage(0);
    }
    return frame->index == 9;
}

/* Returns the frames that it saw, which should be ten, or the negative of the line that failed. */
int64_t run_program_of_0_1_0(void) {
    struct {
        gl_loop_settings settings;
        uint64_t beyond;
    } own = {.beyond = UINT64_MAX};
    gl_loop loop = 0;
    gl_loop_statistics statistics;
    int64_t frames = 0;

    if (sizeof own.settings != (sizeof(void*) == 8 ? 96 : 88) ||
        gl_abi_version() != GAMELOOP_ABI_VERSION ||
        gl_loop_default_settings(&own.settings, sizeof own.settings) != GAMELOOP_OK) {
        return -__LINE__;
    }
    own.settings.frame_rate_hz = 200;
    own.settings.render = count;
    own.settings.user = &frames;
    if (gl_loop_create(&own.settings, &loop) != GAMELOOP_OK ||
        gl_loop_get_settings(loop, &own.settings, sizeof own.settings) != GAMELOOP_OK ||
        gl_loop_set_settings(loop, &own.settings) != GAMELOOP_OK ||
        gl_loop_start(loop) != GAMELOOP_OK || gl_run_message_loop(NULL) != GAMELOOP_OK ||
        gl_loop_get_statistics(loop, &statistics) != GAMELOOP_OK ||
        gl_loop_destroy(loop) != GAMELOOP_OK) {
        return -__LINE__;
    }
    return own.beyond == UINT64_MAX && statistics.frames == frames ? frames : -__LINE__;
}
