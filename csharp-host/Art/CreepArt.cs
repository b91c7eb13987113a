using QuaTD.Drawing;
using QuaTD.Simulation;
using static QuaTD.Art.Palette;

namespace QuaTD.Art;

/// <summary>Bugs that differ in outline as well as in colour, each in the two poses of its walk.</summary>
internal static class CreepArt
{
    public const int Poses = 2;

    private static readonly Color MitePink = Rgb(0xFF9CCB);
    private static readonly Look[] Looks = [.. Enum.GetValues<CreepKind>().Select(Design)];

    private static readonly Figure[][] Bodies =
    [
        .. Looks.Select(look => Enumerable.Range(0, Poses)
            .Select(pose => new Figure(look.Radius * 270, g => look.Paint(g, look.Color, (2 * pose) - 1), look.Altitude))
            .ToArray()),
    ];

    /// <summary>The ice on a slowed creep.</summary>
    public static Figure Chill { get; } = new(40, g =>
    {
        g.Disc(Ice.Darker(0.2f).Faded(0.75f), 0, 0, 15);
        g.Around(3, _ => g.Stroke(White, 4.5f, [-11, 0, 11, 0]));
    });

    /// <summary>The ice on a creep that takes extra damage.</summary>
    public static Figure Shard { get; } = new(52, g => g.Star(White, 4, 21, 8, Ice.Darker(0.45f)));

    /// <summary>Surrounds a creep that cannot be hit. It fills one cell.</summary>
    public static Figure Bubble { get; } = new(104, g =>
    {
        g.Disc(Ice.Faded(0.25f), 0, 0, 48);
        g.Ring(White, 0, 0, 48, 5);
    });

    public static Color ColorOf(CreepKind kind) => Looks[(int)kind].Color;

    /// <summary>In cells.</summary>
    public static float RadiusOf(CreepKind kind) => Looks[(int)kind].Radius;

    public static Figure Body(CreepKind kind, int pose = 0) => Bodies[(int)kind][pose];

#pragma warning disable CS8524 // With no default arm, a kind that lacks art fails to compile.
    private static Look Design(CreepKind kind) => kind switch
    {
        CreepKind.Normal => new(Rgb(0xF2545B), 0.36f, PaintBeetle),
        CreepKind.Fast => new(Rgb(0xFFD93D), 0.34f, PaintDart),
        CreepKind.Armoured => new(Rgb(0x6F9BE8), 0.42f, PaintTurtle),
        CreepKind.Swarm => new(MitePink, 0.24f, PaintMite),
        CreepKind.Flying => new(Air, 0.44f, PaintMoth, Altitude: 30),
        CreepKind.Boss => new(Rgb(0xB8324F), 0.66f, PaintStag),
        CreepKind.Splitter => new(Rgb(0x8A4FBF), 0.42f, PaintSpider),
        CreepKind.Healer => new(Rgb(0x2FD6A8), 0.38f, PaintSnail),
    };
#pragma warning restore CS8524

    private static void Legs(Graphics g, int stride, float spacing, float reach, float width) => g.BothSides(side =>
    {
        for (int leg = -1; leg <= 1; leg++)
        {
            float swing = stride * side * (leg == 0 ? -5 : 5);
            g.Stroke(Ink, width, [leg * spacing * 0.6f, 0, (leg * spacing) + swing - 3, reach]);
        }
    });

    private static void Eyes(Graphics g, float x, float y, float radius) => g.BothSides(_ =>
    {
        g.Disc(White, x, y, radius);
        g.Disc(Ink, x + (radius * 0.35f), y, radius * 0.5f);
    });

    private static void PaintBeetle(Graphics g, Color color, int stride)
    {
        Legs(g, stride, 18, 31, 6);
        g.Disc(Ink, 19, 0, 17);
        g.Oval(color.Darker(0.15f), -5, 0, 25, 22, Ink);
        g.Oval(color.Lighter(0.08f), -4, 0, 20, 16);
        g.Stroke(Ink, 3.5f, [-30, 0, 18, 0]);
        g.BothSides(_ => g.Disc(Ink, -9, 11, 4.5f));
        Eyes(g, 26, 7.5f, 6);
    }

    private static void PaintDart(Graphics g, Color color, int stride)
    {
        g.Stroke(Ink, 6, [-10, 0, -26, stride * 5, -40, stride * -4]);
        g.Polygon(color, [37, 0, -27, -21, -14, 0, -27, 21], Ink);
        g.Polygon(Fire, [5, 0, -27, -21, -14, 0, -27, 21]);
        Eyes(g, 10, 5.5f, 5);
    }

    private static void PaintTurtle(Graphics g, Color color, int stride)
    {
        Legs(g, stride, 21, 33, 11);
        g.Slab(color.Darker(0.5f), 20, -12, 41, 12, 8, Ink);
        g.Star(color.Darker(0.2f), 3, 32, 32, Ink);
        g.Around(6, _ => g.Stroke(Ink, 3, [16, 0, 31, 0]));
        g.Star(Ink, 3, 21, 21);
        g.Star(color.Lighter(0.5f), 3, 17, 17);
        Eyes(g, 37, 6.5f, 4.5f);
    }

    private static void PaintMite(Graphics g, Color color, int stride)
    {
        Legs(g, stride, 11, 20, 5);
        g.Oval(color, 0, 0, 16, 13, Ink);
        Eyes(g, 8, 5.5f, 5);
    }

    private static void PaintMoth(Graphics g, Color color, int stride)
    {
        float span = 38 + (8 * stride);
        g.BothSides(_ =>
        {
            g.Polygon(color.Darker(0.25f), [0, 2, -12, span * 0.7f, -31, span * 0.5f, -18, 2], Ink);
            g.Polygon(color, [14, 3, 22, span, -2, span * 0.88f, -9, 3], Ink);
            g.Disc(White, 9, span * 0.64f, 5.5f);
        });
        g.Oval(color.Darker(0.55f), 0, 0, 25, 7, Ink);
        Eyes(g, 21, 5.5f, 5);
    }

    private static void PaintStag(Graphics g, Color color, int stride)
    {
        Legs(g, stride, 34, 54, 11);
        g.BothSides(_ => g.Polygon(Cream, [34, 10, 44, 29, 64, 27, 77, 10 + (3 * stride), 60, 17, 50, 14], Ink));
        g.Oval(color.Darker(0.5f), 32, 0, 19, 22, Ink);
        g.TranslateTransform(-10, 0);
        g.Star(Gold, 10, 50, 36, Ink);
        g.Disc(color, 0, 0, 36, Ink);
        g.Disc(color.Lighter(0.15f), 0, 0, 27);
        g.Polygon(Gold, [-13, -15, 14, -20, 3, -8, 19, 0, 3, 8, 14, 20, -13, 15], Ink);
        g.TranslateTransform(10, 0);
        Eyes(g, 43, 9, 6.5f);
    }

    // It carries the mites that it will leave behind.
    private static void PaintSpider(Graphics g, Color color, int stride)
    {
        g.BothSides(side =>
        {
            g.Stroke(Ink, 6, [18, 0, 27, 22, 41 + (4 * stride * side), 29]);
            g.Stroke(Ink, 6, [14, 0, 13, 27, 20 - (4 * stride * side), 41]);
        });
        g.Oval(color, 18, 0, 20, 15, Ink);
        foreach ((float x, float y) in (ReadOnlySpan<(float, float)>)[(-31, 0), (-8, -16), (-8, 16)])
        {
            g.Disc(MitePink, x, y, 14, Ink);
            g.Disc(White, x - 3, y - 3, 4.5f);
        }
        Eyes(g, 28, 7, 5.5f);
    }

    private static void PaintSnail(Graphics g, Color color, int stride)
    {
        g.BothSides(side => g.Stroke(Ink, 5, [24, 0, 41, 13 + (2 * stride * side)]));
        g.Polygon(color, [34, -8, 34, 8, 0, 15, -45 - (2 * stride), 0, 0, -15], Ink);
        g.Disc(White, -3, 0, 22, Ink);
        g.Slab(color.Darker(0.25f), -19, -5.5f, 13, 5.5f, 2);
        g.Slab(color.Darker(0.25f), -8.5f, -16, 2.5f, 16, 2);
        Eyes(g, 42, 14, 5.5f);
    }

    private sealed record Look(Color Color, float Radius, Action<Graphics, Color, int> Paint, float Altitude = 6);
}
