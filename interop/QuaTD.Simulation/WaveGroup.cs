using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>Creeps of one kind that enter one after another.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct WaveGroup
{
    /// <summary>Gets their kind.</summary>
    public CreepKind Kind { get; }

    /// <summary>Gets how many there are.</summary>
    public int Count { get; }

    /// <summary>Gets the health of each.</summary>
    public int Health { get; }

    /// <summary>Gets the gold for killing each.</summary>
    public int Bounty { get; }

    /// <summary>Gets whether they go straight over the maze.</summary>
    public bool Flies => FliesFlag != 0;

    private int FliesFlag { get; }
}
