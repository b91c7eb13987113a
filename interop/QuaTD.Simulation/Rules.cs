using System.Runtime.InteropServices;

namespace QuaTD.Simulation;

/// <summary>The facts that are the same in every game.</summary>
public static class Rules
{
    /// <summary>The ticks in a second of play.</summary>
    public const int TicksPerSecond = 60;

    /// <summary>The number of levels that each tower has. The last is a choice between two final upgrades.</summary>
    public const int TowerLevels = 4;

    /// <summary>The stars for a win without losing a life.</summary>
    public const int MaxStars = 3;

    /// <summary>The version of the scoring rules for new games. Compare only scores of one version.</summary>
    public const int ScoreScale = 2;

    /// <summary>The last wave of endless play.</summary>
    public const int MaxWave = 1_000_000;

    // The DLL's texts last for ever, so they are decoded once and found by their address. No frame allocates for one.
    private static readonly Dictionary<nint, string> Texts = ReadTexts();

    /// <summary>Returns what a tower does at a level, from 1 to <see cref="TowerLevels"/>.</summary>
    /// <remarks>The branch matters only at the top level, where none means <see cref="Branch.A"/>.</remarks>
    /// <exception cref="ArgumentException">There is no such kind, level or branch.</exception>
    public static TowerStats GetStats(TowerKind kind, int level, Branch branch = Branch.None)
    {
        NativeMethods.td_get_tower_stats(kind, level, branch, out TowerStats stats).ThrowIfFailed();
        return stats;
    }

    /// <summary>Returns what all creeps of a kind share.</summary>
    /// <exception cref="ArgumentException">There is no such kind.</exception>
    public static CreepStats GetStats(CreepKind kind)
    {
        NativeMethods.td_get_creep_stats(kind, out CreepStats stats).ThrowIfFailed();
        return stats;
    }

    /// <summary>Returns the name of a tower, or of one of its final upgrades.</summary>
    /// <exception cref="ArgumentException">There is no such kind or branch.</exception>
    public static string NameOf(TowerKind kind, Branch branch = Branch.None) => Texts[LabelOf(kind, branch).Name];

    /// <summary>Returns the name of a kind of creep.</summary>
    /// <exception cref="ArgumentException">There is no such kind.</exception>
    public static string NameOf(CreepKind kind) => Texts[LabelOf(kind).Name];

    /// <summary>Returns one short line about a tower, or about one of its final upgrades.</summary>
    /// <exception cref="ArgumentException">There is no such kind or branch.</exception>
    public static string Describe(TowerKind kind, Branch branch = Branch.None) => Texts[LabelOf(kind, branch).Description];

    /// <summary>Returns one short line about a kind of creep.</summary>
    /// <exception cref="ArgumentException">There is no such kind.</exception>
    public static string Describe(CreepKind kind) => Texts[LabelOf(kind).Description];

    /// <summary>Returns how much a difficulty scores, where Normal is 100.</summary>
    /// <exception cref="ArgumentException">There is no such difficulty.</exception>
    public static int GetScorePercent(Difficulty difficulty)
    {
        NativeMethods.td_get_score_percent(difficulty, out int percent).ThrowIfFailed();
        return percent;
    }

    /// <summary>Returns a short sentence for the player; empty for <see cref="Refusal.None"/>.</summary>
    /// <exception cref="ArgumentException">There is no such refusal.</exception>
    public static string Explain(Refusal refusal) => Texts[ExplanationOf(refusal)];

    private static nint ExplanationOf(Refusal refusal)
    {
        NativeMethods.td_refusal_text(refusal, out nint text).ThrowIfFailed();
        return text;
    }

    private static NativeLabel LabelOf(TowerKind kind, Branch branch)
    {
        NativeMethods.td_get_tower_label(kind, branch, out NativeLabel label).ThrowIfFailed();
        return label;
    }

    private static NativeLabel LabelOf(CreepKind kind)
    {
        NativeMethods.td_get_creep_label(kind, out NativeLabel label).ThrowIfFailed();
        return label;
    }

    private static Dictionary<nint, string> ReadTexts() => Enum.GetValues<TowerKind>()
        .SelectMany(_ => Enum.GetValues<Branch>(), LabelOf)
        .Concat(Enum.GetValues<CreepKind>().Select(LabelOf))
        .SelectMany(label => new[] { label.Name, label.Description })
        .Concat(Enum.GetValues<Refusal>().Select(ExplanationOf))
        .Distinct()
        .ToDictionary(address => address, address => Marshal.PtrToStringUTF8(address)!);
}
