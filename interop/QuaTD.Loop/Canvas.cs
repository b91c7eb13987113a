using System.Drawing.Imaging;
using System.Runtime.CompilerServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>
/// An opaque surface for sprites, raw pixels and GDI+, that is cleared, copied and shown at the speed of memory.
/// Draw a background on one once, and copy it to the frame's canvas in every frame.
/// </summary>
/// <remarks>
/// Its own methods count in pixels, ignore the transform and clip of <see cref="Graphics"/>, leave out whatever lies
/// outside the canvas, and allocate nothing. Use a canvas on one thread at a time.
/// </remarks>
public sealed unsafe partial class Canvas : IDisposable
{
    // A program may keep a canvas's Graphics and let go of the canvas.
    private static readonly ConditionalWeakTable<Graphics, DibSection> s_sectionOf = new();

    private readonly DibSection _section;
    private readonly PixelImports.Surface _surface;
    private readonly Graphics _graphics;
    private bool _gdiMayBeDrawing;

    /// <summary>Creates a black canvas.</summary>
    /// <param name="size">In pixels. Each side is at least 1, and the area at most that of 16,384 × 16,384.</param>
    /// <exception cref="ArgumentOutOfRangeException">The size is out of range.</exception>
    public Canvas(Size size)
    {
        CheckSize(size, nameof(size));
        Library.EnsureLoaded();
        Size = size;
        _section = new DibSection(size);
        _surface = new PixelImports.Surface(_section.Pixels, size);
        // On a device context, as in OnPaint. On a Bitmap, TextRenderer would draw on a copy, slowly and raggedly.
        _graphics = Graphics.FromHdc(_section.Context);
        s_sectionOf.Add(_graphics, _section);
        Clear(Color.Black);
    }

    /// <summary>The size in pixels.</summary>
    public Size Size { get; }

    /// <summary>Draws on the canvas with GDI+ or <see cref="TextRenderer"/>. It belongs to the canvas: do not dispose it.</summary>
    public Graphics Graphics
    {
        get
        {
            _gdiMayBeDrawing = true;
            return _graphics;
        }
    }

    /// <summary>
    /// The address of the top left pixel. A pixel is the bytes blue, green, red and one that is ignored. The memory
    /// lasts until the canvas is disposed or collected.
    /// </summary>
    public IntPtr Scan0
    {
        get
        {
            PrepareForAccess();
            return _section.Pixels;
        }
    }

    /// <summary>The bytes from one row to the next: always four times the width.</summary>
    public int Stride => Size.Width * sizeof(int);

#if NET
    /// <summary>
    /// The pixels, row by row from the top, as 0xRRGGBB. The top byte is ignored, and may hold anything. The memory
    /// lasts until the canvas is disposed or collected.
    /// </summary>
    public Span<int> Pixels => new((void*)Scan0, Size.Width * Size.Height);
#endif

    internal bool IsDisposed { get; private set; }

    internal Rectangle Bounds => new(Point.Empty, Size);

    /// <summary>Copies the picture, for a screenshot.</summary>
    /// <returns>A new, opaque bitmap, which the caller disposes.</returns>
    public Bitmap ToBitmap()
    {
        using Bitmap shared = new(Size.Width, Size.Height, Stride, PixelFormat.Format32bppRgb, Scan0);
        Bitmap copy = shared.Clone(Bounds, PixelFormat.Format32bppArgb);
        GC.KeepAlive(this);
        return copy;
    }

    /// <summary>Frees the canvas now. One that is not disposed is freed when it is collected.</summary>
    public void Dispose()
    {
        IsDisposed = true;
        _graphics.Dispose();
        _section.Dispose();
    }

    internal static void CheckSize(Size size, string argument)
    {
        if (size.Width < 1 || size.Height < 1 || (long)size.Width * size.Height > PixelImports.LargestArea)
        {
            throw new ArgumentOutOfRangeException(
                argument, size, "Each side of a canvas must be at least 1 pixel, and its area at most that of 16,384 × 16,384.");
        }
    }

    /// <summary>Takes <see cref="Graphics"/> back from the last frame's handlers, with no transform and no clip.</summary>
    /// <exception cref="ArgumentException">It has been disposed.</exception>
    internal void ResetGraphics()
    {
        _graphics.ResetTransform();
        _graphics.ResetClip();
        _ = Win32.GdiFlush();
        _gdiMayBeDrawing = false;
    }

    internal void ShowOn(IntPtr deviceContext, Rectangle target, Point from)
    {
        _ = Win32.BitBlt(deviceContext, target.X, target.Y, target.Width, target.Height, _section.Context, from.X, from.Y, Win32.SourceCopy);
        // GDI must have read the pixels before the next frame overwrites them.
        _ = Win32.GdiFlush();
        GC.KeepAlive(this);
    }

    private static void ThrowDisposed() => throw new ObjectDisposedException(nameof(Canvas));

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void FlushGdi() => _ = Win32.GdiFlush();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void PrepareForAccess()
    {
        if (IsDisposed)
        {
            ThrowDisposed();
        }
        if (_gdiMayBeDrawing)
        {
            // GDI may batch its calls.
            FlushGdi();
        }
    }
}
