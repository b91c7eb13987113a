using System.Drawing.Imaging;
using System.Drawing.Text;
using System.Runtime.CompilerServices;
using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>An opaque picture in memory, to draw on with sprites, raw pixels or GDI+.</summary>
/// <remarks>
/// Its drawing methods count in pixels, ignore the transform and clip of <see cref="Graphics"/>, leave out whatever lies
/// outside the canvas, and allocate nothing. Use a canvas on one thread at a time.
/// </remarks>
public sealed unsafe partial class Canvas : IDisposable
{
    private readonly DibSection _section;
    private readonly PixelImports.Surface _surface;
    private readonly CanvasGraphics _graphics;
    private bool _gdiMayBeDrawing;
    private bool _disposed;

    /// <summary>Creates a black canvas.</summary>
    /// <param name="size">In pixels. Each side is at least 1, and the area at most that of 16,384 × 16,384.</param>
    /// <exception cref="ArgumentOutOfRangeException">The size is out of range.</exception>
    /// <exception cref="System.ComponentModel.Win32Exception">Windows has no memory or handles left for it.</exception>
    public Canvas(Size size)
    {
        CheckSize(size, nameof(size));
        Library.EnsureLoaded();
        Size = size;
        _section = new DibSection(size);
        _surface = new PixelImports.Surface(_section.Pixels, size);
        _graphics = new CanvasGraphics(_section);
        Clear(Color.Black);
    }

    /// <summary>The size in pixels.</summary>
    public Size Size { get; }

    /// <summary>Draws on the canvas with GDI+ or <see cref="TextRenderer"/>. It needs no disposing; if you dispose it, the canvas makes another.</summary>
    public Graphics Graphics
    {
        get
        {
            if (_disposed)
            {
                ThrowDisposed();
            }
            _gdiMayBeDrawing = true;
            return _graphics.Get();
        }
    }

    /// <summary>
    /// The address of the top left pixel. A pixel is the bytes blue, green, red and one that is ignored. The address
    /// does not keep the canvas alive, so hold on to the canvas while you use it.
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
    /// The pixels, row by row from the top, as 0xRRGGBB. The top byte is unused, and may hold anything. The span
    /// does not keep the canvas alive, so hold on to the canvas while you use it.
    /// </summary>
    public Span<int> Pixels => new((void*)Scan0, Size.Width * Size.Height);
#endif

    /// <summary>A view's canvas ignores <see cref="Dispose"/>, and is freed by the view.</summary>
    internal bool BelongsToAView { get; set; }

    internal Rectangle Bounds => new(Point.Empty, Size);

    /// <summary>Reads one pixel.</summary>
    /// <param name="x">Its column.</param>
    /// <param name="y">Its row.</param>
    /// <returns>An opaque colour.</returns>
    /// <exception cref="ArgumentOutOfRangeException">The pixel is outside the canvas.</exception>
    public Color GetPixel(int x, int y)
    {
        if (!Bounds.Contains(x, y))
        {
            bool badColumn = x < 0 || x >= Size.Width;
            throw new ArgumentOutOfRangeException(badColumn ? nameof(x) : nameof(y), badColumn ? x : y, $"The canvas is {Size.Width} × {Size.Height} pixels.");
        }
        int pixel = ((int*)Scan0)[(y * Size.Width) + x];
        GC.KeepAlive(this);
        return Color.FromArgb(pixel | Opaque);
    }

    /// <summary>Copies the picture, for a screenshot.</summary>
    /// <returns>A new, opaque bitmap, which the caller disposes.</returns>
    public Bitmap ToBitmap()
    {
        fixed (PixelImports.Surface* surface = &Surface)
        {
            Bitmap copy = new(Size.Width, Size.Height, PixelFormat.Format32bppArgb);
            // A new bitmap of this format has no gaps between its rows, and the top one first.
            BitmapData rows = copy.LockBits(Bounds, ImageLockMode.WriteOnly, copy.PixelFormat);
            PixelImports.gl_pixels_read(surface, (int*)rows.Scan0);
            copy.UnlockBits(rows);
            return copy;
        }
    }

    /// <summary>Frees the canvas now, unless it is a view's. One that is not disposed is freed when it is collected.</summary>
    public void Dispose()
    {
        if (!BelongsToAView)
        {
            _disposed = true;
            _graphics.Dispose();
            _section.Dispose();
        }
    }

    internal static bool CanHave(Size size) => size.Width > 0 && size.Height > 0 && (long)size.Width * size.Height <= PixelImports.LargestArea;

    internal static void CheckSize(Size size, string argument)
    {
        if (!CanHave(size))
        {
            throw new ArgumentOutOfRangeException(
                argument, size, "Each side of a canvas must be at least 1 pixel, and its area at most that of 16,384 × 16,384.");
        }
    }

    /// <summary>Takes <see cref="Graphics"/> back from the last frame's handlers, with no transform and no clip.</summary>
    internal void ResetGraphics(TextRenderingHint textHint)
    {
        _graphics.Reset(textHint);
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

    private static void ThrowDisposed() => throw new ObjectDisposedException(
        nameof(Canvas), "The canvas has been disposed. A view replaces its canvas when its size changes, so get that from the event in each frame.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void FlushGdi() => _ = Win32.GdiFlush();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void PrepareForAccess()
    {
        if (_disposed)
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
