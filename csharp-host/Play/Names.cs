using QuaTD.Simulation;

namespace QuaTD.Play;

/// <summary>What the player reads for the rules' choices.</summary>
internal static class Names
{
    public static string Of(Targeting targeting) => Enum.GetName(targeting)!;

    public static string Of(Difficulty difficulty) => Enum.GetName(difficulty)!;
}
