using QuaTD.Art;
using QuaTD.Loop;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>Keeps the terrain that is in view, so that a frame only copies it, and scrolling draws only the strips that it uncovers.</summary>
internal sealed class Backdrop : IDisposable
{
    // It wraps around at its edges, and so a pixel of the map stays in its place while the view scrolls.
    private Canvas? _kept;
    private (Rectangle Viewport, int CellPixels, int MazeRevision) _drawnFor;
    private Point _origin;

    public void Draw(Stage stage, Game game)
    {
        Camera camera = stage.Camera;
        Rectangle view = camera.Viewport;
        if (view.Width <= 0 || view.Height <= 0)
        {
            return;
        }
        if (_kept?.Size != view.Size)
        {
            _kept?.Dispose();
            _kept = new Canvas(view.Size);
        }
        (Rectangle, int, int) wanted = (view, camera.CellPixels, game.Status.MazeRevision);
        Rectangle valid = _drawnFor == wanted ? Rectangle.Intersect(view, new(view.Location + (Size)camera.Origin - (Size)_origin, view.Size)) : default;
        (_drawnFor, _origin) = (wanted, camera.Origin);
        if (valid.Width == 0 || valid.Height == 0)
        {
            Renew(stage, game, view);
            return;
        }
        Renew(stage, game, Rectangle.FromLTRB(view.Left, view.Top, view.Right, valid.Top));
        Renew(stage, game, Rectangle.FromLTRB(view.Left, valid.Bottom, view.Right, view.Bottom));
        Renew(stage, game, Rectangle.FromLTRB(view.Left, valid.Top, valid.Left, valid.Bottom));
        Renew(stage, game, Rectangle.FromLTRB(valid.Right, valid.Top, view.Right, valid.Bottom));
        Copy(stage.Canvas, view, toFrame: true);
    }

    public void Dispose() => _kept?.Dispose();

    private static int Wrap(int value, int size) => ((value % size) + size) % size;

    // The frame serves as the scratch sheet, since figures spill over the strip's edges.
    private void Renew(Stage stage, Game game, Rectangle strip)
    {
        if (strip.Width > 0 && strip.Height > 0)
        {
            stage.Canvas.Fill(strip, Palette.Night);
            TerrainLayer.Draw(stage, strip, game.Routes);
            Copy(stage.Canvas, strip, toFrame: false);
        }
    }

    private void Copy(Canvas frame, Rectangle area, bool toFrame)
    {
        Size size = _kept!.Size;
        for (int y = area.Y - Wrap(area.Y - _origin.Y, size.Height); y < area.Bottom; y += size.Height)
        {
            for (int x = area.X - Wrap(area.X - _origin.X, size.Width); x < area.Right; x += size.Width)
            {
                Rectangle inFrame = Rectangle.Intersect(area, new Rectangle(new Point(x, y), size));
                Rectangle inKept = new(inFrame.Location - new Size(x, y), inFrame.Size);
                if (toFrame)
                {
                    frame.CopyFrom(_kept, inKept, inFrame.Location);
                }
                else
                {
                    _kept.CopyFrom(frame, inFrame, inKept.Location);
                }
            }
        }
    }
}
