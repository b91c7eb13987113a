using QuaTD.Drawing;
using QuaTD.Simulation;
using static QuaTD.Art.Palette;
using static QuaTD.Art.TurretArt;

namespace QuaTD.Art;

/// <summary>A tower is a stone block, whose studs count its level, under a turret with its kind's own outline.</summary>
internal static class TowerArt
{
    /// <summary>How far above its cell's centre a turret sits, in cells.</summary>
    public const float TurretRise = 0.08f;

    private static readonly Look[] Looks = [.. Enum.GetValues<TowerKind>().Select(Design)];

    private static readonly Figure[] Blocks =
        [.. Enumerable.Range(1, Rules.TowerLevels).Select(level => new Figure(100, g => PaintBlock(g, level), altitude: 7))];

    /// <summary>Every tower that can stand on the board.</summary>
    public static IEnumerable<(TowerKind Kind, int Level, Branch Branch)> Variants =>
        from kind in Enum.GetValues<TowerKind>()
        from level in Enumerable.Range(1, Rules.TowerLevels)
        from branch in level == Rules.TowerLevels ? (Branch[])[Branch.A, Branch.B] : [Branch.None]
        select (kind, level, branch);

    public static Color ColorOf(TowerKind kind) => Looks[(int)kind].Color;

    public static ShotLook? ShotOf(TowerKind kind) => Looks[(int)kind].Shot;

    public static Figure Block(int level) => Blocks[level - 1];

    public static Figure Turret(TowerKind kind, int level, Branch branch = Branch.None) =>
        Looks[(int)kind].Turrets[branch == Branch.B ? Rules.TowerLevels : level - 1];

#pragma warning disable CS8524 // With no default arm, a kind that lacks art fails to compile.
    private static Look Design(TowerKind kind) => kind switch
    {
        TowerKind.Gun => new(Steel, PaintGun, PaintGatling, PaintPiercer, new(EffectArt.Bullet)),
        TowerKind.Cannon => new(Fire, PaintCannon, PaintMortar, PaintSiege, new(EffectArt.Shell, Arc: 0.5f, Explodes: true)),
        TowerKind.Frost => new(Ice, PaintFrost, PaintBlizzard, PaintShatter, new(EffectArt.Icicle, Flashes: false)),
        TowerKind.Sniper => new(Lime, PaintSniper, PaintRailgun, PaintHawkeye, new(EffectArt.Streak)),
        TowerKind.Flak => new(Air, PaintFlak, PaintBarrage, PaintAutocannon, new(EffectArt.Rocket)),
        TowerKind.Beacon => new(Rose, PaintBeacon, PaintAmplifier, PaintRadar, shot: null),
    };
#pragma warning restore CS8524

    private static void PaintBlock(Graphics g, int level)
    {
        bool final = level == Rules.TowerLevels;
        g.Slab(Stone.Darker(0.5f), -45, -44, 45, 46, 11, Ink);
        g.Slab(final ? Gold.Darker(0.08f) : Stone.Lighter(0.2f), -45, -45, 45, 29, 11);
        g.Slab(final ? Stone.Darker(0.3f) : Stone, -40, -40, 40, 25, 8);
        for (int i = 0; i < level; i++)
        {
            float x = (i * 20) - ((level - 1) * 10);
            g.Slab(Gold, x - 7, 33, x + 7, 43, 3);
        }
    }

    private sealed class Look(Color color, Action<Graphics, int> paintLevel, Action<Graphics> paintA, Action<Graphics> paintB, ShotLook? shot)
    {
        public Color Color => color;

        public ShotLook? Shot => shot;

        /// <summary>One for each level below the last, and then one for each branch.</summary>
        public Figure[] Turrets { get; } =
            [.. Enumerable.Range(1, Rules.TowerLevels - 1).Select(level => Mount(g => paintLevel(g, level))), Mount(paintA), Mount(paintB)];

        private static Figure Mount(Action<Graphics> paint) => new(140, paint, altitude: 6);
    }
}
