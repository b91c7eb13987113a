using QuaTD.Loop;

namespace QuaTD.Drawing;

/// <summary>Draws figures with their shadows, and keeps a sprite of each at each size.</summary>
internal sealed class SpriteCache
{
    private const float ShadowOpacity = 0.32f;

    private readonly Dictionary<(int Figure, int CellPixels), Sprite> _sprites = [];

    public void Draw(Canvas canvas, Figure figure, int cellPixels, Point centre, Color tint)
    {
        Sprite sprite = Get(figure, cellPixels);
        Point corner = centre - (sprite.Size / 2);
        if (figure.ShadowOffset(cellPixels) is { IsEmpty: false } offset)
        {
            canvas.Draw(sprite, corner + offset, ShadowOf(tint));
        }
        canvas.Draw(sprite, corner, tint);
    }

    public void DrawTurned(Canvas canvas, Figure figure, int cellPixels, PointF centre, float degrees, Color tint)
    {
        // Most creeps walk along a row or a column, and a quarter turn on whole pixels is both quicker and sharper.
        float nearestQuarter = 90 * MathF.Round(degrees / 90);
        bool square = Math.Abs(degrees - nearestQuarter) < 0.5f;
        int detail = square ? 1 : TurningDetail(cellPixels);
        Sprite sprite = Get(figure, cellPixels * detail);
        if (square)
        {
            SizeF half = sprite.Size / 2f;
            (centre, degrees) = ((PointF)Point.Round(centre - half) + half, nearestQuarter);
        }
        if (figure.ShadowOffset(cellPixels) is { IsEmpty: false } offset)
        {
            canvas.Draw(sprite, centre + offset, degrees, 1f / detail, ShadowOf(tint));
        }
        canvas.Draw(sprite, centre, degrees, 1f / detail, tint);
    }

    /// <summary>Makes a figure's sprites now, so that drawing it allocates nothing.</summary>
    public void Prepare(Figure figure, int cellPixels, bool turns)
    {
        Get(figure, cellPixels * (turns ? TurningDetail(cellPixels) : 1));
        Get(figure, cellPixels);
    }

    public void Clear() => _sprites.Clear();

    // Turning blurs a sprite by about a pixel, so a small one that turns is kept larger than it is shown.
    private static int TurningDetail(int cellPixels) => cellPixels <= 96 ? 2 : 1;

    private static Color ShadowOf(Color tint) => Color.FromArgb((int)(tint.A * ShadowOpacity), 0, 0, 0);

    private Sprite Get(Figure figure, int cellPixels)
    {
        int pixels = Math.Max(cellPixels, 1);
        if (!_sprites.TryGetValue((figure.Id, pixels), out Sprite? sprite))
        {
            _sprites[(figure.Id, pixels)] = sprite = figure.ToSprite(pixels);
        }
        return sprite;
    }
}
