/* gameloop.dll: a precise, cheap and responsive game loop for a Windows UI thread.
 *
 *     static int32_t GAMELOOP_CALL draw(void* user, const gl_frame* frame) { ...; return 0; }
 *
 *     gl_loop_settings settings;
 *     gl_loop loop;
 *     gl_loop_default_settings(&settings, sizeof settings);
 *     settings.frame_rate_hz = 144;
 *     settings.owner_window = (uintptr_t)window;
 *     settings.render = draw;
 *     gl_loop_create(&settings, &loop);
 *     gl_loop_start(loop);
 *     gl_run_message_loop(NULL);
 *     gl_loop_destroy(loop);
 *
 * A call that returns gl_status changes nothing when it fails, and gl_last_error() says why.
 * "Loop's thread" is the thread that created the loop; any other gets GAMELOOP_WRONG_THREAD.
 */
#ifndef GAMELOOP_H
#define GAMELOOP_H

#include <stdint.h>

#ifdef _WIN32
#define GAMELOOP_CALL __cdecl
#ifdef GAMELOOP_BUILDING
#define GAMELOOP_API __declspec(dllexport)
#else
#define GAMELOOP_API __declspec(dllimport)
#endif
#else
#define GAMELOOP_CALL
#define GAMELOOP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors and versions ---- */

#define GAMELOOP_ABI_VERSION 1

typedef int32_t gl_status;
#define GAMELOOP_OK 0
#define GAMELOOP_INVALID_ARGUMENT 1
#define GAMELOOP_INVALID_HANDLE 2 /* null, destroyed, or of another kind */
#define GAMELOOP_WRONG_THREAD 3
#define GAMELOOP_SYSTEM_ERROR 4  /* Windows refused a resource, or memory ran out */
#define GAMELOOP_INVALID_STATE 5 /* since 0.2.0 */

/* The GAMELOOP_ABI_VERSION that the DLL was built with. Never fails. Any thread. Since 0.1.0. */
GAMELOOP_API int32_t GAMELOOP_CALL gl_abi_version(void);

/* The message of this thread's latest failure, in UTF-8; empty before the first. Valid until the
 * thread's next failure. Never fails. Any thread. Since 0.1.0. */
GAMELOOP_API const char* GAMELOOP_CALL gl_last_error(void);

/* The two halves of that message, for a binding that has its own names: the argument or field that
 * was refused, empty if there was none, and the rest. Never fail. Any thread. Since 0.2.0. */
GAMELOOP_API const char* GAMELOOP_CALL gl_last_error_argument(void);
GAMELOOP_API const char* GAMELOOP_CALL gl_last_error_cause(void);

/* ---- The message pump ---- */

/* 1 if this thread's message queue is empty, else 0. The DLL's own messages count only when a frame
 * is due. It removes none of your messages, but like PeekMessage it runs those sent from other
 * threads. Never fails. Any thread. Since 0.1.0. */
GAMELOOP_API int32_t GAMELOOP_CALL gl_is_app_idle(void);

/* Runs this thread's loops, earliest deadline first, and waits between their frames. Call it once
 * each time that the queue falls empty, as Application.Idle does, then go back to the pump. It
 * returns when a message needs the pump, when no frame is near, and otherwise after 40 ms; a
 * message then wakes the pump in time. Fails only with GAMELOOP_SYSTEM_ERROR. Any thread.
 * Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_run_idle_loop(void);

/* Runs a frame that is overdue, and otherwise returns at once. A pump that calls it between
 * messages keeps the frames going even while posted messages pile up faster than they are handled.
 * Fails only with GAMELOOP_SYSTEM_ERROR. Any thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_run_overdue_frames(void);

/* The same for a framework that shows you a message only before it dispatches it, as a message
 * filter does. Pass the message's HWND and id. It runs no frame itself: one that is overdue runs
 * once the window has handled the message. Fails only with GAMELOOP_SYSTEM_ERROR. Any thread.
 * Since 0.2.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_before_dispatch(uint64_t window, uint32_t message);

/* A whole pump: dispatches messages and runs this thread's loops until WM_QUIT, whose code goes to
 * exit_code unless that is null. Fails only with GAMELOOP_SYSTEM_ERROR. Any thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_run_message_loop(int32_t* exit_code);

/* ---- Time ---- */

/* How much CPU a wait may spend on being punctual. None spins over 2 ms a frame. */
#define GAMELOOP_PRECISION_BALANCED 0    /* spins for as long as wake-ups are usually late */
#define GAMELOOP_PRECISION_POWER_SAVER 1 /* never spins */
#define GAMELOOP_PRECISION_EXACT 2       /* spins for longer than any recent wake-up was late */

/* Monotonic nanoseconds from an arbitrary start. Never fails. Any thread. Since 0.1.0. */
GAMELOOP_API int64_t GAMELOOP_CALL gl_timer_now_ns(void);

/* The counter behind that clock, in ticks: the performance counter or, where there is none,
 * timeGetTime without its wrap. Never fails. Any thread. Since 0.1.0. */
GAMELOOP_API int64_t GAMELOOP_CALL gl_timer_counter(void);

/* The counter's ticks a second. Never fails. Any thread. Since 0.1.0. */
GAMELOOP_API int64_t GAMELOOP_CALL gl_timer_frequency_hz(void);

/* Blocks, deaf to messages, until gl_timer_now_ns() reaches deadline_ns. Fails if the deadline is
 * negative or over a day away, or the precision is unknown. Any thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_timer_sleep_until(int64_t deadline_ns, int32_t precision);

/* Paces code that has its own loop or thread. Zero is null. */
typedef uint64_t gl_limiter;

/* frame_rate_hz is 0.1 to 1000, or infinity for no limit. Fails on any other rate, an unknown
 * precision or a null limiter. Any thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_timer_limiter_create(double frame_rate_hz,
                                                             int32_t precision,
                                                             gl_limiter* limiter);

/* Changes the rate from the next wait on, keeping the phase. Fails on a bad handle or rate. Any
 * thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_timer_limiter_set_rate(gl_limiter limiter,
                                                               double frame_rate_hz);

/* Blocks, deaf to messages, until the next frame is due; the first call returns at once. Called
 * over a frame late, it restarts from now and puts the frames missed in dropped_frames, unless that
 * is null. Fails on a bad handle. Any thread, one at a time. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_timer_limiter_wait(gl_limiter limiter,
                                                           int64_t* dropped_frames);

/* A wait in progress runs to its end. Fails on a bad handle. Any thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_timer_limiter_destroy(gl_limiter limiter);

/* ---- Loops ---- */

/* Zero is null. */
typedef uint64_t gl_loop;

/* Valid during the callback that receives it. */
typedef struct gl_frame {
    int64_t delta_ns;     /* update: the game time to simulate; render: real time since the last */
    int64_t total_ns;     /* update: game time after this step; render: the game time shown */
    int64_t index;        /* the number of earlier calls of this callback */
    double delta_seconds; /* the delta, unrounded */
    double alpha;         /* render: 0 shows the previous update's state, 1 the latest; update: 1 */
} gl_frame;

/* Runs on the loop's thread, never inside another callback of the same loop, and may call any
 * function here. Returns 0 to go on and anything else to stop the loop. Must not throw. */
typedef int32_t(GAMELOOP_CALL* gl_frame_callback)(void* user, const gl_frame* frame);

#define GAMELOOP_UPDATE_BEFORE_RENDER 0 /* least input lag */
#define GAMELOOP_UPDATE_AFTER_RENDER 1  /* for the next frame, so slow updates delay no render */

/* An owner_window that does not exist yet, which counts as hidden. */
#define GAMELOOP_WINDOW_PENDING UINT64_MAX
/* An owner_window that was closed and may open again. There are no frames, and no game time passes,
 * until the owner changes. Since 0.2.0. */
#define GAMELOOP_WINDOW_CLOSED (UINT64_MAX - 1)

/* A struct that begins with struct_size grows at its end. The DLL accepts every size from the
 * struct's first version up to this limit. It takes defaults for the fields that you lack, and
 * ignores or zeroes those that it does not know. Since 0.2.0. */
#define GAMELOOP_MAX_STRUCT_SIZE 4096

typedef struct gl_loop_settings {
    uint32_t struct_size;            /* set by gl_loop_default_settings */
    int32_t precision;               /* GAMELOOP_PRECISION_*; default balanced */
    double frame_rate_hz;            /* 0.1 to 1000, or infinity for uncapped; default 60 */
    double update_rate_hz;           /* 0.1 to 10000, or 0 for one step a frame; default 60 */
    double background_frame_rate_hz; /* cap while another program is active; default infinity */
    double time_scale;               /* game seconds in a real second, 0 to 1000; default 1 */
    int64_t max_catch_up_ns;         /* most delay that is made up, 0 to an hour; default 250 ms */
    /* An HWND, or 0 for none. Its destruction stops the loop. Nothing renders while it is hidden,
     * minimised or cloaked, the session is locked or the display is off. The frames follow its
     * monitor if frame_rate_hz is that monitor's rate, or a half, a third and so on, to 0.125%. For
     * that the rate must also be steady and at least 5, and the precision must not be exact. */
    uint64_t owner_window;
    int32_t update_order;     /* GAMELOOP_UPDATE_*; default before render */
    int32_t paused;           /* 1 stops updates but not renders; default 0 */
    int32_t on_demand;        /* 1 runs frames only after gl_loop_request_frame; default 0 */
    int32_t sync_to_display;  /* 1 runs a frame at each refresh of the owner's monitor; default 0 */
    gl_frame_callback update; /* may be null */
    gl_frame_callback render; /* may be null */
    void* user;
    /* A HANDLE to a semaphore, an auto-reset event or the like, or 0 for none. There is then one
     * frame for each signal, whatever the rates and the display. It must be open when you pass it.
     * The loop keeps a duplicate, which is what gl_loop_get_settings gives back; do not close that
     * one. If Windows refuses to wait on it, the loop goes on as if it had none. Since 0.2.0. */
    uint64_t pacing_handle;
} gl_loop_settings;

typedef struct gl_loop_state {
    int64_t next_frame_ns; /* on gl_timer_now_ns()'s clock; INT64_MAX when none is planned */
    int32_t running;
    int32_t hidden;     /* it is running, and nobody can see its owner */
    int32_t background; /* the background cap is in force */
    int32_t synced;     /* the frames are locked to the display */
} gl_loop_state;

/* Since 0.2.0. */
typedef struct gl_loop_display {
    uint32_t struct_size;
    int32_t refreshes_per_frame; /* 0 while the frames are not locked to the display */
    double refresh_rate_hz;      /* as measured on the owner's monitor; 0 if it has not been */
    int64_t missed_refreshes;    /* those that were due a new frame and showed the old one */
} gl_loop_display;

/* How many of the latest frames a loop remembers. */
#define GAMELOOP_RECENT_FRAMES 512

typedef struct gl_percentiles {
    int64_t p50_ns;
    int64_t p99_ns;
    int64_t max_ns;
} gl_percentiles;

typedef struct gl_loop_statistics {
    /* Since the loop was created. */
    int64_t frames;
    int64_t updates;
    int64_t dropped_frames;
    int64_t lost_ns;      /* real time that was never simulated */
    double frame_rate_hz; /* over the last second */
    /* Over the recent frames. */
    gl_percentiles interval;
    gl_percentiles update;
    gl_percentiles render;
} gl_loop_statistics;

typedef struct gl_frame_timing {
    int64_t start_ns;
    int64_t interval_ns; /* since the previous frame's start; 0 after a start or a rest */
    int64_t update_ns;   /* all of the frame's updates */
    int64_t render_ns;
} gl_frame_timing;

/* Fills in the defaults; struct_size is sizeof *settings. Fails on null or a bad size. Any thread.
 * Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_default_settings(gl_loop_settings* settings,
                                                              uint32_t struct_size);

/* Fails on null or a value out of range, as creating a loop would. Any thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_check_settings(const gl_loop_settings* settings);

/* Creates a stopped loop. Destroy it before its thread ends. Fails on null, a value out of range,
 * an owner that is no window, or a pacing handle that is not open. Any thread, which becomes the
 * loop's. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_create(const gl_loop_settings* settings,
                                                    gl_loop* loop);

/* Starts or resumes; game time goes on from where it stopped. Does nothing to a running loop. Fails
 * on a bad handle. Loop's thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_start(gl_loop loop);

/* No callback begins after this. Fails on a bad handle. Loop's thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_stop(gl_loop loop);

/* Stops the loop and ends its handle. Fails on a bad handle. Loop's thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_destroy(gl_loop loop);

/* Ends the handle at once, for a program that cannot wait for the loop's thread. A callback that is
 * under way runs to its end and none follows it. The loop's thread frees the loop when it next
 * pumps. Fails on a bad handle. Any thread. Since 0.2.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_abandon(gl_loop loop);

/* struct_size is sizeof *settings. Fails on a bad handle, null or a bad size. Loop's thread.
 * Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_get_settings(gl_loop loop, gl_loop_settings* settings,
                                                          uint32_t struct_size);

/* Takes effect at once and keeps the frames' phase. Fails on a bad handle, and as gl_loop_create
 * does. Loop's thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_set_settings(gl_loop loop,
                                                          const gl_loop_settings* settings);

/* Pauses, and runs one more update in the next frame. Fails on a bad handle. Loop's thread.
 * Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_step(gl_loop loop);

/* For tests: runs the frames that duration_ns holds at frame_rate_hz (60 if uncapped), now, without
 * a pump and as if the owner were shown. A remainder is kept for the next call. An on-demand loop
 * runs only the frames that were asked for. Fails on a bad handle, on a duration that is negative
 * or over a day, and with GAMELOOP_INVALID_STATE if the loop is running or inside a frame. Loop's
 * thread. Since 0.2.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_advance(gl_loop loop, int64_t duration_ns);

/* Asks an on-demand loop for a frame. Requests merge and respect the frame rate. Fails on a bad
 * handle. Any thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_request_frame(gl_loop loop);

/* Fails on a bad handle or null. Loop's thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_get_state(gl_loop loop, gl_loop_state* state);

/* struct_size is sizeof *display. Fails on a bad handle, null or a bad size. Loop's thread.
 * Since 0.2.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_get_display(gl_loop loop, gl_loop_display* display,
                                                         uint32_t struct_size);

/* Fails on a bad handle or null. Loop's thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_get_statistics(gl_loop loop,
                                                            gl_loop_statistics* statistics);

/* Copies the latest frames, oldest first and at most capacity of them, and sets count. Fails on a
 * bad handle, null or a negative capacity. Loop's thread. Since 0.1.0. */
GAMELOOP_API gl_status GAMELOOP_CALL gl_loop_get_recent_frames(gl_loop loop,
                                                               gl_frame_timing* frames,
                                                               int32_t capacity, int32_t* count);

#ifdef __cplusplus
}
#endif

#endif /* GAMELOOP_H */
