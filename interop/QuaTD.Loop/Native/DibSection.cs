using System.ComponentModel;
using System.Runtime.InteropServices;

namespace QuaTD.Loop.Native;

/// <summary>Pixels in plain memory, and a device context that draws on them. The handle is the bitmap's.</summary>
internal sealed class DibSection : SafeHandle
{
    // A process has 10,000 GDI handles, which small bitmaps would use up before their memory asked for a collection.
    private static readonly HandleCollector s_handles = new(nameof(DibSection), 500, 1000);

    private readonly long _bytes;

    public unsafe DibSection(Size size)
        : base(IntPtr.Zero, ownsHandle: true)
    {
        // A negative height puts the top row first.
        Win32.BitmapInfoHeader header = new()
        {
            Size = (uint)sizeof(Win32.BitmapInfoHeader),
            Width = size.Width,
            Height = -size.Height,
            Planes = 1,
            BitCount = 32,
        };
        SetHandle(Win32.CreateDIBSection(IntPtr.Zero, header, 0, out IntPtr pixels, IntPtr.Zero, 0));
        if (!IsInvalid)
        {
            _bytes = (long)size.Width * size.Height * sizeof(int);
            GC.AddMemoryPressure(_bytes);
            s_handles.Add();
            Pixels = pixels;
            // Made from no other context, it would end with this thread.
            IntPtr screen = Win32.GetDC(IntPtr.Zero);
            Context = Win32.CreateCompatibleDC(screen);
            _ = Win32.ReleaseDC(IntPtr.Zero, screen);
        }
        if (Context == IntPtr.Zero)
        {
            Dispose();
            throw new Win32Exception($"Windows has no memory or handles left for a canvas of {size.Width} × {size.Height} pixels.");
        }
        _ = Win32.SelectObject(Context, handle);
    }

    public IntPtr Pixels { get; }

    public IntPtr Context { get; }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        _ = Win32.DeleteDC(Context);
        GC.RemoveMemoryPressure(_bytes);
        s_handles.Remove();
        return Win32.DeleteObject(handle) != 0;
    }
}
