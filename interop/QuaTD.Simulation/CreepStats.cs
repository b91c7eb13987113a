using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>What all creeps of a kind share.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct CreepStats
{
    /// <summary>Gets the speed, in cells a second.</summary>
    public float Speed { get; }

    /// <summary>Gets how much of the damage is stopped.</summary>
    public int ArmourPercent { get; }

    /// <summary>Gets how much of a slow is ignored.</summary>
    public int SlowResistancePercent { get; }

    /// <summary>Gets the lives lost when one leaks.</summary>
    public int Lives { get; }

    /// <summary>Gets whether it goes straight over the maze.</summary>
    public bool Flies => FliesFlag != 0;

    private int FliesFlag { get; }

    /// <summary>Gets whether it comes only in every tenth wave.</summary>
    public bool IsBoss => IsBossFlag != 0;

    private int IsBossFlag { get; }

    /// <summary>Gets the number of children that it leaves when it is killed.</summary>
    public int SplitCount { get; }

    /// <summary>Gets the kind of those children.</summary>
    public CreepKind SplitsInto { get; }

    /// <summary>Gets how much of its own full health it gives to each other creep in range each second.</summary>
    public int HealPercent { get; }

    /// <summary>Gets how far it heals, in cells.</summary>
    public float HealRange { get; }
}
