using System.Runtime.InteropServices;

namespace QuaTD.Loop.Native;

internal static class Win32
{
    // Room for a MSG.
    private const int MessageWords = 6;

    public const uint LoadLibrarySearchSystem32 = 0x800;
    public const uint SourceCopy = 0x00CC0020;

    [DllImport("kernel32.dll", CharSet = CharSet.Unicode, ExactSpelling = true, SetLastError = true)]
    public static extern IntPtr LoadLibraryExW(string path, IntPtr reserved, uint flags);

    [DllImport("kernel32.dll", CharSet = CharSet.Ansi, BestFitMapping = false, ExactSpelling = true)]
    public static extern IntPtr GetProcAddress(IntPtr module, [MarshalAs(UnmanagedType.LPStr)] string name);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern IntPtr GetDC(IntPtr window);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern int ReleaseDC(IntPtr window, IntPtr context);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern IntPtr WindowFromDC(IntPtr context);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern short GetKeyState(Keys key);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern int RedrawWindow(IntPtr window, IntPtr area, IntPtr region, Redraw flags);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern int InSendMessage();

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern int PostMessageW(IntPtr window, int message, IntPtr w, IntPtr l);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern IntPtr SendMessageW(IntPtr window, int message, IntPtr w, IntPtr l);

    [DllImport("user32.dll", ExactSpelling = true)]
    public static extern unsafe int PeekMessageW(long* message, IntPtr window, int first, int last, uint remove);

    public static unsafe bool IsPosted(IntPtr window, int message)
    {
        const uint OnlyPosted = 0x98 << 16;
        long* found = stackalloc long[MessageWords];
        return PeekMessageW(found, window, message, message, OnlyPosted) != 0;
    }

    public static unsafe void RemoveQueued(int message)
    {
        long* removed = stackalloc long[MessageWords];
        _ = PeekMessageW(removed, IntPtr.Zero, message, message, remove: 1);
    }

    [DllImport("gdi32.dll", ExactSpelling = true)]
    public static extern int GetClipBox(IntPtr context, out Rect box);

    [DllImport("gdi32.dll", ExactSpelling = true)]
    public static extern IntPtr CreateCompatibleDC(IntPtr context);

    [DllImport("gdi32.dll", ExactSpelling = true, SetLastError = true)]
    public static extern IntPtr CreateDIBSection(
        IntPtr context, in BitmapInfoHeader header, uint usage, out IntPtr pixels, IntPtr section, uint offset);

    [DllImport("gdi32.dll", ExactSpelling = true)]
    public static extern IntPtr SelectObject(IntPtr context, IntPtr gdiObject);

    [DllImport("gdi32.dll", ExactSpelling = true)]
    public static extern int BitBlt(
        IntPtr target, int x, int y, int width, int height, IntPtr source, int sourceX, int sourceY, uint operation);

    [DllImport("gdi32.dll", ExactSpelling = true)]
    public static extern int GdiFlush();

    [DllImport("gdi32.dll", ExactSpelling = true)]
    public static extern int DeleteObject(IntPtr gdiObject);

    [DllImport("gdi32.dll", ExactSpelling = true)]
    public static extern int DeleteDC(IntPtr context);

    [Flags]
    public enum Redraw
    {
        Invalidate = 0x1,
        Erase = 0x4,
        Validate = 0x8,
        NoErase = 0x20,
        NoChildren = 0x40,
        UpdateNow = 0x100,
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Rect
    {
        private readonly int _left;
        private readonly int _top;
        private readonly int _right;
        private readonly int _bottom;

        public Rectangle ToRectangle() => Rectangle.FromLTRB(_left, _top, _right, _bottom);
    }

    /// <summary>BITMAPINFOHEADER; zero suits the fields that are left out.</summary>
    [StructLayout(LayoutKind.Sequential, Size = 40)]
    public struct BitmapInfoHeader
    {
        public uint Size;
        public int Width;
        public int Height;
        public ushort Planes;
        public ushort BitCount;
    }
}
