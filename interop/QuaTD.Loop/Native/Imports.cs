using System.Runtime.InteropServices;

[assembly: DefaultDllImportSearchPaths(DllImportSearchPath.System32)]

namespace QuaTD.Loop.Native;

/// <summary>gameloop.h. Call <see cref="Library.EnsureLoaded"/> before the first use.</summary>
internal static unsafe class Imports
{
    internal const string Dll = "gameloop.dll";
    internal const int AbiVersion = 1;
    internal const ulong WindowPending = ulong.MaxValue;
    internal const ulong WindowClosed = ulong.MaxValue - 1;
    private const CallingConvention Cdecl = CallingConvention.Cdecl;

    [UnmanagedFunctionPointer(Cdecl)]
    internal delegate int FrameCallback(IntPtr user, FrameTime* frame);

    // Only the low 32 bits of a window handle matter; sign-extending them could yield one of the values above.
    internal static ulong ToWindow(IntPtr handle) => unchecked((uint)handle.ToInt64());

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern IntPtr gl_last_error();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern IntPtr gl_last_error_argument();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern IntPtr gl_last_error_cause();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern int gl_is_app_idle();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_run_idle_loop();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_before_dispatch(ulong window, int message);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern long gl_timer_now_ns();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern long gl_timer_counter();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern long gl_timer_frequency_hz();

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_timer_sleep_until(long deadline, LoopPrecision precision);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_timer_limiter_create(double frameRate, LoopPrecision precision, out ulong limiter);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_timer_limiter_set_rate(ulong limiter, double frameRate);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_timer_limiter_wait(ulong limiter, out long droppedFrames);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_timer_limiter_destroy(ulong limiter);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_check_settings(in Settings settings);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_create(in Settings settings, out ulong loop);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_start(ulong loop);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_stop(ulong loop);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_destroy(ulong loop);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_abandon(ulong loop);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_set_settings(ulong loop, in Settings settings);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_step(ulong loop);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_advance(ulong loop, long duration);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_request_frame(ulong loop);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_get_state(ulong loop, out State state);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_get_display(ulong loop, out Display display, int size);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_get_statistics(ulong loop, out LoopStatistics statistics);

    [DllImport(Dll, CallingConvention = Cdecl, ExactSpelling = true)]
    internal static extern Status gl_loop_get_recent_frames(ulong loop, FrameTiming* frames, int capacity, out int count);
}
