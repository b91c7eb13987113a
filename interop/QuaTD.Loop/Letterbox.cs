using QuaTD.Loop.Native;

namespace QuaTD.Loop;

/// <summary>Shows a picture in proportion in the middle of a view, with bars beside it.</summary>
internal sealed class Letterbox : IDisposable
{
    // More than any monitor shows. Only a view that is printed whole takes several pieces.
    private const int LongestPiece = 8192;

    private Canvas? _buffer;

    public static Rectangle Fit(Size picture, Size view, bool wholeNumbers)
    {
        double scale = Math.Min((double)view.Width / picture.Width, (double)view.Height / picture.Height);
        scale = wholeNumbers && scale >= 1 ? Math.Floor(scale) : scale;
        int width = Math.Max((int)Math.Round(picture.Width * scale), 1), height = Math.Max((int)Math.Round(picture.Height * scale), 1);
        return new Rectangle((view.Width - width) / 2, (view.Height - height) / 2, width, height);
    }

    /// <summary>The picture's pixel that is shown at a point of the view.</summary>
    public static Point PixelAt(Point point, Size picture, Rectangle shown) =>
        new(PixelAt((double)point.X - shown.X, picture.Width, shown.Width), PixelAt((double)point.Y - shown.Y, picture.Height, shown.Height));

    /// <summary>Scales only what can be seen of an area, and shows picture and bars at once, so that nothing flickers.</summary>
    public void Show(IntPtr context, Rectangle area, Canvas picture, Rectangle shown, Color bars)
    {
        _ = Win32.GetClipBox(context, out Win32.Rect clip);
        area.Intersect(clip.ToRectangle());
        // Sharp sampling would drop whole lines from a picture that is shrunk.
        Sampling sampling = shown.Width < picture.Size.Width || shown.Height < picture.Size.Height ? Sampling.Smooth : Sampling.Nearest;
        for (int y = area.Top; y < area.Bottom; y += LongestPiece)
        {
            for (int x = area.Left; x < area.Right; x += LongestPiece)
            {
                Rectangle piece = Rectangle.Intersect(area, new Rectangle(x, y, LongestPiece, LongestPiece));
                Canvas buffer = BufferFor(piece.Size);
                Rectangle target = new(shown.X - x, shown.Y - y, shown.Width, shown.Height);
                buffer.Fill(new Rectangle(0, 0, piece.Width, target.Top), bars);
                buffer.Fill(Rectangle.FromLTRB(0, target.Bottom, piece.Width, piece.Height), bars);
                buffer.Fill(new Rectangle(0, target.Top, target.Left, target.Height), bars);
                buffer.Fill(Rectangle.FromLTRB(target.Right, target.Top, piece.Width, target.Bottom), bars);
                buffer.StretchWithin(piece.Size, picture, target, sampling);
                buffer.ShowOn(context, piece, Point.Empty);
            }
        }
    }

    public void Dispose()
    {
        _buffer?.Dispose();
        _buffer = null;
    }

    private static int PixelAt(double offset, int pixels, int shown) =>
        (int)Math.Max(Math.Min(Math.Floor((offset + 0.5) * pixels / shown), int.MaxValue), int.MinValue);

    // It only grows, and in steps, so that resizing the window seldom replaces it.
    private Canvas BufferFor(Size size)
    {
        Size had = _buffer?.Size ?? Size.Empty;
        if (_buffer is null || had.Width < size.Width || had.Height < size.Height)
        {
            Dispose();
            _buffer = new Canvas(new Size(Math.Max(had.Width, size.Width | 127), Math.Max(had.Height, size.Height | 127)));
        }
        return _buffer;
    }
}
