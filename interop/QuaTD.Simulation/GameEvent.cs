using System.Numerics;
using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>Something that happened. <see cref="GameEventKind"/> says which members apply.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct GameEvent
{
    /// <summary>Gets what happened.</summary>
    public GameEventKind Kind { get; }

    /// <summary>Gets where, in cells.</summary>
    public Vector2 Position { get; }

    /// <summary>Gets the gold, lives, level or wave.</summary>
    public int Amount { get; }

    /// <summary>Gets the kind of tower involved.</summary>
    public TowerKind Tower { get; }

    /// <summary>Gets the final upgrade of that tower.</summary>
    public Branch Branch { get; }

    /// <summary>Gets the kind of creep involved.</summary>
    public CreepKind Creep { get; }
}
