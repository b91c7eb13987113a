using System.Numerics;
using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>A shot in flight. Positions are in cells.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct Projectile
{
    /// <summary>Gets the kind of tower that fired it.</summary>
    public TowerKind Kind { get; }

    /// <summary>Gets the level of that tower.</summary>
    public int Level { get; }

    /// <summary>Gets the final upgrade of that tower.</summary>
    public Branch Branch { get; }

    /// <summary>Gets where it is.</summary>
    public Vector2 Position { get; }

    /// <summary>Gets where it was one tick ago.</summary>
    public Vector2 Previous { get; }

    /// <summary>Gets where its target is, or died.</summary>
    public Vector2 Destination { get; }

    /// <summary>Gets how far it has flown, from 0 at the tower towards 1 at the impact.</summary>
    public float Progress { get; }

    /// <summary>Returns where to draw it, from 0 for one tick ago to 1 for now.</summary>
    public Vector2 PositionAt(float alpha) => Vector2.Lerp(Previous, Position, alpha);
}
