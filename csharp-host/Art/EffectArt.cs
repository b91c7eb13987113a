using QuaTD.Drawing;
using static QuaTD.Art.Palette;

namespace QuaTD.Art;

/// <summary>Shots, and the short animations that play where something happens. White ones take the colour that they are drawn in.</summary>
internal static class EffectArt
{
    private const int Frames = 8;

    public static Figure Bullet { get; } = new(50, g => Tracer(g, Gold.Lighter(0.5f), 22, 5.5f));

    public static Figure Shell { get; } = new(40, altitude: 14, paint: g =>
    {
        g.Disc(Stone.Darker(0.4f), 0, 0, 10, Ink);
        g.Disc(Fire, 0, 0, 5);
    });

    public static Figure Icicle { get; } = new(60, g => g.Polygon(Ice.Lighter(0.4f), [16, 0, 2, -8, -22, 0, 2, 8], Ice.Darker(0.4f)));

    public static Figure Streak { get; } = new(130, g => Tracer(g, Lime.Lighter(0.4f), 62, 5));

    public static Figure Rocket { get; } = new(70, altitude: 12, paint: g =>
    {
        g.Polygon(Gold, [-10, -5, -32, 0, -10, 5]);
        g.Polygon(Air.Lighter(0.5f), [17, 0, 7, -5, -12, -5, -12, 5, 7, 5], Ink);
    });

    public static Figure MuzzleFlash { get; } = new(170, g =>
    {
        g.TranslateTransform(58, 0);
        g.Star(Gold, 4, 22, 9);
        g.Disc(White, 0, 0, 8);
    });

    public static Figure[] Spark { get; } = Animation(70, (g, t) => g.Around(5, _ => g.Stroke(White, 7 - (4 * t), [4 + (22 * t), 0, 13 + (17 * t), 0])));

    public static Figure[] Splat { get; } = Animation(150, (g, t) =>
    {
        g.Disc(White.Faded(1 - t), 0, 0, 26 * (1 - (0.6f * t)));
        g.Around(9, i => g.Disc(White, 16 + (t * (34 + (i % 3 * 9))), 0, (10 - (i % 3)) * (1.1f - (0.7f * t))));
    });

    /// <summary>Fills one cell at its widest.</summary>
    public static Figure[] Shock { get; } = Animation(104, (g, t) =>
    {
        g.Disc(White.Faded(0.45f * (1 - t)), 0, 0, 18 + (30 * t));
        g.Ring(White, 0, 0, 18 + (30 * t), 5 - (3.5f * t));
    });

    /// <summary>Fills one cell at its widest.</summary>
    public static Figure[] Blast { get; } = Animation(104, (g, t) =>
    {
        g.Ring(Cream.Faded(0.7f), 0, 0, 20 + (29 * t), 2.5f);
        g.Around(7, i => g.Disc(Fire, 8 + (t * (17 + (i % 2 * 6))), 0, 13 - (8 * t)));
        g.Disc(Gold.Lighter(0.4f), 0, 0, 17 * (1.05f - t));
    });

    public static Figure[] Mending { get; } = Animation(170, (g, t) =>
    {
        foreach ((float x, float start) in (ReadOnlySpan<(float, float)>)[(-34, 6), (0, -24), (34, 0)])
        {
            float y = start - (46 * t);
            g.Stroke(White, 6, [x - 8, y, x + 8, y]);
            g.Stroke(White, 6, [x, y - 8, x, y + 8]);
        }
    });

    // Fast at first and then slow, as anything that bursts.
    private static Figure[] Animation(float extent, Action<Graphics, float> paint) =>
        [.. Enumerable.Range(1, Frames).Select(frame => new Figure(extent, g => paint(g, 1 - MathF.Pow(1 - ((float)frame / Frames), 2))))];

    private static void Tracer(Graphics g, Color color, float length, float radius)
    {
        g.Polygon(color.Faded(0.7f), [0, -radius, -length, 0, 0, radius]);
        g.Disc(color, 0, 0, radius);
    }
}
