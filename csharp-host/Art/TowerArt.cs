using QuaTD.Drawing;
using QuaTD.Simulation;
using static QuaTD.Art.Palette;

namespace QuaTD.Art;

/// <summary>A tower is a stone block, whose studs count its level, under a turret with its kind's own outline.</summary>
internal static class TowerArt
{
    private static readonly Color[] Colors = [Steel, Fire, Ice, Lime, Air, Gold];
    private static readonly Action<Graphics, int>[] Painters = [PaintGun, PaintCannon, PaintFrost, PaintSniper, PaintFlak, PaintFrost];
    private static readonly Figure[] Blocks = EachLevel(level => new Figure(100, g => PaintBlock(g, level), altitude: 7));

    private static readonly Figure[][] Turrets =
        [.. Painters.Select(paint => EachLevel(level => new Figure(136, g => paint(g, level), altitude: 6)))];

    /// <summary>How far above its cell's centre a turret sits, in cells.</summary>
    public const float TurretRise = 0.08f;

    public static Color ColorOf(TowerKind kind) => Colors[(int)kind];

    public static Figure Block(int level) => Blocks[level - 1];

    public static Figure Turret(TowerKind kind, int level) => Turrets[(int)kind][level - 1];

    private static Figure[] EachLevel(Func<int, Figure> make) => [.. Enumerable.Range(1, Rules.TowerLevels).Select(make)];

    private static void PaintBlock(Graphics g, int level)
    {
        g.Slab(Stone.Darker(0.5f), -45, -44, 45, 46, 11, Ink);
        g.Slab(level == Rules.TowerLevels ? Gold.Darker(0.12f) : Stone.Lighter(0.2f), -45, -45, 45, 29, 11);
        g.Slab(Stone, -40, -40, 40, 25, 8);
        for (int i = 0; i < level; i++)
        {
            float x = (i * 24) - ((level - 1) * 12);
            g.Slab(Gold, x - 8, 33, x + 8, 43, 3);
        }
    }

    // Guns are most of a maze, so they are dull enough to let the creeps stand out.
    private static void PaintGun(Graphics g, int level)
    {
        Color metal = Steel.Mix(Stone, 0.55f - (0.15f * level));
        for (int i = 0; i < level; i++)
        {
            float y = (i * 13) - ((level - 1) * 6.5f);
            g.Slab(metal, 0, y - 4.5f, 42, y + 4.5f, 2, Ink);
        }
        float half = 14 + (3 * level);
        g.Polygon(metal, [17, -half + 7, 8, -half, -13, -half, -21, -half + 8, -21, half - 8, -13, half, 8, half, 17, half - 7], Ink);
        g.Slab(metal.Darker(0.35f), -9, -half + 8, 3, half - 8, 4);
    }

    private static void PaintCannon(Graphics g, int level)
    {
        float radius = 22 + (2.5f * level), bore = 8 + (1.5f * level);
        g.Disc(Fire.Darker(0.3f), -3, 0, radius, Ink);
        g.Disc(Fire, -3, 0, radius - 5);
        g.Slab(Fire.Lighter(0.2f), -14, -bore, 42, bore, bore, Ink);
        g.Slab(Fire.Lighter(0.65f), -6, -3, 32, 3, 3);
        g.Slab(Fire.Darker(0.15f), 34, -bore - 4, 46, bore + 4, 4, Ink);
    }

    private static void PaintFrost(Graphics g, int level)
    {
        float reach = 29 + (4 * level);
        g.Around(6, _ => g.Polygon(Ice.Darker(0.12f), [6, 0, reach - 13, -8, reach, 0, reach - 13, 8], Ink));
        g.Around(6, _ => g.Polygon(Ice.Lighter(0.5f), [6, 0, reach - 13, -8, reach, 0]));
        g.Star(Ice.Darker(0.35f), 3, 14, 14);
        g.Star(White, 3, 9, 9);
    }

    private static void PaintSniper(Graphics g, int level)
    {
        float muzzle = 50 + (4 * level), wing = 17 + (4 * level);
        g.Slab(Steel, 0, -3, muzzle, 3, 1.5f, Ink);
        g.Slab(Lime, muzzle - 9, -4.5f, muzzle, 4.5f, 2, Ink);
        g.Polygon(Lime, [26, 0, -16, -wing, -28, -wing + 6, -20, 0, -28, wing - 6, -16, wing], Ink);
        g.Polygon(Lime.Darker(0.25f), [26, 0, -20, 0, -28, wing - 6, -16, wing]);
        g.Disc(Bad, -3, 0, 4.5f, Ink);
    }

    private static void PaintFlak(Graphics g, int level)
    {
        g.Disc(Air.Darker(0.45f), -3, 0, 15, Ink);
        g.BothSides(_ =>
        {
            for (int i = 0; i < level; i++)
            {
                float y = 18 + (i * 9) - ((level - 1) * 4.5f);
                g.Polygon(White, [14, y - 4, 26, y - 4, 37, y, 26, y + 4, 14, y + 4], Ink);
            }
            g.Slab(Air, -24, 12 - (2 * level), 17, 24 + (3 * level), 4, Ink);
            g.Slab(Air.Darker(0.3f), -17, 12 - (2 * level), -10, 24 + (3 * level), 1);
        });
    }
}
