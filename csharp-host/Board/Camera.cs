using System.Numerics;
using QuaTD.Simulation;

namespace QuaTD.Board;

/// <summary>Which part of a map shows in which pixels. Cells are a whole number of pixels, so that tiles meet exactly.</summary>
internal sealed class Camera(Map map)
{
    private const float ZoomStep = 1.35f;
    private const int LargestCellUnits = 72;

    private Vector2 _centre = new(map.Width / 2f, map.Height / 2f);
    private int _zoom;
    private int _largestCell = LargestCellUnits;
    private int _margin;

    public Map Map => map;

    public Rectangle Viewport { get; private set; }

    public int CellPixels { get; private set; } = 1;

    /// <summary>The pixel of the map's top left corner.</summary>
    public Point Origin { get; private set; }

    public bool CanZoomIn => CellPixels < _largestCell;

    public bool CanZoomOut => _zoom > 0;

    /// <summary>The cell in the middle of the view.</summary>
    public Cell Middle => new(Math.Min((int)_centre.X, map.Width - 1), Math.Min((int)_centre.Y, map.Height - 1));

    /// <summary>The cells that are at least partly in the viewport.</summary>
    public Rectangle VisibleCells => CellsIn(Viewport);

    /// <summary>The cells whose figures may reach into the viewport.</summary>
    public Rectangle NearbyCells => Rectangle.Inflate(VisibleCells, 1, 1);

    /// <summary>Without zoom, the whole map shows, at least <paramref name="margin"/> pixels from each edge.</summary>
    public void Fit(Rectangle viewport, float scale, int margin)
    {
        (Viewport, _largestCell, _margin) = (viewport, Math.Max((int)(LargestCellUnits * scale), 1), margin);
        Place();
    }

    /// <summary>Zooms one step, keeping what is under a pixel where it is.</summary>
    public void Zoom(bool closer, Point about)
    {
        if (closer ? CanZoomIn : CanZoomOut)
        {
            Vector2 anchor = PositionAt(about);
            int before = CellPixels;
            _zoom += closer ? 1 : -1;
            Vector2 offset = _centre - anchor;
            Place();
            _centre = anchor + (offset * before / CellPixels);
            Place();
        }
    }

    public void Drag(Size pixels)
    {
        _centre -= new Vector2(pixels.Width, pixels.Height) / CellPixels;
        Place();
    }

    /// <summary>Scrolls as little as it takes to show a cell and its neighbours.</summary>
    public void Reveal(Cell cell)
    {
        Rectangle area = Rectangle.Inflate(AreaOf(cell), CellPixels, CellPixels);
        Drag(new Size(
            Math.Max(Viewport.Left - area.Left, 0) + Math.Min(Viewport.Right - area.Right, 0),
            Math.Max(Viewport.Top - area.Top, 0) + Math.Min(Viewport.Bottom - area.Bottom, 0)));
    }

    public Point PixelOf(Vector2 position) => new(Origin.X + (int)(position.X * CellPixels), Origin.Y + (int)(position.Y * CellPixels));

    public Rectangle AreaOf(Cell cell) => new(Origin.X + (cell.X * CellPixels), Origin.Y + (cell.Y * CellPixels), CellPixels, CellPixels);

    /// <summary>The map's cells that are at least partly within some pixels.</summary>
    public Rectangle CellsIn(Rectangle pixels)
    {
        Cell first = CellAt(pixels.Location), last = CellAt(new Point(pixels.Right - 1, pixels.Bottom - 1));
        return Rectangle.Intersect(Rectangle.FromLTRB(first.X, first.Y, last.X + 1, last.Y + 1), new Rectangle(0, 0, map.Width, map.Height));
    }

    public Cell CellAt(Point pixel) => new((int)MathF.Floor(PositionAt(pixel).X), (int)MathF.Floor(PositionAt(pixel).Y));

    public Vector2 PositionAt(Point pixel) => new Vector2(pixel.X - Origin.X, pixel.Y - Origin.Y) / CellPixels;

    private void Place()
    {
        Size room = Viewport.Size - new Size(2 * _margin, 2 * _margin);
        int whole = Math.Max(Math.Min(room.Width / map.Width, room.Height / map.Height), 1);
        CellPixels = Math.Min((int)MathF.Ceiling(whole * MathF.Pow(ZoomStep, _zoom)), _largestCell);

        Vector2 size = new(map.Width, map.Height);
        // Holding the map's edges to the viewport's would pull a cell away from under the mouse in mid-zoom.
        _centre = _zoom == 0 ? size / 2 : Vector2.Clamp(_centre, Vector2.Zero, size);
        Origin = new Point(
            Viewport.X + (Viewport.Width / 2) - (int)MathF.Round(_centre.X * CellPixels),
            Viewport.Y + (Viewport.Height / 2) - (int)MathF.Round(_centre.Y * CellPixels));
    }
}
