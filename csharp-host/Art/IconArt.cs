using QuaTD.Drawing;
using static QuaTD.Art.Palette;

namespace QuaTD.Art;

/// <summary>Small signs. The white ones take the colour that they are drawn in.</summary>
internal static class IconArt
{
    public static Figure Heart { get; } = new(100, g =>
    {
        g.Disc(Bad, -21, -16, 25);
        g.Disc(Bad, 21, -16, 25);
        g.Polygon(Bad, [-40, 0, 0, -16, 40, 0, 0, 44]);
        g.Disc(Bad.Lighter(0.55f), -24, -21, 8);
    });

    public static Figure Coin { get; } = new(100, g =>
    {
        g.Disc(Gold.Mix(Fire, 0.7f), 0, 0, 45);
        g.Disc(Gold, 0, 0, 35);
        g.Slab(Gold.Mix(Fire, 0.9f), -6, -20, 6, 20, 5);
    });

    public static Figure Flag { get; } = new(100, g =>
    {
        g.Polygon(Portal, [-26, -42, 44, -17, -26, 10]);
        g.Stroke(Steel, 10, [-28, -40, -28, 42]);
    });

    public static Figure Star { get; } = new(110, g =>
    {
        g.TranslateTransform(0, 4);
        g.RotateTransform(-90);
        g.Star(White, 5, 50, 23);
    });

    public static Figure Arrow { get; } = new(100, g => g.Polygon(White, [-42, -9, 4, -9, 4, -32, 44, 0, 4, 32, 4, 9, -42, 9]));

    public static Figure Cross { get; } = new(100, g =>
    {
        g.Disc(Bad.Darker(0.15f), 0, 0, 42, Ink);
        g.BothSides(_ => g.Stroke(White, 13, [-17, -17, 17, 17]));
    });

    public static Figure Plus { get; } = new(100, g => g.Around(4, _ => g.Stroke(White, 12, [0, 0, 34, 0])));

    /// <summary>The corners that mark a cell.</summary>
    public static Figure Brackets { get; } = new(130, g => g.Around(4, _ =>
    {
        g.Polygon(White, [22, 47, 47, 47, 47, 22, 56, 22, 56, 56, 22, 56], Ink);
    }));

    /// <summary>Marks a tower that a beacon helps.</summary>
    public static Figure Boost { get; } = new(36, g => g.Polygon(Rose, [0, -12, 12, 2, 5, 2, 5, 11, -5, 11, -5, 2, -12, 2], Ink));

    public static Figure RouteDot { get; } = new(30, g => g.Disc(White, 0, 0, 6.5f), altitude: 3);

    public static Figure RouteArrow { get; } = new(60, g => g.Polygon(White, [-14, -17, -1, -17, 15, 0, -1, 17, -14, 17, 1, 0]), altitude: 4);

    /// <summary>Outlined, since it lies over towers and rock.</summary>
    public static Figure FlightArrow { get; } = new(60, g => g.Polygon(Air.Lighter(0.2f), [-14, -17, -1, -17, 15, 0, -1, 17, -14, 17, 1, 0], Ink));

    /// <summary>The letters of the title, from left to right.</summary>
    public static Figure[] Title { get; } =
    [
        Letter(Text, [-26, -22, -14, -36, 14, -36, 26, -22, 26, 22, 14, 36, -14, 36, -26, 22, -26, -22], [8, 16, 32, 44]),
        Letter(Text, [-26, -36, -26, 22, -14, 36, 14, 36, 26, 22, 26, -36]),
        Letter(Text, [-26, 36, -26, -20, -12, -36, 12, -36, 26, -20, 26, 36], [-26, 8, 26, 8]),
        Letter(Gold, [-28, -36, 28, -36], [0, -36, 0, 36]),
        Letter(Gold, [-26, -36, 10, -36, 26, -18, 26, 18, 10, 36, -26, 36, -26, -36]),
    ];

    private static Figure Letter(Color color, params float[][] strokes) => new(130, altitude: 7, paint: g =>
    {
        foreach ((Color ink, float width) in new[] { (Ink, 32f), (color, 20f) })
        {
            foreach (float[] stroke in strokes)
            {
                for (int i = 0; i + 4 <= stroke.Length; i += 2)
                {
                    g.Stroke(ink, width, stroke.AsSpan(i, 4));
                }
            }
        }
    });
}
