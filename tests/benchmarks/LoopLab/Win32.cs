using System.Runtime.InteropServices;

namespace LoopLab;

internal static class Win32
{
    public const int Close = 0x10, App = 0x8000;
    public const uint Infinite = uint.MaxValue;
    private const uint NearestMonitor = 2;

    public static bool QueueIsEmpty() => PeekMessageW(out _, 0, 0, 0, 0) == 0;

    public static nint MonitorOf(Control control) => MonitorFromWindow(control.Handle, NearestMonitor);

    [DllImport("user32.dll")]
    public static extern bool PostMessageW(nint window, int message, nint w, nint l);

    [DllImport("user32.dll", CharSet = CharSet.Unicode)]
    public static extern nint FindWindowW(string className, string title);

    [DllImport("user32.dll")]
    public static extern bool IsWindowVisible(nint window);

    [DllImport("winmm.dll")]
    public static extern uint timeBeginPeriod(uint milliseconds);

    [DllImport("winmm.dll")]
    public static extern uint timeEndPeriod(uint milliseconds);

    [DllImport("ntdll.dll")]
    public static extern int NtQueryTimerResolution(out uint coarsest, out uint finest, out uint current);

    [DllImport("kernel32.dll")]
    public static extern void Sleep(uint milliseconds);

    [DllImport("kernel32.dll")]
    public static extern nint CreateWaitableTimerExW(nint security, nint name, uint flags, uint access);

    [DllImport("kernel32.dll")]
    public static extern bool SetWaitableTimer(nint timer, in long due, int period, nint routine, nint argument, bool resume);

    [DllImport("kernel32.dll")]
    public static extern uint WaitForSingleObject(nint handle, uint milliseconds);

    [DllImport("kernel32.dll")]
    public static extern bool CloseHandle(nint handle);

    [DllImport("kernel32.dll")]
    public static extern bool QueryProcessCycleTime(nint process, out ulong cycles);

    [DllImport("kernel32.dll")]
    public static extern bool QueryThreadCycleTime(nint thread, out ulong cycles);

    [DllImport("kernel32.dll")]
    public static extern bool GetHandleInformation(nint handle, out uint flags);

    [DllImport("user32.dll")]
    private static extern int PeekMessageW(out NativeMessage message, nint window, uint first, uint last, uint flags);

    [DllImport("user32.dll")]
    private static extern nint MonitorFromWindow(nint window, uint flags);

    [StructLayout(LayoutKind.Sequential, Size = 48)]
    private struct NativeMessage;
}
