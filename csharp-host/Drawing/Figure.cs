using QuaTD.Loop;

namespace QuaTD.Drawing;

/// <summary>A piece of vector art. It is painted around the origin, facing right, in units of which a cell has 100.</summary>
/// <param name="extent">The side of the square that holds it.</param>
/// <param name="paint">Paints it.</param>
/// <param name="altitude">How far its shadow falls, which is the same way however the figure is turned.</param>
internal sealed class Figure(float extent, Action<Graphics> paint, float altitude = 0)
{
    public const int Cell = 100;

    private const int SmallestShadedCell = 18;

    private static int _count;
    private Sprite? _painting;

    public int Id { get; } = Interlocked.Increment(ref _count);

    public void Paint(Graphics graphics) => paint(graphics);

    public Size ShadowOffset(int cellPixels)
    {
        // Tiny figures come by the thousand, and a shadow would only smudge them.
        int drop = cellPixels < SmallestShadedCell ? 0 : (int)MathF.Ceiling(altitude * cellPixels / Cell);
        return new Size(drop / 2, drop);
    }

    public Sprite ToSprite(int cellPixels)
    {
        // One painting serves many sizes while the window is resized or the board zoomed. Small sprites gain most from a larger one.
        int large = SideFor(cellPixels switch { <= 85 => 128, <= 256 => 256, _ => 512 });
        if (_painting is null || _painting.Width < large)
        {
            _painting = Painting.Of(new Size(large, large), graphics =>
            {
                graphics.TranslateTransform(large / 2f, large / 2f);
                graphics.ScaleTransform(large / extent, large / extent);
                paint(graphics);
            });
        }
        return _painting.Resized(new Size(SideFor(cellPixels), SideFor(cellPixels)));
    }

    private int SideFor(int cellPixels) => Math.Max((int)MathF.Round(extent * cellPixels / Cell), 1);
}
