using System.Runtime.InteropServices;

namespace QuaTD.Loop.Tests;

internal static class Win32
{
    public const int Close = 0x10, CancelMode = 0x1F, HitTest = 0x84, CaptionPress = 0xA1, CaptionRightPress = 0xA4, MouseMove = 0x200, SystemCommand = 0x112;
    public const int EnterMenuLoop = 0x211, ExitMenuLoop = 0x212, EnterSizeMove = 0x231, ExitSizeMove = 0x232, App = 0x8000;

    /// <summary>Closes a message box or common dialog, once it has opened and something else has been done meanwhile.</summary>
    public static Task CloseDialog(string title, Action meanwhile) => Task.Run(() =>
    {
        Eventually.True(() => IsWindowVisible(FindWindowW("#32770", title)));
        try
        {
            meanwhile();
        }
        finally
        {
            PostMessageW(FindWindowW("#32770", title), Close, 0, 0);
        }
    });

    public static bool IsPosted(nint window, int message)
    {
        const int OnlyPosted = 0x98 << 16;
        return PeekMessageW(new long[8], window, message, message, OnlyPosted);
    }

    [DllImport("user32.dll")]
    public static extern nint SendMessageW(nint window, int message, nint w, nint l);

    [DllImport("user32.dll")]
    public static extern bool PostMessageW(nint window, int message, nint w, nint l);

    [DllImport("user32.dll")]
    private static extern bool PeekMessageW([Out] long[] message, nint window, int first, int last, int flags);

    [DllImport("user32.dll", CharSet = CharSet.Unicode)]
    private static extern nint FindWindowW(string className, string title);

    [DllImport("user32.dll")]
    private static extern bool IsWindowVisible(nint window);
}
