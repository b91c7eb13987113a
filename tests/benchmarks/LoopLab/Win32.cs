using System.Runtime.InteropServices;

namespace LoopLab;

internal static class Win32
{
    public const int Close = 0x10, FramePress = 0xA1, App = 0x8000;
    public const nint TitleBar = 2;
    public const uint Infinite = uint.MaxValue;
    private const uint NearestMonitor = 2;

    /// <summary>Whether the console closes with this program, as after a double click.</summary>
    public static bool OwnsConsole => GetConsoleProcessList(new uint[2], 2) == 1;

    public static bool QueueIsEmpty() => PeekMessageW(out _, 0, 0, 0, 0) == 0;

    public static nint MonitorOf(Control control) => MonitorFromWindow(control.Handle, NearestMonitor);

    /// <summary>Zero where Windows has none.</summary>
    public static nint CreateHighResolutionTimer()
    {
        const uint ManualResetHighResolution = 0x3, AllAccess = 0x1F0003;
        return CreateWaitableTimerExW(0, 0, ManualResetHighResolution, AllAccess);
    }

    public static void SetPrimaryButton(bool down)
    {
        const uint LeftDown = 0x2, LeftUp = 0x4, RightDown = 0x8, RightUp = 0x10;
        mouse_event(SystemInformation.MouseButtonsSwapped ? (down ? RightDown : RightUp) : (down ? LeftDown : LeftUp), 0, 0, 0, 0);
    }

    [DllImport("user32.dll")]
    public static extern nint WindowFromPoint(Point screen);

    [DllImport("user32.dll")]
    public static extern bool PostMessageW(nint window, int message, nint w, nint l);

    [DllImport("user32.dll")]
    public static extern nint SendMessageW(nint window, int message, nint w, nint l);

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

    [DllImport("user32.dll")]
    private static extern void mouse_event(uint flags, int x, int y, uint data, nuint extra);

    [DllImport("kernel32.dll")]
    private static extern nint CreateWaitableTimerExW(nint security, nint name, uint flags, uint access);

    [DllImport("kernel32.dll")]
    private static extern uint GetConsoleProcessList([Out] uint[] processes, uint capacity);

    [StructLayout(LayoutKind.Sequential, Size = 48)]
    private struct NativeMessage;
}
