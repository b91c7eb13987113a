using QuaTD.Simulation;

namespace QuaTD.Play;

/// <summary>What the player reads for the rules' kinds.</summary>
internal static class Names
{
    public static string Of(TowerKind kind) => Enum.GetName(kind)!;

    public static string Of(CreepKind kind) => Enum.GetName(kind)!;

    public static string Of(Targeting targeting) => Enum.GetName(targeting)!;

    public static string Of(Difficulty difficulty) => Enum.GetName(difficulty)!;

    public static string JobOf(TowerKind kind) => Rules.Describe(kind);

    public static string TraitOf(CreepKind kind) => Rules.Describe(kind);
}
