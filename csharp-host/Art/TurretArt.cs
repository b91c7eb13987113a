using QuaTD.Drawing;
using static QuaTD.Art.Palette;

namespace QuaTD.Art;

/// <summary>Paints the turrets: each kind at its levels, followed by its two final upgrades.</summary>
internal static class TurretArt
{
    // Guns are most of a maze, so they are dull enough to let the creeps stand out.
    public static void PaintGun(Graphics g, int level)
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

    public static void PaintGatling(Graphics g)
    {
        for (int barrel = 0; barrel < 4; barrel++)
        {
            g.Slab(Steel, 0, (barrel * 9) - 16.5f, 50, (barrel * 9) - 10.5f, 2, Ink);
        }
        g.Slab(Gold, 30, -20, 38, 20, 3, Ink);
        g.BothSides(_ => g.Disc(Gold.Darker(0.15f), -10, 22, 12, Ink));
        g.Slab(Steel, -28, -18, 14, 18, 9, Ink);
        g.Slab(Stone, -17, -8, 3, 8, 5);
    }

    public static void PaintPiercer(Graphics g)
    {
        g.Polygon(Steel, [0, -7, 38, -5, 38, 5, 0, 7], Ink);
        g.Polygon(Bad, [34, -11, 62, 0, 34, 11], Ink);
        g.Polygon(Steel, [22, 0, -6, -24, -26, -16, -26, 16, -6, 24], Ink);
        g.Polygon(Bad, [9, 0, -8, -12, -16, -12, -3, 0, -16, 12, -8, 12]);
    }

    public static void PaintCannon(Graphics g, int level)
    {
        float radius = 22 + (2.5f * level), bore = 8 + (1.5f * level);
        g.Disc(Fire.Darker(0.3f), -3, 0, radius, Ink);
        g.Disc(Fire, -3, 0, radius - 5);
        g.Slab(Fire.Lighter(0.2f), -14, -bore, 42, bore, bore, Ink);
        g.Slab(Fire.Lighter(0.65f), -6, -3, 32, 3, 3);
        g.Slab(Fire.Darker(0.15f), 34, -bore - 4, 46, bore + 4, 4, Ink);
    }

    public static void PaintMortar(Graphics g)
    {
        g.Around(4, _ => g.Polygon(Fire.Darker(0.35f), [8, 22, 22, 8, 34, 24, 24, 34], Ink));
        g.Disc(Fire.Darker(0.2f), 0, 0, 30, Ink);
        g.Disc(Fire.Lighter(0.25f), 8, 0, 24, Ink);
        g.Disc(Ink, 10, 0, 16);
        g.Disc(Gold, 11, 0, 6);
    }

    public static void PaintSiege(Graphics g)
    {
        g.BothSides(_ => g.Slab(Fire.Darker(0.4f), -32, 16, 18, 31, 5, Ink));
        g.Polygon(Fire, [-32, -17, 8, -19, 48, -12, 48, 12, 8, 19, -32, 17], Ink);
        g.Slab(Fire.Lighter(0.65f), -22, -4, 42, 4, 4);
        g.Slab(Gold, 4, -20, 12, 20, 2, Ink);
        g.Slab(Fire.Darker(0.3f), 45, -18, 60, 18, 4, Ink);
    }

    public static void PaintFrost(Graphics g, int level)
    {
        float reach = 29 + (4 * level);
        g.Around(6, _ => g.Polygon(Ice.Darker(0.12f), [6, 0, reach - 13, -8, reach, 0, reach - 13, 8], Ink));
        g.Around(6, _ => g.Polygon(Ice.Lighter(0.5f), [6, 0, reach - 13, -8, reach, 0]));
        g.Star(Ice.Darker(0.35f), 3, 14, 14);
        g.Star(White, 3, 9, 9);
    }

    public static void PaintBlizzard(Graphics g)
    {
        g.Disc(Ice.Darker(0.35f), 0, 0, 24, Ink);
        foreach ((Color color, float width) in (ReadOnlySpan<(Color, float)>)[(Ink, 14), (Ice.Lighter(0.6f), 7)])
        {
            g.Around(6, _ =>
            {
                g.Stroke(color, width, [0, 0, 43, 0]);
                g.BothSides(_ => g.Stroke(color, width - 1.5f, [26, 0, 35, 11]));
            });
        }
        g.Disc(White, 0, 0, 9);
    }

    public static void PaintShatter(Graphics g)
    {
        g.BothSides(_ => g.Polygon(Ice.Darker(0.3f), [-4, 4, -2, 24, -26, 42, -26, 14], Ink));
        g.BothSides(_ => g.Polygon(Ice.Darker(0.12f), [-6, 6, 16, 12, 28, 34, 2, 26], Ink));
        g.Polygon(Ice, [-36, 0, -4, -17, 56, 0, -4, 17], Ink);
        g.Polygon(White, [-36, 0, -4, -17, 56, 0]);
    }

    public static void PaintSniper(Graphics g, int level)
    {
        float muzzle = 50 + (4 * level), wing = 17 + (4 * level);
        g.Slab(Steel, 0, -3, muzzle, 3, 1.5f, Ink);
        g.Slab(Lime, muzzle - 9, -4.5f, muzzle, 4.5f, 2, Ink);
        g.Polygon(Lime, [26, 0, -16, -wing, -28, -wing + 6, -20, 0, -28, wing - 6, -16, wing], Ink);
        g.Polygon(Lime.Darker(0.25f), [26, 0, -20, 0, -28, wing - 6, -16, wing]);
        g.Disc(Bad, -3, 0, 4.5f, Ink);
    }

    public static void PaintRailgun(Graphics g)
    {
        g.Slab(White, 0, -3, 56, 3, 2);
        g.BothSides(_ => g.Polygon(Lime, [-8, 6, 65, 6, 56, 13, -8, 17], Ink));
        g.Slab(Lime.Darker(0.25f), -34, -23, 6, 23, 7, Ink);
        g.Disc(White, -14, 0, 9, Ink);
    }

    public static void PaintHawkeye(Graphics g)
    {
        g.Slab(Steel, 0, -3, 62, 3, 1.5f, Ink);
        g.BothSides(_ =>
        {
            g.Polygon(Lime, [20, 4, 16, 30, -8, 47, -8, 35, -22, 37, -17, 24, -30, 22, -18, 2], Ink);
            g.Polygon(Air, [16, 30, -8, 47, -8, 35, 2, 26]);
        });
        g.Oval(White, 0, 0, 18, 13, Ink);
        g.Disc(Ink, 4, 0, 7);
    }

    public static void PaintFlak(Graphics g, int level)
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

    public static void PaintBarrage(Graphics g)
    {
        for (int rocket = -2; rocket <= 2; rocket++)
        {
            float y = rocket * 14, tip = 48 - (Math.Abs(rocket) * 5);
            g.Polygon(White, [0, y - 4, tip - 11, y - 4, tip, y, tip - 11, y + 4, 0, y + 4], Ink);
        }
        g.Slab(Air, -26, -36, 14, 36, 6, Ink);
        g.Slab(Air.Darker(0.3f), -18, -36, -10, 36, 1);
        g.Slab(Gold, -2, -36, 5, 36, 1);
    }

    public static void PaintAutocannon(Graphics g)
    {
        g.BothSides(_ =>
        {
            g.Slab(Steel, 0, 7, 52, 15, 2, Ink);
            g.Slab(Air, 44, 5, 57, 17, 3, Ink);
        });
        g.Disc(Air, -5, 0, 27, Ink);
        g.Disc(Air.Darker(0.35f), -5, 0, 16);
        g.Disc(Gold, -5, 0, 7);
    }

    public static void PaintBeacon(Graphics g, int level)
    {
        float reach = 24 + (4 * level);
        g.Around(3, _ =>
        {
            g.Stroke(Ink, 11, [0, 0, reach, 0]);
            g.Stroke(Steel, 4, [0, 0, reach, 0]);
            g.Disc(Rose, reach, 0, 4 + (1.5f * level), Ink);
        });
        Lamp(g, 10 + (2 * level));
    }

    public static void PaintAmplifier(Graphics g)
    {
        g.Star(Gold, 6, 46, 22, Ink);
        g.Ring(Ink, 0, 0, 30, 12);
        g.Ring(Rose, 0, 0, 30, 6);
        Lamp(g, 18);
    }

    public static void PaintRadar(Graphics g)
    {
        g.Slab(Rose.Darker(0.35f), -28, -12, 0, 12, 5, Ink);
        g.Polygon(Rose, [20, -42, -2, -30, -13, -11, -13, 11, -2, 30, 20, 42, 10, 16, 10, -16], Ink);
        g.Polygon(Rose.Lighter(0.6f), [20, -42, 2, -16, 2, 16, 20, 42, 10, 16, 10, -16]);
        g.Slab(Steel, 8, -2, 34, 2, 1, Ink);
        g.Disc(White, 36, 0, 6, Ink);
    }

    private static void Lamp(Graphics g, float radius)
    {
        g.Disc(Rose, 0, 0, radius, Ink);
        g.Disc(White, 0, 0, radius / 2);
    }
}
