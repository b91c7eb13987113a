using System.Runtime.InteropServices;

namespace QuaTD.Testing;

/// <summary>Mouse and keyboard input that enters the system as a device's would.</summary>
internal static class RealInput
{
    private const uint LeftDown = 0x2, LeftUp = 0x4, RightDown = 0x8, RightUp = 0x10;
    private const uint ExtendedKey = 0x1, KeyUp = 0x2;

    public static void MoveTo(Point screen) => Cursor.Position = screen;

    public static void Press(MouseButtons button = MouseButtons.Left) =>
        mouse_event(button == MouseButtons.Left ? LeftDown : RightDown, 0, 0, 0, 0);

    public static void Release(MouseButtons button = MouseButtons.Left) =>
        mouse_event(button == MouseButtons.Left ? LeftUp : RightUp, 0, 0, 0, 0);

    public static void Click(Point screen, MouseButtons button = MouseButtons.Left)
    {
        MoveTo(screen);
        Press(button);
        Release(button);
    }

    public static void Press(Keys key) => keybd_event((byte)key, 0, FlagsOf(key), 0);

    public static void Release(Keys key) => keybd_event((byte)key, 0, FlagsOf(key) | KeyUp, 0);

    /// <summary>Presses the keys in order and releases them in reverse.</summary>
    public static void Type(params Keys[] chord)
    {
        Array.ForEach(chord, Press);
        foreach (Keys key in Enumerable.Reverse(chord))
        {
            Release(key);
        }
    }

    /// <summary>Windows gives the foreground only to the program that had the latest input, so this sends some that does nothing.</summary>
    public static void BringToFront(nint window) => Eventually.True(() =>
    {
        if (GetForegroundWindow() != window)
        {
            mouse_event(0, 0, 0, 0, 0);
            SetForegroundWindow(window);
        }
        return GetForegroundWindow() == window;
    });

    private static uint FlagsOf(Keys key) => key is (>= Keys.PageUp and <= Keys.Down) or Keys.Delete ? ExtendedKey : 0;

    [DllImport("user32.dll")]
    private static extern nint GetForegroundWindow();

    [DllImport("user32.dll")]
    private static extern bool SetForegroundWindow(nint window);

    [DllImport("user32.dll")]
    private static extern void mouse_event(uint flags, int x, int y, uint data, nuint extra);

    [DllImport("user32.dll")]
    private static extern void keybd_event(byte key, byte scanCode, uint flags, nuint extra);
}
