using System.Numerics;
using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>A creep on the field. Positions are in cells.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct Creep
{
    /// <summary>Gets a number above 0 that no other creep on the field has.</summary>
    public int Id { get; }

    /// <summary>Gets its kind.</summary>
    public CreepKind Kind { get; }

    /// <summary>Gets where it is.</summary>
    public Vector2 Position { get; }

    /// <summary>Gets where it was one tick ago.</summary>
    public Vector2 Previous { get; }

    /// <summary>Gets its direction, of length 1.</summary>
    public Vector2 Heading { get; }

    /// <summary>Gets the health left.</summary>
    public int Health { get; }

    /// <summary>Gets the health that it entered with.</summary>
    public int MaxHealth { get; }

    /// <summary>Gets how much of its speed it has lost to frost.</summary>
    public int SlowPercent { get; }

    /// <summary>Gets the cells that it has yet to travel.</summary>
    public float RouteLeft { get; }

    /// <summary>Gets whether it goes straight over the maze.</summary>
    public bool Flies => FliesFlag != 0;

    private int FliesFlag { get; }

    /// <summary>Gets whether it takes more damage for now.</summary>
    public bool IsBrittle => IsBrittleFlag != 0;

    private int IsBrittleFlag { get; }

    /// <summary>Gets whether it is running a detour that a change of maze forced on it, and cannot be hit.</summary>
    public bool IsTurnedBack => IsTurnedBackFlag != 0;

    private int IsTurnedBackFlag { get; }

    /// <summary>Returns where to draw it, from 0 for one tick ago to 1 for now.</summary>
    public Vector2 PositionAt(float alpha) => Vector2.Lerp(Previous, Position, alpha);
}
