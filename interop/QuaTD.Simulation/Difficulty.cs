namespace QuaTD.Simulation;

/// <summary>How much health the creeps have, and how much they score.</summary>
public enum Difficulty
{
    /// <summary>Forgives a first game.</summary>
    Easy,

    /// <summary>Needs a maze and a mix of towers.</summary>
    Normal,

    /// <summary>Needs a good maze and few mistakes.</summary>
    Hard,

    /// <summary>Needs the right towers for each wave as well.</summary>
    Expert,
}
