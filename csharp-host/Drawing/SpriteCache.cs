using QuaTD.Loop;

namespace QuaTD.Drawing;

/// <summary>Draws figures with their shadows, and keeps a sprite of each at each size.</summary>
internal sealed class SpriteCache
{
    // Turning blurs a sprite by about a pixel, so one that turns is kept larger than it is shown.
    private const int TurningDetail = 2;
    private const float ShadowOpacity = 0.32f;

    private readonly Dictionary<(int Figure, int CellPixels), Sprite> _sprites = [];

    public void Draw(Canvas canvas, Figure figure, int cellPixels, Point centre, Color tint)
    {
        Sprite sprite = Get(figure, cellPixels, turns: false);
        Point corner = centre - (sprite.Size / 2);
        if (figure.ShadowOffset(cellPixels) is { IsEmpty: false } offset)
        {
            canvas.Draw(sprite, corner + offset, ShadowOf(tint));
        }
        canvas.Draw(sprite, corner, tint);
    }

    public void DrawTurned(Canvas canvas, Figure figure, int cellPixels, PointF centre, float degrees, Color tint)
    {
        Sprite sprite = Get(figure, cellPixels, turns: true);
        if (figure.ShadowOffset(cellPixels) is { IsEmpty: false } offset)
        {
            canvas.Draw(sprite, centre + offset, degrees, 1f / TurningDetail, ShadowOf(tint));
        }
        canvas.Draw(sprite, centre, degrees, 1f / TurningDetail, tint);
    }

    public Sprite Get(Figure figure, int cellPixels, bool turns)
    {
        int pixels = Math.Max(cellPixels, 1) * (turns ? TurningDetail : 1);
        if (!_sprites.TryGetValue((figure.Id, pixels), out Sprite? sprite))
        {
            _sprites[(figure.Id, pixels)] = sprite = figure.ToSprite(pixels);
        }
        return sprite;
    }

    public void Clear() => _sprites.Clear();

    private static Color ShadowOf(Color tint) => Color.FromArgb((int)(tint.A * ShadowOpacity), 0, 0, 0);
}
