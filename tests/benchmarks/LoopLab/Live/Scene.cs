using System.Diagnostics;
using LoopLab.Measuring;

namespace LoopLab.Live;

/// <summary>Moving squares or the test pattern, and a graph of frame intervals, drawn by whichever loop and thread is running.</summary>
internal sealed class Scene(Control surface, SampleLog frameTimes) : IDisposable
{
    private const int Lanes = 5, LaneHeight = 34, GraphHeight = 140, GraphFrames = 200;

    private readonly Lock _drawing = new();
    private readonly Graphics _window = surface.CreateGraphics();
    private readonly Size _size = surface.ClientSize;
    private BufferedGraphics? _buffer;
    private bool _disposed;

    public static Size PreferredSize => new(800, (Lanes * LaneHeight) + GraphHeight + 20);

    public void Draw(double rate, long depicts, bool testPattern)
    {
        lock (_drawing)
        {
            if (_disposed)
            {
                return;
            }
            _buffer ??= BufferedGraphicsManager.Current.Allocate(_window, new Rectangle(Point.Empty, _size));
            Graphics graphics = _buffer.Graphics;
            graphics.FillRectangle(Brushes.Black, 0, 0, _size.Width, _size.Height);
            double seconds = (double)depicts / Stopwatch.Frequency;
            if (testPattern)
            {
                TestPattern.Draw(graphics, new Rectangle(0, 0, _size.Width, Lanes * LaneHeight), frameTimes.Count, seconds);
            }
            else
            {
                DrawSquares(graphics, seconds);
            }
            DrawGraph(graphics, rate);
            _buffer.Render();
        }
    }

    public void Dispose()
    {
        lock (_drawing)
        {
            _disposed = true;
            _buffer?.Dispose();
            _window.Dispose();
        }
    }

    private void DrawSquares(Graphics graphics, double seconds)
    {
        for (int lane = 0; lane < Lanes; lane++)
        {
            graphics.FillRectangle(Brushes.Orange, (int)(seconds * 150 * (lane + 1) % _size.Width), 10 + (lane * LaneHeight), 24, 24);
        }
    }

    // The middle line is the period, and the edges are 2 ms from it.
    private void DrawGraph(Graphics graphics, double rate)
    {
        int middle = _size.Height - (GraphHeight / 2);
        graphics.FillRectangle(Brushes.DimGray, 0, middle, _size.Width, 1);
        graphics.FillRectangle(Brushes.DimGray, 0, _size.Height - GraphHeight, _size.Width, 1);
        long count = frameTimes.Count;
        Point[] points = [.. Figures.Intervals(frameTimes.Between(count - GraphFrames, count)).Select((interval, i) =>
            new Point(i * _size.Width / (GraphFrames - 2), middle - (int)(Math.Clamp((interval - (1e6 / rate)) / 2000, -1, 1) * ((GraphHeight / 2) - 2))))];
        if (points.Length > 1)
        {
            graphics.DrawLines(Pens.Lime, points);
        }
    }
}
