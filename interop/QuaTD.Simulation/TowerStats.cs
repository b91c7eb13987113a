using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>What a kind of tower does at one level.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct TowerStats
{
    /// <summary>Gets the gold to build level 1, or to upgrade to this level.</summary>
    public int Cost { get; }

    /// <summary>Gets the damage of one shot, before armour.</summary>
    public int Damage { get; }

    /// <summary>Gets the ticks from one shot to the next.</summary>
    public int ReloadTicks { get; }

    /// <summary>Gets the range, in cells.</summary>
    public float Range { get; }

    /// <summary>Gets the radius of the blast in cells; 0 hits one creep.</summary>
    public float Splash { get; }

    /// <summary>Gets how much of its speed a creep loses.</summary>
    public int SlowPercent { get; }

    /// <summary>Gets how long the slow lasts.</summary>
    public int SlowTicks { get; }

    /// <summary>Gets whether it shoots walkers.</summary>
    public bool HitsGround => HitsGroundFlag != 0;

    private int HitsGroundFlag { get; }

    /// <summary>Gets whether it shoots flyers.</summary>
    public bool HitsAir => HitsAirFlag != 0;

    private int HitsAirFlag { get; }

    /// <summary>Gets whether armour stops none of its damage.</summary>
    public bool IgnoresArmour => IgnoresArmourFlag != 0;

    private int IgnoresArmourFlag { get; }

    /// <summary>Gets how much more damage a creep takes for <see cref="SlowTicks"/> after a hit.</summary>
    public int BrittlePercent { get; }

    /// <summary>Gets how much more damage the towers in range deal.</summary>
    public int BoostPercent { get; }

    /// <summary>Gets how many cells further the towers in range reach.</summary>
    public float RangeBoost { get; }

    /// <summary>Gets whether it shoots at all, which a support tower does not.</summary>
    public bool Shoots => HitsGround || HitsAir;

    /// <summary>Gets the rate of fire.</summary>
    public float ShotsPerSecond => Shoots ? (float)Rules.TicksPerSecond / ReloadTicks : 0;
}
