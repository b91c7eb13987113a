namespace QuaTD.Simulation;

/// <summary>Whether a game has ended, and how.</summary>
public enum Outcome
{
    /// <summary>It has not ended.</summary>
    Playing,

    /// <summary>The last wave is gone and lives remain. <see cref="Game.ContinueEndless"/> plays on.</summary>
    Won,

    /// <summary>No lives remain.</summary>
    Lost,
}
