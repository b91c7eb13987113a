using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>A tower on the field.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct Tower
{
    /// <summary>Gets the health that it has taken from creeps. For a support tower, it is what its boost added.</summary>
    public long DamageDealt { get; }

    /// <summary>Gets where it stands.</summary>
    public Cell Cell { get; }

    /// <summary>Gets its kind.</summary>
    public TowerKind Kind { get; }

    /// <summary>Gets its level, from 1 to <see cref="Rules.TowerLevels"/>.</summary>
    public int Level { get; }

    /// <summary>Gets its final upgrade, if it has one.</summary>
    public Branch Branch { get; }

    /// <summary>Gets how it chooses a creep.</summary>
    public Targeting Targeting { get; }

    /// <summary>Gets the <see cref="Creep.Id"/> that it follows, or 0.</summary>
    public int TargetId { get; }

    /// <summary>Gets where it points: 0 is right and π/2 is down. It jumps when the target changes.</summary>
    public float AimRadians { get; }

    /// <summary>Gets the ticks until it can fire.</summary>
    public int ReloadTicksLeft { get; }

    /// <summary>Gets what <see cref="Game.Upgrade"/> would answer, given a branch.</summary>
    public Refusal UpgradeRefusal { get; }

    /// <summary>Gets the gold that selling it returns.</summary>
    public int Refund { get; }

    /// <summary>Gets the ticks until it goes; 0 unless it is being sold.</summary>
    public int SaleTicksLeft { get; }

    /// <summary>Gets the whole length of its sale; 0 unless it is being sold.</summary>
    public int SaleTicks { get; }

    /// <summary>Gets the number of creeps that it has killed.</summary>
    public int Kills { get; }

    /// <summary>Gets how much more damage it deals thanks to a support tower.</summary>
    public int BoostPercent { get; }

    /// <summary>Gets its range in cells, with any boost.</summary>
    public float Range { get; }

    /// <summary>Gets whether it has stopped firing and is about to go.</summary>
    public bool IsBeingSold => SaleTicksLeft > 0;

    /// <summary>Gets how far its sale has come, from 0 to 1.</summary>
    public float SaleProgress => IsBeingSold ? 1 - ((float)SaleTicksLeft / SaleTicks) : 0;

    /// <summary>Gets what it does at its level, without any boost.</summary>
    public TowerStats Stats => Rules.GetStats(Kind, Level, Branch);
}
